// Keeps the built site working offline. The build defines RELEASE = { version, files, later } above
// this. The `later` files are the parsers, each of which is kept only once it has been needed.
//
// Every file but the page and the manual has an address that depends on its contents, so a page can
// only ever be given the files of its own build.

const PAGE = new URL("./", location).href;
// Projects on GitHub Pages share an origin, and so they share one set of caches.
const PREFIX = `rollwork:${new URL(PAGE).pathname}:`;
const CACHE = PREFIX + RELEASE.version;
// These are no part of a release. Whatever fetches them keeps them here, once they are needed.
const DOWNLOADS = ["compiler", "java", "collection"].map(
  (kind) => `rollwork-${kind}:${new URL(PAGE).pathname}`,
);
const PATIENCE_MS = 3000;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isHashed = (url) => /^(app|runtime)-/.test(url.slice(PAGE.length));

async function cached(url) {
  for (const cacheName of [CACHE, ...(await ourCaches()), ...DOWNLOADS]) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

async function download(url) {
  const response = await fetch(url, { cache: isHashed(url) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// If anything is missing the installation fails, and the previous release stays in charge.
async function install() {
  const page = await download(PAGE);
  if (!(await page.clone().text()).includes(RELEASE.version)) throw new Error("A newer page is out");
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      const url = PAGE + file;
      await cache.put(url, (isHashed(url) && (await cached(url))) || (await download(url)));
    }),
  );
  for (const url of RELEASE.later.map((file) => PAGE + file)) {
    const kept = await cached(url);
    if (kept) await cache.put(url, kept);
  }
  await cache.put(PAGE, page);
  await skipWaiting();
}

// The last whole release is kept too: a tab that is still open may yet load its checker.
async function activate() {
  let keptOne = false;
  for (const cacheName of (await ourCaches()).reverse()) {
    if (cacheName === CACHE) continue;
    if (!keptOne && (await caches.match(PAGE, { cacheName }))) keptOne = true;
    else await caches.delete(cacheName);
  }
  await clients.claim();
}

async function newestPage() {
  // `rollwork serve` is slow when it is rebuilding, and its error page is worth seeing.
  if (location.hostname === "127.0.0.1") return fetch(PAGE).catch(() => cached(PAGE));
  const fresh = download(PAGE);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh.catch(() => null), late])) ?? (await cached(PAGE)) ?? fresh;
}

async function fetched(request, url) {
  const response = await fetch(request);
  if (response.ok && RELEASE.later.includes(url.slice(PAGE.length))) {
    // With no room to keep it, it still works for this visit.
    await (await caches.open(CACHE)).put(url, response.clone()).catch(() => {});
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !url.startsWith(PAGE)) return;
  if (url.endsWith(".gzip")) return; // A large download may outlast this worker.
  if (url === PAGE || url === `${PAGE}index.html`) event.respondWith(newestPage());
  else event.respondWith(cached(url).then((response) => response ?? fetched(event.request, url)));
});
