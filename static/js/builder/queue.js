// The builder's requests, one at a time and in order. Each edit waits for the version that the
// one before it made, and is sent again under the same id until the server has answered.

const RETRY_DELAYS = [500, 1000, 2000, 4000];
const GATEWAY_ERRORS = [502, 503, 504];
const STALE = 409;
const TOO_MANY = 429;

const app = document.querySelector("#builder");
const state = () => document.querySelector("#state").dataset;

let version = state().version;
let jobs = []; // one without values only draws the screen
let stopWaiting = () => {};

const isEdit = (job) => Boolean(job.values);
export const hasMoreJobs = () => jobs.length > 1;

export function save(values) {
  const click = crypto.getRandomValues(new Uint32Array(3)).join("-");
  enqueue({ values: { ...values, click } });
}

export function load() {
  enqueue({});
}

// What only shows something need not wait its turn. Gives null if it fails.
export async function fetchPart(address) {
  const response = await fetch(address).catch(() => null);
  return response?.ok ? document.createRange().createContextualFragment(await response.text()) : null;
}

function enqueue(job) {
  if (jobs.push(job) === 1) drain();
}

async function drain() {
  app.dataset.saving = "";
  while (jobs.length) {
    const job = jobs[0];
    const from = location.href;
    const answer = await deliver(job);
    jobs.shift();
    // What waits was clicked on the list as it was, so it must not land on another tab's changes.
    if (answer.status === STALE && jobs.length) jobs = [{}];
    if (isEdit(job) || !jobs.some(isEdit)) version = state().version;
    const drawn = answer.responseText.includes('id="state"');
    const detail = { from, drawn, status: answer.status, edited: isEdit(job) };
    app.dispatchEvent(new CustomEvent("answered", { detail }));
  }
  delete app.dataset.saving;
}

async function deliver(job) {
  // Every job goes to the open screen's address, and is answered with that screen.
  const address = location.pathname + location.search;
  for (let attempt = 0; ; attempt++) {
    const answer = await send(address, job.values);
    const arrived = answer.status > 0 && !GATEWAY_ERRORS.includes(answer.status);
    document.querySelector("#offline").hidden = arrived;
    document.querySelector("#too-many").hidden = answer.status !== TOO_MANY;
    if (arrived && answer.status !== TOO_MANY) return answer;
    await new Promise((resolve) => {
      stopWaiting = resolve;
      setTimeout(resolve, RETRY_DELAYS[attempt] ?? RETRY_DELAYS.at(-1));
    });
  }
}

function send(address, values) {
  return new Promise((resolve) => {
    app.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr), { once: true });
    htmx
      .ajax(values ? "POST" : "GET", address, {
        source: app,
        swap: "none",
        values: values && { ...values, version },
        headers: { "Builder-Picker": document.querySelector("#offers").dataset.shows },
      })
      .catch(() => {}); // the request's status tells of the failure
  });
}

addEventListener("online", () => stopWaiting());
addEventListener("beforeunload", (event) => {
  if (jobs.some(isEdit)) event.preventDefault();
});
