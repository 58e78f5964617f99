// A new event starts in the organiser's own time zone.
const zones = document.querySelector("[name=time_zone]");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
if ([...zones.options].some(({ value }) => value === own)) zones.value = own;
