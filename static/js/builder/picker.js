// Searching the picker, and adding from it by keyboard. Names are filtered here, at once; the
// server then adds what it finds by spelling, wargear, rule or type.

import { fetchPart, load } from "./queue.js";

const TYPING_PAUSE = 120;

const $ = (selector) => document.querySelector(selector);
const search = $("#search");
const picks = (within = "#shelf") => [...document.querySelectorAll(`${within} .pick`)];
const offerOf = (pick) => pick.firstElementChild;
const shown = () => picks().filter((pick) => !pick.hidden).map(offerOf).filter((offer) => !offer.disabled);
let marked = -1; // the position of the offer that Enter adds
let searching = Promise.resolve();

export const showsExtras = () => $("#extras")?.getAttribute("aria-checked") !== "false";

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const left = parseFloat($("#state").dataset.left);
  $("#extras:not([data-edits])")?.setAttribute("aria-checked", "extras" in localStorage);
  const isSwitchedOff = (pick) => pick.matches(".extra") && !showsExtras();
  const named = new Set();
  for (const pick of picks("#offers")) {
    const name = offerOf(pick).firstElementChild.textContent.toLowerCase();
    pick.hidden = words.length ? !words.every((word) => name.includes(word)) : isSwitchedOff(pick);
    if (!pick.hidden) named.add(offerOf(pick).dataset.entry);
  }
  for (const pick of picks("#found")) {
    pick.hidden = named.has(offerOf(pick).dataset.entry) || isSwitchedOff(pick);
  }
  for (const price of document.querySelectorAll("#shelf data")) {
    price.classList.toggle("dear", Number(price.value) > Math.max(left, 0));
  }
  mark(marked);
}

function mark(position) {
  const found = shown();
  // If the best match is closed, the next is some other unit, which Enter must not add unasked.
  const best = picks().find((pick) => !pick.hidden);
  marked = Math.max(search.value && best && !offerOf(best).disabled ? 0 : -1, Math.min(position, found.length - 1));
  for (const offer of picks().map(offerOf)) offer.classList.toggle("marked", offer === found[marked]);
  return found[marked];
}

async function ask(query) {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
  if (query !== search.value) return;
  const [detachment] = $("#offers").dataset.shows.split(" ");
  const address = `${$("#builder").dataset.base}add/${detachment}/find/`;
  const part = await fetchPart(`${address}?${new URLSearchParams({ q: query })}`);
  if (query !== search.value) return;
  $("#found").replaceChildren(part ?? "");
  $("#found").ariaBusy = false;
  filter();
}

export function refreshPicker() {
  const isWanted = Boolean(search.value.trim());
  $("#found").ariaBusy = isWanted;
  if (isWanted) searching = ask(search.value);
  filter();
}

function searchAnew() {
  marked = -1;
  $("#found").replaceChildren();
  refreshPicker();
}

// A unit's option can open others, as a Captain's bike does. Drawing the picker at every such
// click would be slow, so it catches up when the player turns to it.
let isBehind = false;
export const fallBehind = (behind) => (isBehind = behind);
for (const type of ["pointerenter", "focusin"]) {
  $("#picker").addEventListener(type, () => {
    if (isBehind) load();
    isBehind = false;
  });
}

export function focusSearch() {
  search.focus();
  search.select();
}

export function clearSearch() {
  search.value = "";
  searchAnew();
}

$("#picker").addEventListener("click", ({ target }) => {
  if (!target.matches("#extras:not([data-edits])")) return;
  if (showsExtras()) localStorage.removeItem("extras");
  else localStorage.extras = "shown";
  filter();
});

search.addEventListener("input", searchAnew);

search.addEventListener("keydown", async (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    event.preventDefault();
    mark(marked + by)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter") {
    if (!shown().length) await searching;
    if (!shown()[marked]) return;
    shown()[marked].click();
    clearSearch();
  }
});
