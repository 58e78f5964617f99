// What every page has. Loaded before the first paint, so that the theme does not flash.

const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  // Choosing the system's theme is choosing to follow the system again.
  if (theme === system) localStorage.removeItem("theme");
  else localStorage.theme = theme;
}

async function copy(button) {
  const source = document.querySelector(button.dataset.copy);
  source.select?.();
  // The clipboard API is absent on a plain-HTTP site, such as one on a club's network.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value ?? source.textContent);
  else document.execCommand("copy");
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-switch-theme]")) switchTheme();
  if (target.closest("[data-print]")) print();
  const copier = target.closest("[data-copy]");
  if (copier) copy(copier);
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.querySelector("summary").contains(target)) menu.open = false;
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector("details.menu[open]")?.removeAttribute("open");
});

// On a slow network, a form can be filled in before the page's own scripts have come. They hear of it then.
const loading = new AbortController();
for (const type of ["input", "change"]) {
  const fields = new Set();
  addEventListener(type, ({ target }) => target.form && fields.add(target), { signal: loading.signal });
  // On the window, so that htmx has started.
  addEventListener("DOMContentLoaded", () => {
    loading.abort();
    for (const field of fields) field.dispatchEvent(new Event(type, { bubbles: true }));
  });
}

// Long work is not left without a warning.
document.addEventListener("input", ({ target }) => "precious" in target.dataset && (target.form.dataset.unsaved = ""));
document.addEventListener("submit", ({ target }) => delete target.dataset.unsaved);
addEventListener("beforeunload", (event) => {
  if (document.querySelector("form[data-unsaved]")) event.preventDefault();
});

// htmx draws no refusal. The builder, which has no plain page, tells of this one itself.
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  document.querySelector("#refused")?.remove();
  if (xhr.status !== 429) return;
  const message = { id: "refused", className: "message warning", role: "alert", textContent: xhr.responseText };
  document.querySelector("main.page")?.prepend(Object.assign(document.createElement("p"), message));
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// The server answers a form once for each token. A page that comes back from the browser's own store
// is a new visit, and what is sent from it is meant.
const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let visit = newToken();
addEventListener("pageshow", ({ persisted }) => persisted && (visit = newToken()));

document.addEventListener("formdata", ({ target, formData }) => {
  if (formData.has("once")) formData.set("once", visit);
  // Signing in, in another tab, has changed the secret since this form came back unsent.
  const secret = "unsent" in target.dataset && document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (secret) formData.set("csrfmiddlewaretoken", secret[1]);
});
