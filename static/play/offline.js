// Keeps this list's play view and reference on the device, with everything that they load.

const status = document.getElementById("kept");
const { base, worker, play } = status.dataset;
const near = (path) => new URL(path, import.meta.url).href;

async function keep() {
  await navigator.serviceWorker.register(worker, { scope: base });
  await document.fonts.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = new Set([
    ...loaded.filter((url) => url.startsWith(near("../"))),
    play,
    `${base}play/`,
    `${base}reference/`,
  ]);
  const cache = await caches.open("table");
  await Promise.all(
    [...files].map(async (url) => {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
      // The page that is not open may be of an older version of the list.
      else if (url.startsWith(base) && url !== location.pathname) await cache.add(url).catch(() => {});
    }),
  );
  await navigator.serviceWorker.ready;
}

// The list itself lies outside what the worker looks after.
document.querySelector(".back").addEventListener("click", (event) => {
  if (navigator.onLine) return;
  event.preventDefault();
  location.replace("#offline");
});

if (navigator.serviceWorker) {
  keep().then(
    () => (status.textContent = "Play and Reference are saved on this device, and work with no connection."),
    () => (status.textContent = "These pages could not be saved for use with no connection."),
  );
} else {
  status.textContent = "This browser cannot save these pages for use with no connection. That needs HTTPS.";
}
