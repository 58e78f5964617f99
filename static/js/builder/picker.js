// Searching the picker, and adding from it by keyboard.

const search = document.querySelector("#search");
const offers = () => [...document.querySelectorAll("#offers .offer")];
const shown = () => offers().filter((offer) => !offer.hidden);
let marked = 0;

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
  marked = Math.max(0, Math.min(position, found.length - 1));
  for (const offer of offers()) offer.classList.toggle("marked", offer === found[marked]);
  return found[marked];
}

export function focusSearch() {
  search.focus();
  search.select();
}

search.addEventListener("input", () => {
  marked = 0;
  filter();
});
search.addEventListener("focus", filter);

search.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    mark(marked + by)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter") {
    shown()[marked]?.click();
    // Enter again adds another, typing starts afresh, and Ctrl+Z takes the unit back.
    search.select();
    search.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    return;
  }
  event.preventDefault();
});

export function clearSearch() {
  search.value = "";
  filter();
}
