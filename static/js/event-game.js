// Another game has other restrictions, so the form is drawn again with all that was typed.
const redraw = document.querySelector("#redraw");
const alike = JSON.parse(document.querySelector("#alike-systems").textContent);
const game = redraw.form.elements.system;

game.addEventListener("change", () => {
  if (!alike.includes(game.value)) redraw.click();
});

// After Back, the browser puts the other game back, above this one's restrictions.
addEventListener("pageshow", () => {
  if (!alike.includes(game.value)) game.value = game.querySelector("[selected]")?.value ?? alike[0];
});
