// The dialog: a rule's text, a weapon's profile, a unit on offer, or a question.

import { showFailure } from "./notices.js";
import { fetchPart } from "./queue.js";

const app = document.querySelector("#builder");
const lore = document.querySelector("#lore");

async function show(path, values = {}) {
  const part = await fetchPart(`${app.dataset.base}${path}?${new URLSearchParams(values)}`);
  if (!part) return showFailure("unanswered");
  lore.replaceChildren(part);
  lore.showModal();
}

app.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-about], [data-preview], [data-dialog]");
  if (!opener) return;
  if (opener.dataset.dialog) {
    show(opener.dataset.dialog);
  } else if ("preview" in opener.dataset) {
    const { detachment, entry } = opener.previousElementSibling.dataset;
    show(`add/${detachment}/preview/`, { entry });
  } else {
    const { selection, entry = "" } = opener.closest("[data-selection]").dataset;
    show("about/", { selection, entry, rule: opener.dataset.about });
  }
});

lore.addEventListener("click", ({ target }) => {
  if (target === lore) lore.close(); // on its backdrop
});
