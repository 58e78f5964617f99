// Every screen has an address. Answers are morphed into the page, so scroll and focus stay.

import "./controls.js";
import "./explanation.js";
import { hasDraft, showDrafts } from "./drafts.js";
import { clearSearch, fallBehind, focusSearch, refreshPicker } from "./picker.js";
import { fillLater } from "./later.js";
import { showFailure } from "./notices.js";
import { hasMoreJobs, isRedrawing, load, refresh, resume } from "./queue.js";
import { isBeingTyped, saveTyping } from "./typing.js";

const $ = (selector) => document.querySelector(selector);
const app = $("#builder");
const narrow = matchMedia("(max-width: 1099px)");
const here = () => location.pathname + location.search;

let shown = $("#state").dataset.address;
history.replaceState(history.state, "", shown + location.hash);

const pathOf = (address) => address.split(/[?#]/)[0];
const fieldInUse = () => document.activeElement?.closest("#panel :is(input, textarea, select)");
const leaveField = () => fieldInUse()?.blur();

// Going to the screen that we came from is going back, so that Back never walks in circles.
function go(address, { replace = false, drawn = false } = {}) {
  if (address === history.state?.from) return history.back();
  if (replace || pathOf(address) === location.pathname) history.replaceState(history.state, "", address);
  else history.pushState({ from: here() }, "", address);
  if (location.pathname.endsWith("/add/")) clearSearch();
  if (!drawn) load();
}

app.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([data-leaves])");
  if (!link?.pathname.startsWith(app.dataset.base)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leaveField();
  go(link.getAttribute("href"), { replace: "replace" in link.dataset });
});

app.addEventListener("change", ({ target }) => {
  if (target.matches("[data-go]")) go(target.value, { replace: true });
});

addEventListener("popstate", () => {
  leaveField();
  load();
});

// The list may have been changed elsewhere while the player was away.
for (const type of ["focus", "pageshow", "visibilitychange"]) {
  addEventListener(type, ({ persisted }) => persisted === false || document.hidden || refresh());
}

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("textarea, select, [type=text], [type=search]")) return;
  event.preventDefault();
  if (narrow.matches && app.dataset.screen !== "add") go(`${app.dataset.base}add/`);
  else focusSearch();
});

// Updates

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
  !(name === "open" || (name === "value" && (isBeingTyped(element) || hasDraft(element))));

let isStaying = false; // the answer is for another unit or screen, but the player is at work on this one

app.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const panel = detail.target;
  if (panel.id !== "panel") return;
  const own = pathOf(panel.dataset.address);
  const isAnother = own !== pathOf($("#state").dataset.address);
  isStaying = isAnother && Boolean(fieldInUse()) && !isRedrawing(own);
  // While clicks are waiting, the panel shows them already, and an answer would take them back.
  if (isStaying || hasMoreJobs()) detail.shouldSwap = false;
  else if (isAnother) vacate(panel);
});

// No control is morphed into another unit's, where it would take its text, focus or click along.
function vacate(panel) {
  saveTyping();
  if (panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
  panel.replaceChildren();
}

// The control in use stays under the finger, whatever appears or goes above it.
let inUse = app;
let itsTop = 0;
const topOfControl = () => inUse.getBoundingClientRect().top;
for (const type of ["click", "focusin"]) app.addEventListener(type, ({ target }) => (inUse = target));
app.addEventListener("htmx:beforeSwap", () => (itsTop = topOfControl()));

function holdStill() {
  inUse.closest("#panel")?.scrollBy(0, topOfControl() - itsTop);
}

// The model that is to be armed differently comes under the finger, and its fellows fold away.
function turnTo(model) {
  for (const group of model.parentElement.querySelectorAll(":scope > .inside > details")) {
    group.open = model.contains(group);
  }
  model.scrollIntoView({ block: "start" });
  model.tabIndex = -1;
  model.focus({ preventScroll: true });
  flash(model);
}

const flash = (place) => place.animate({ backgroundColor: ["#e9b44c66", "transparent"] }, 1500);

app.addEventListener("answered", ({ detail }) => {
  if (!detail.drawn) showFailure(!detail.edited ? "unshown" : detail.status >= 500 ? "failed" : "gone");
  showDrafts(detail);
  if (!detail.drawn) return;
  const { address, screen, title, replaces, picker } = $("#state").dataset;
  document.title = title;
  fallBehind(picker === "kept");
  refreshPicker();
  if (isStaying) return stay();
  if (detail.from !== location.href) return; // the player has moved on
  app.dataset.screen = screen;
  if (address !== here()) go(address, { replace: replaces === "true", drawn: true });
  if (address !== shown) arrive(screen, detail.edited);
  else if (detail.edited && $("#panel [data-arming]")) turnTo($("#panel [data-arming]"));
  else if (detail.edited) holdStill();
  shown = address;
  fillLater();
  if (!detail.edited) reveal();
});

function stay() {
  shown = $("#panel").dataset.address;
  history.replaceState(history.state, "", shown);
  load();
}

function arrive(screen, edited) {
  if (screen === "add") {
    $("#shelf").scrollTop = 0;
    if (!matchMedia("(pointer: coarse)").matches) focusSearch();
    return;
  }
  $("#panel").scrollTop = 0;
  $("#army [aria-current]")?.scrollIntoView({ block: "nearest" });
  // After adding a unit, the keyboard stays in the picker, if that is still in sight.
  if (screen !== "army" && (narrow.matches || !edited)) $("#panel").focus({ preventScroll: true });
}

// A problem's link names the control that it is about.
function reveal() {
  const place = location.hash && document.getElementById(location.hash.slice(1));
  if (!place) return;
  history.replaceState(history.state, "", here());
  for (let at = place; (at = at.closest("details")); at = at.parentElement) at.open = true;
  place.scrollIntoView({ block: "center" });
  (place.querySelector("input, select") ?? place).focus({ preventScroll: true });
  flash(place);
}

$("#main").inert = false;
refreshPicker();
fillLater();
reveal();
showDrafts();
resume();
