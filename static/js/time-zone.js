// A new event starts in the organiser's own time zone, unless they have chosen one already.
const zones = document.querySelector("[name=time_zone]");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
let isChosen = false;

zones.addEventListener("change", () => (isChosen = true));
// By then, site.js has told of an early choice.
addEventListener("DOMContentLoaded", () => {
  if (!isChosen && [...zones.options].some(({ value }) => value === own)) zones.value = own;
});
