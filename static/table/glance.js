// The odds in the builder's open unit. They are asked for once the clicks have stopped, and outside
// the builder's own queue, so that no click waits for them.

const PAUSE = 350;

const app = document.querySelector("#builder");
let known = {}; // the last answer, which is shown until the next one comes
let timer;

// An answer to a click redraws the panel without them, so they go back in before it is painted.
function draw() {
  const place = document.querySelector("#glance");
  if (!place || place.dataset.address !== known.address) return;
  place.innerHTML = known.html;
  const effects = JSON.parse(place.querySelector("script").textContent);
  const byOption = new Map(effects.map((each) => [`${each.selection} ${each.entry}`, each]));
  for (const row of document.querySelectorAll('#options [data-op="set_option"]')) {
    const effect = byOption.get(`${row.dataset.selection} ${row.dataset.entry}`);
    if (!effect) continue;
    row.firstElementChild.dataset.effect = effect.brief;
    row.firstElementChild.title = effect.text;
    row.querySelector("input")?.setAttribute("aria-description", effect.text);
  }
}

async function ask() {
  const address = document.querySelector("#glance")?.dataset.address;
  if (!address || "saving" in app.dataset) return;
  const asked = timer;
  const response = await fetch(address);
  const html = await response.text();
  if (!response.ok || asked !== timer) return;
  known = { address, html };
  draw();
}

function refresh() {
  clearTimeout(timer);
  // With no connection the builder says so itself, and the old figures stay.
  timer = setTimeout(() => ask().catch(() => {}), PAUSE);
}

app.addEventListener("htmx:oobAfterSwap", ({ detail }) => detail.target.id === "panel" && draw());
app.addEventListener("answered", refresh);
refresh();
