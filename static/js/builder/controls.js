// From controls to edits. An element with data-op stands for one edit: its data attributes and
// the named fields within it are the edit's keys. A name "a.b" nests, and "a[]" makes a list.

import { save } from "./queue.js";

function read(scope) {
  const edit = { ...scope.dataset };
  const fields = scope.matches("[name]") ? [scope] : scope.querySelectorAll("[name]");
  for (const field of fields) {
    if (field.type === "radio") continue; // its name only ties it to its rivals
    const path = field.name.replace("[]", "").split(".");
    const key = path.pop();
    const holder = path.reduce((outer, step) => (outer[step] ??= {}), edit);
    if (field.name.endsWith("[]")) {
      holder[key] ??= [];
      if (field.type === "checkbox" ? field.checked : field.value) holder[key].push(field.value);
    } else if (field.type === "checkbox") {
      holder[key] = field.checked ? "1" : "0";
    } else {
      holder[key] = field.inputMode === "numeric" ? field.value.trim() || null : field.value;
    }
  }
  return edit;
}

function commit(control) {
  const scope = control.closest("[data-op]");
  if (!scope) return;
  // Models that are shown as one row are made one stack, so that the edit reaches them all.
  const edits = [read(scope)];
  for (let row = scope; (row = row.parentElement.closest("[data-gather]")); ) {
    edits.unshift({ op: "gather", selection: row.dataset.gather });
  }
  save({ edits: JSON.stringify(edits) });
}

// The field counts at once, so that the next click goes on from it without waiting.
function step(field, by) {
  const number = (parseInt(field.value, 10) || 0) + by;
  if (number < 0) return;
  field.value = number;
  commit(field);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { op, edits, travel, by } = button.dataset;
  if (op) commit(button);
  else if (edits) save({ edits });
  else if (travel) save({ travel });
  else if (by) step(button.parentElement.querySelector("input"), Number(by));
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-menu]")) save({ edits: target.value });
  else commit(target);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const by = { ArrowUp: 1, ArrowDown: -1 }[key];
  const travel = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key?.toLowerCase()];
  if (by && target.matches(".stepper input")) {
    event.preventDefault();
    step(target, by);
  } else if (travel && (event.ctrlKey || event.metaKey) && !(isBeingTyped(target) && target.value)) {
    event.preventDefault();
    save({ travel });
  }
});

// Text that is typed and not yet saved belongs to the player: no update may replace it.
let typedIn = null;
export const isBeingTyped = (field) => field === typedIn;
document.addEventListener("input", ({ target }) => (typedIn = target));
for (const type of ["change", "focusout"]) document.addEventListener(type, () => (typedIn = null));

// A phone can leave a screen, or the browser, without the field ever losing focus.
export const saveTyping = () => typedIn?.blur();
document.addEventListener("visibilitychange", saveTyping);
