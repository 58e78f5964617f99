// A click on the name of a rule or a weapon opens its text or profile.

import { showFailure } from "./notices.js";

const app = document.querySelector("#builder");
const lore = document.querySelector("#lore");

app.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-about]");
  if (!opener) return;
  const { selection, entry = "" } = opener.closest("[data-selection]").dataset;
  const values = { selection, entry, rule: opener.dataset.about };
  htmx.ajax("GET", `${app.dataset.base}about/`, { source: lore, target: lore, values }).catch(() => {});
});

lore.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) lore.showModal();
  else showFailure("unanswered");
});

lore.addEventListener("click", ({ target }) => {
  if (target === lore) lore.close(); // on its backdrop
});
