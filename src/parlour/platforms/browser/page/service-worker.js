// Keeps a whole version of the site, so that it starts with no network. The build fills in the constants.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {any} */ (self);
const home = worker.registration.scope;
const prefix = `parlour ${home} `; // Sites under other paths of this host share its caches.

async function keepThisVersion() {
  const page = await fetch(home, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The page is of another version.");
  const cache = await caches.open(prefix + VERSION);
  // A file's name stands for its contents, so an earlier version's copy will do.
  const keep = async (/** @type {string} */ file) => {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  };
  await Promise.all(FILES.map(keep));
  await cache.put(home, page);
  await worker.skipWaiting();
}

/** The last whole version before this one stays too, since a tab may still be loading or playing it. */
async function dropOldVersions() {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== prefix + VERSION;
  let spared = false;
  for (const cacheName of (await caches.keys()).filter(isOld).reverse()) {
    if (!spared && (await caches.match(home, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [home, `${home}index.html`].includes(request.url.split(/[?#]/)[0]);
  const kept = isPage ? caches.match(home, { cacheName: prefix + VERSION }) : caches.match(request.url);
  return (await kept) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepThisVersion());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldVersions());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
