// The homebrew editor: line numbers, and a preview that follows the typing.

const PAUSE = 400;

const form = document.getElementById("editor");
const text = document.getElementById("text");
const gutter = document.getElementById("gutter");
const preview = document.getElementById("preview");

let timer;
let busy = false;
let behind = false;

function numberLines() {
  const faulty = Number(preview.querySelector("[data-line]")?.dataset.line);
  const numbers = text.value.split("\n").map((_, index) => `${index + 1}\n`);
  if (faulty <= numbers.length) {
    const mark = document.createElement("mark");
    mark.textContent = numbers[faulty - 1];
    gutter.replaceChildren(numbers.slice(0, faulty - 1).join(""), mark, numbers.slice(faulty).join(""));
  } else gutter.textContent = numbers.join("");
  gutter.scrollTop = text.scrollTop;
}

// One request at a time, so that answers cannot overtake each other.
async function refresh() {
  behind = busy;
  if (busy) return;
  busy = true;
  try {
    const body = new FormData(form);
    body.delete("once"); // a preview changes nothing
    const response = await fetch(form.dataset.preview, { method: "POST", body, redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    const html = await response.text();
    const hadFocus = document.activeElement.name === "unit";
    preview.innerHTML = html;
    if (hadFocus) preview.querySelector("select")?.focus();
  } catch {
    preview.replaceChildren(document.getElementById("unanswered").content.cloneNode(true));
  }
  busy = false;
  numberLines();
  if (behind) refresh();
}

function goTo(line) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.scrollTop = (line - 1) * parseFloat(getComputedStyle(text).lineHeight) - text.clientHeight / 2;
}

text.addEventListener("input", () => {
  numberLines();
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE);
});
text.addEventListener("scroll", () => (gutter.scrollTop = text.scrollTop));
preview.addEventListener("change", refresh);
preview.addEventListener("click", ({ target }) => target.dataset.line && goTo(Number(target.dataset.line)));

numberLines();
