// A new event starts in the organiser's own time zone, unless they have chosen one already.
const zones = document.querySelector("[name=time_zone]");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
const isUntouched = zones.selectedOptions[0].defaultSelected;
if (isUntouched && [...zones.options].some(({ value }) => value === own)) zones.value = own;
