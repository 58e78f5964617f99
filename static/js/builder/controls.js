// From controls to edits. An element with data-op stands for one edit: its data attributes and
// the named fields within it are the edit's keys. A name "a.b" nests, and "a[]" makes a list.

import { describeField, isBeingTyped, isText, versionTypedOn } from "./typing.js";
import { isWaiting, save } from "./queue.js";

// A second click on these means a second one. On any other button it is a slip of the finger.
const REPEATABLE = '[data-by], .offer, [data-op="copy_unit"], #state [data-travel]';

// While clicks are waiting, the panel shows an earlier version than the rest of the page.
const versionAt = (control) => (control.closest("[data-version]") ?? document.querySelector("#state")).dataset.version;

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

function editsOf(scope) {
  // Models that are shown as one row are made one stack, so that the edit reaches them all.
  const edits = [read(scope)];
  for (let row = scope; (row = row.parentElement.closest("[data-gather]")); ) {
    edits.unshift({ op: "gather", selection: row.dataset.gather });
  }
  return JSON.stringify(edits);
}

function commit(control) {
  const scope = control.closest("[data-op]");
  if (!scope) return;
  const values = { edits: editsOf(scope), version: versionTypedOn(control) ?? versionAt(control) };
  save(values, isText(control) ? describeField(control) : undefined);
}

// The field counts at once, so that the next click goes on from it without waiting.
function step(field, by) {
  const number = (parseInt(field.value, 10) || 0) + by * (field.dataset.step ?? 1);
  if (number < 0) return;
  field.value = number;
  commit(field);
}

document.addEventListener("click", ({ target, detail: clickCount }) => {
  const button = target.closest("button");
  if (!button) return;
  const { op, travel, by } = button.dataset;
  const edits = op ? editsOf(button) : button.dataset.edits;
  if (!button.matches(REPEATABLE) && (clickCount > 1 || (edits && isWaiting(edits)))) return;
  if (edits) save({ edits, version: versionAt(button) });
  else if (travel) save({ travel, version: versionAt(button) });
  else if (by) step(button.parentElement.querySelector("input"), Number(by));
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-menu]")) save({ edits: target.value, version: versionAt(target) });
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
    save({ travel, version: versionAt(document.body) });
  }
});
