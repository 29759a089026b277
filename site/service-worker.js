// Keeps a copy of the site for use without a network. scripts/site.sh defines VERSION and FILES above.
/* global VERSION, FILES */

// A classroom's network may be up and yet answer nothing.
const PATIENCE_MS = 3000;

const scope = new URL(self.registration.scope);
const family = `hopscope ${scope.pathname} `;
const cacheName = family + VERSION;

const languageOf = (file) => file.match(/^locales\/([a-z]+)/)?.[1];

/** A language is kept once it has been chosen, in this version or an earlier one. */
async function isWanted(file) {
  const language = languageOf(file);
  return !language || language === new URL(self.location).searchParams.get("lang") || caches.match(file);
}

async function keepCopy() {
  const cache = await caches.open(cacheName);
  const keep = async (file) => {
    if ((await isWanted(file)) && !(await cache.match(file))) await cache.add(new Request(file, { cache: "no-cache" }));
  };
  await Promise.all(FILES.map(keep));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first, so a new version shows at once. */
async function answer(request, file) {
  const copy = await caches.match(file, { cacheName });
  if (!copy) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : copy), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

self.addEventListener("install", (event) => event.waitUntil(keepCopy()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(scope.href.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope.href) && FILES.includes(file)) {
    event.respondWith(answer(event.request, file));
  }
});
