// Keeps a copy of the site for use without a network. scripts/site.sh defines VERSION and FILES above.
/* global VERSION, FILES */

// A classroom's network may be up and yet answer nothing.
const PATIENCE_MS = 3000;

const scope = new URL(self.registration.scope);
const family = `hopscope ${scope.pathname} `;
const cacheName = family + VERSION;

const languageOf = (file) => file.match(/^locales\/([a-z]+)/)?.[1];

const isOnDemand = (file) => file.startsWith("manifests.") || file.startsWith("code/");

/** Trunk puts a hash of the content into such a name, so the file never changes. */
const isHashed = (file) => /-[0-9a-f]{10,16}(_bg)?\.\w+$/.test(file);

/** The site's file at this address, if any. Many hosts serve `embed.html` as `embed`, and `index.html` as the folder. */
function fileAt(url) {
  if (!url.startsWith(scope.href)) return undefined;
  const path = url.split(/[?#]/)[0].slice(scope.href.length);
  return [path, `${path}.html`, `${path}index.html`, `${path}/index.html`].find((file) => FILES.includes(file));
}

/** A browser refuses a redirected response for a page, and `Vary` could keep a copy from being stored or found. */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const isOtherPage = file.endsWith(".html") && fileAt(response.url) !== file;
  if (!response.ok || isOtherPage) throw new Error(`cannot keep a copy of ${file}`);
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(response.body, { headers });
}

/** A language is kept once it has been chosen, and a file on demand once it has been used, in this version or an earlier one. */
async function isWanted(file) {
  if (isOnDemand(file)) return caches.match(file);
  const language = languageOf(file);
  return !language || language === new URL(self.location).searchParams.get("lang") || caches.match(file);
}

async function keepCopy() {
  const cache = await caches.open(cacheName);
  const keep = async (file) => {
    if ((await isWanted(file)) && !(await cache.match(file))) await cache.put(file, await download(file));
  };
  await Promise.all(FILES.map(keep));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const copyOf = (file) => caches.match(file, { cacheName }).catch(() => undefined);

/** The response does not wait for the copy, so the page can show its progress. A full storage must not fail it. */
async function downloadAndKeep(event, file) {
  const response = await download(file);
  const copy = response.clone();
  const isIndexPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!isIndexPage) event.waitUntil(caches.open(cacheName).then((cache) => cache.put(file, copy)).catch(() => {}));
  return response;
}

/** A page tells what it has fetched by itself, as it does until this worker is ready. */
async function keepUsed(event, file) {
  if (file && isOnDemand(file) && !(await copyOf(file))) await downloadAndKeep(event, file);
}

/** The network comes first, so a new version shows at once. */
async function answer(event, file) {
  const { request } = event;
  const copy = await copyOf(file);
  if (!copy) return isOnDemand(file) ? downloadAndKeep(event, file) : fetch(request);
  // Once a new version is out, a host may answer an old hashed name with its index page.
  if (isHashed(file)) return copy;
  // The browser follows the redirect of a page itself, and asks again.
  const isUsable = (response) => response.ok || response.type === "opaqueredirect";
  const fresh = fetch(request).then((response) => (isUsable(response) ? response : copy), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

self.addEventListener("install", (event) => event.waitUntil(keepCopy()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener("message", (event) => event.waitUntil(keepUsed(event, fileAt(event.data))));
self.addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (file && event.request.method === "GET") event.respondWith(answer(event, file));
});
