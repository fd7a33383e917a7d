// The service worker. It caches one release's files and one table page, so that the table opens with no network.
// Pages always come from the server when it answers, and name their own release, so no script is ever stale.

/** @type {any} The DOM's types, which the rest of the front end is checked with, do not describe a worker. */
const worker = self;
/** @type {{name: string, files: string[], mastheads: Record<string, string>, offlinePage: string}} Set by /sw.js. */
const release = worker.RELEASE;

const CACHE = `canfield-${release.name}`;
const TABLE_PAGE = /^\/(games\/[\w-]+)?$/;
const CACHED_PAGE = "/";
const TIMEOUT_MS = 4000;

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && TABLE_PAGE.test(pathname)) event.respondWith(tablePage(event));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/"))
    event.respondWith(otherPage(request));
  else if (release.files.includes(pathname)) event.respondWith(file(request));
});

async function install() {
  const cache = await caches.open(CACHE);
  const otherScreen = /\/js\/features\/[\w-]+\/(\w+-)?page\.js$/;
  await cache.addAll(release.files.filter((path) => !otherScreen.test(path)));
  await cachePage(await fetch(CACHED_PAGE));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith("canfield-") && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A page of a newer release is not cached, because its files are not here. That release installs its own worker. */
async function cachePage(/** @type {Response} */ response) {
  const html = await response.text();
  if (!response.ok || !html.includes(`/${release.name}/`)) return;
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  const cache = await caches.open(CACHE);
  await cache.put(CACHED_PAGE, new Response(html.replace("<html", "<html data-cached"), { headers }));
}

/** Returns the server's page, or the cached one if the server is unreachable, failing or very slow. */
async function tablePage(/** @type {any} */ event) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => cachePage(response.clone())).catch(() => {}));
  const slow = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const answer = await Promise.race([fresh.catch(() => null), slow]);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match(CACHED_PAGE, { cacheName: CACHE })) ?? fresh;
}

/** Every other page needs the server. Without it, this returns an offline page that links to the table. */
function otherPage(/** @type {Request} */ request) {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const [{ mastheads }, { pathname }] = [release, new URL(request.url)];
  const masthead = mastheads[pathname] ?? mastheads[`/${pathname.split("/")[1]}`] ?? mastheads["/"];
  const page = release.offlinePage.replace("<!--masthead-->", masthead);
  return fetch(request).catch(() => new Response(page, { status: 503, headers }));
}

async function file(/** @type {Request} */ request) {
  const { pathname } = new URL(request.url);
  return (await caches.match(pathname, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
