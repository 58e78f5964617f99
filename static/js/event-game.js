// Another game has other restrictions, so the form is drawn again with all that was typed.
const redraw = document.querySelector("#redraw");
const alike = JSON.parse(document.querySelector("#alike-systems").textContent);

redraw.form.elements.system.addEventListener("change", ({ target }) => {
  if (!alike.includes(target.value)) redraw.click();
});
