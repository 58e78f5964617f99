// Starting a list: the kinds of detachment follow the army.

const army = document.querySelector("#army");
const kinds = document.querySelector("#kinds");

async function follow() {
  const asked = army.value;
  if (asked === kinds.dataset.army) return;
  kinds.dataset.army = "";
  // Until the answer is here, starting gives the army's usual detachment.
  kinds.querySelector("select")?.setAttribute("disabled", "");
  const response = await fetch(`${kinds.dataset.address}?${new URLSearchParams({ army: asked })}`).catch(() => null);
  const field = response?.ok ? await response.text() : null;
  if (army.value !== asked) return;
  kinds.innerHTML = field ?? "";
  if (field !== null) kinds.dataset.army = asked;
}

army.addEventListener("change", follow);
addEventListener("pageshow", follow); // the browser may have put back an earlier choice
