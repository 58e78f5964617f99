// Page margins cannot read the document, so the list's name is handed to them as a CSS string.
const name = document.querySelector(".paper h1").textContent;
document.documentElement.style.setProperty("--list-name", `"${CSS.escape(name)}"`);
