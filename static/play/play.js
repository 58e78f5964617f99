// The game's counters and notes. They are kept on the device, and the server never hears of them.

const game = document.getElementById("game");
const KEY = `play:${game.dataset.base}`;

const read = () => JSON.parse(localStorage.getItem(KEY) ?? "{}");

function save(key, value) {
  localStorage.setItem(KEY, JSON.stringify({ ...read(), [key]: value }));
}

// What a counter that several models share amounts to.
function inModels(wounds, each) {
  const models = Math.ceil(wounds / each);
  const hurt = wounds % each ? `, ${models > 1 ? "one " : ""}on ${wounds % each} of ${each}` : "";
  return `${models} model${models === 1 ? "" : "s"}${hurt}`;
}

function draw() {
  const state = read();
  for (const field of game.querySelectorAll("[data-key]")) {
    const { key, start, least, most } = field.dataset;
    if (field.type === "output") {
      // The list may have shrunk since the game began.
      const value = Math.min(most, state[key] ?? start);
      if (field.value !== String(value)) field.value = value;
      field.previousElementSibling.ariaDisabled = value <= least;
      field.nextElementSibling.ariaDisabled = value >= most;
      const models = field.parentElement.querySelector("[data-each]");
      if (models) models.textContent = inModels(value, Number(models.dataset.each));
    } else if (field.type === "checkbox") field.checked = state[key] ?? field.defaultChecked;
    else field.value = state[key] ?? "";
  }
  for (const unit of game.querySelectorAll(".unit")) {
    const vitals = [...unit.querySelectorAll("[data-vital]")];
    unit.classList.toggle("destroyed", vitals.every(({ value }) => value === "0"));
  }
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-by]");
  if (!button || button.ariaDisabled === "true") return;
  const counter = button.parentElement.querySelector("output");
  save(counter.dataset.key, Number(counter.value) + Number(button.dataset.by));
  draw();
});

game.addEventListener("input", ({ target }) => {
  save(target.dataset.key, target.type === "checkbox" ? target.checked : target.value);
});

// On the window, so that the page has already asked whether the player is sure.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) localStorage.removeItem(KEY);
  event.preventDefault();
  draw();
});

addEventListener("storage", draw);
draw();
// Until now, a click or a note would have seemed to work, and been lost.
for (const control of game.querySelectorAll(":disabled")) control.disabled = false;
