// Searching the picker, and adding from it by keyboard.

import { load } from "./queue.js";

const search = document.querySelector("#search");
const offers = () => [...document.querySelectorAll("#offers .offer")];
const shown = () => offers().filter((offer) => !offer.hidden);
let marked = -1; // the position of the offer that Enter adds

export function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const offer of offers()) {
    const name = offer.firstElementChild.textContent.toLowerCase();
    offer.hidden = !words.every((word) => name.includes(word));
  }
  mark(marked);
}

function mark(position) {
  const found = shown();
  marked = Math.max(search.value ? 0 : -1, Math.min(position, found.length - 1));
  for (const offer of offers()) offer.classList.toggle("marked", offer === found[marked]);
  return found[marked];
}

function searchAnew() {
  marked = -1;
  filter();
}

// A unit's option can open others, as a Captain's bike does. Drawing the picker at every such
// click would be slow, so it catches up when the player turns to it.
let isBehind = false;
export const fallBehind = (behind) => (isBehind = behind);
for (const type of ["pointerenter", "focusin"]) {
  document.querySelector("#picker").addEventListener(type, () => {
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

search.addEventListener("input", searchAnew);

search.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    event.preventDefault();
    mark(marked + by)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && shown()[marked]) {
    shown()[marked].click();
    clearSearch();
  }
});
