// Looks after one list's play view and reference. static/play/offline.js fills the cache.

const PATIENCE = 3000; // a hall's weak signal is worse than none

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});

async function answer(event) {
  const { request } = event;
  const cache = await caches.open("table");
  const kept = await cache.match(request, { ignoreVary: true });
  if (!kept) return request.mode === "navigate" ? fetch(request).catch(() => toPlay(cache)) : fetch(request);
  // A hashed file never changes, and after an upgrade the server no longer has it.
  if (kept.headers.get("Cache-Control")?.includes("immutable")) return kept;

  const fresh = fetch(request).then(async (response) => {
    if (response.ok) await cache.put(request, response.clone());
    // The list was deleted or its link withdrawn, so this device forgets it too.
    if (response.status === 404 && request.mode === "navigate") await forget(cache);
    return response.status < 500 && response.status !== 429 ? response : kept;
  });
  const settled = fresh.catch(() => kept);
  event.waitUntil(settled);
  return Promise.race([settled, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

// Only the server can work out odds or set a PDF. The play view says so, in place of the browser's error.
async function toPlay(cache) {
  const play = `${registration.scope}play/`;
  return (await cache.match(play, { ignoreVary: true })) ? Response.redirect(`${play}#offline`) : Response.error();
}

async function forget(cache) {
  const pages = (await cache.keys()).filter(({ url }) => url.startsWith(registration.scope));
  await Promise.all(pages.map((page) => cache.delete(page, { ignoreVary: true })));
}
