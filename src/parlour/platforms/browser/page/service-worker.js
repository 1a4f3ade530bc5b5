// Keeps a whole version of the site, so that it starts with no network. The build fills in the constants.
const VERSION = "{{version}}";
/** Each file's hash, as `fetch` takes it for `integrity`.
 * @type {Record<string, string>} */
const HASHES = JSON.parse(`{{hashes}}`);

const worker = /** @type {any} */ (self);
const home = worker.registration.scope;
const prefix = `parlour ${home} `; // Sites under other paths of this host share its caches.
const cacheName = prefix + VERSION;
const language = new URL(worker.location.href).searchParams.get("language");

/** Of the languages only the one in use is fetched beforehand.
 * @param {string} file */
const isWanted = (file) => !file.endsWith(".mo") || file.endsWith(`/${language}.mo`);

/** The page is stored last, so a cache that has the page has had all the rest. */
async function keepThisVersion() {
  const page = await fetch(home, { cache: "reload" });
  if (!(await isThisPage(page))) throw new Error("The page is short, or is of another version.");
  const fill = async (/** @type {string} */ file) => (await ownCopy(file)) ?? keep(file, await find(file));
  await Promise.all(Object.keys(HASHES).filter(isWanted).map(fill));
  await keep(home, page);
  await worker.skipWaiting();
}

/** The page has no hash, since some hosts add to every page that they send.
 * @param {Response | undefined} page */
async function isThisPage(page) {
  const text = await page?.clone().text();
  return Boolean(text?.includes(VERSION) && text.includes("</html>"));
}

/** @type {(file: string, copy: Response | undefined) => Promise<Response | undefined>} */
async function ifWhole(file, copy) {
  if (!copy) return;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer()));
  if (HASHES[file] === `sha256-${btoa(String.fromCharCode(...hash))}`) return copy;
}

/** @param {string} file */
async function ownCopy(file) {
  return ifWhole(file, await caches.match(file, { cacheName }));
}

/** A file's name stands for its contents, so an earlier version's copy will do, and so will the browser's.
 * @param {string} file */
async function find(file) {
  const fetchWhole = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity: HASHES[file] });
  const earlier = await ifWhole(file, await caches.match(file));
  return earlier ?? fetchWhole("default").catch(() => fetchWhole("reload"));
}

/** @type {(file: string, copy: Response) => Promise<void>} */
async function keep(file, copy) {
  await (await caches.open(cacheName)).put(file, copy);
}

/** The last whole version before this one stays too, since a tab may still be loading or playing it. */
async function dropOldVersions() {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== cacheName;
  let spared = false;
  for (const old of (await caches.keys()).filter(isOld).reverse()) {
    if (!spared && (await caches.match(home, { cacheName: old }))) spared = true;
    else await caches.delete(old);
  }
}

/** A copy is checked each time it is used. One that has been damaged or deleted is replaced.
 * @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event */
async function answer(event) {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(home.length);
  if (address === home || address === `${home}index.html`) {
    const page = await caches.match(home, { cacheName });
    if (await isThisPage(page)) return page;
    event.waitUntil(keepThisVersion());
  } else if (file in HASHES) {
    const own = await ownCopy(file);
    const copy = own ?? (await find(file));
    if (!own) event.waitUntil(keep(file, copy.clone()));
    return copy;
  } else {
    const ofEarlierVersion = await caches.match(address);
    if (ofEarlierVersion) return ofEarlierVersion;
  }
  return fetch(event.request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepThisVersion());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldVersions());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event));
