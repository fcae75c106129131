// Keeps one edition of the site for use offline.
//
// A newer edition is stored beside it, and waits until every tab of this one is closed. So neither
// a reload nor a late download ever mixes the two, and no game is interrupted.

const PAGES = ["./", "manifest.json"];
// Their addresses change with their contents, so a copy that the browser has already will do.
const ASSETS = "{{ assets | join(' ') }}".split(" ");
const FAMILY = `mouthful:${registration.scope}:`;
const CACHE = `${FAMILY}{{ edition }}`;

async function store() {
  const fresh = PAGES.map((url) => new Request(url, { cache: "reload" }));
  await (await caches.open(CACHE)).addAll([...fresh, ...ASSETS]);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=[?#]|$)/, "/");
  const stored = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return stored ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
