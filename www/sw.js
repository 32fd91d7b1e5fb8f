// Keeps one whole build for offline play. This file is the same in every build: each visit asks
// for the page, and the page names its own assets.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const INDEX = `${HOME}index.html`;
const CACHE = `wordsearch ${HOME}`;

/** How index.html begins, and how it names its assets. */
const OPENING = '<!doctype html>\n<!-- Word Search -->';
const ASSETS = /name="wordsearch-assets" content="([^"]+)"/;
const LANGUAGES = /name="wordsearch-languages" content="([^"]+)"/;

/** The languages of the interface and of the words, which this worker's address names. */
const [SAY = 'en', WORDS = SAY] = worker.location.search.match(/[a-z]+/g) ?? [];

/** How long a visit waits for the network before it plays the kept build. */
const PATIENCE_MS = 2500;

/** How long after this worker's install the page has, as a rule, finished loading. */
const SETTLING_MS = 2000;

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/**
 * @param {Response | undefined} page
 * @returns {Promise<string[]>}
 */
async function assetsOf(page) {
  const html = (await page?.clone().text()) ?? '';
  const names = html.match(ASSETS)?.[1].split(' ') ?? [];
  // English is listed only for the first release's worker, which knows no languages.
  return names.filter((name) => !name.includes('-en.')).map((name) => HOME + name);
}

/**
 * The files of this worker's languages. The page names the first two, and those name the rest.
 * @param {Response | undefined} page
 * @param {(url: string) => Promise<Response | undefined>} get
 * @returns {Promise<string[]>}
 */
async function languagesOf(page, get) {
  const html = (await page?.clone().text()) ?? '';
  const entries = (html.match(LANGUAGES)?.[1].split(' ') ?? []).map((entry) => entry.split('.'));
  const filesOf = async (/** @type {string} */ kind, /** @type {string} */ code, /** @type {number} */ place) => {
    const entry = entries.find(([it]) => it === code) ?? entries.find(([it]) => it === 'en');
    if (!entry) return [];
    const name = `${kind}-${entry[0]}.${entry[place]}.txt`;
    return [name, ...((await (await get(HOME + name))?.json())?.files ?? [])];
  };
  const names = await Promise.all([filesOf('say', SAY, 1), filesOf('words', WORDS, 2)]);
  return names.flat().map((name) => HOME + name);
}

/**
 * Checks an asset against the hash in its name.
 * @param {string} url
 * @param {Response | undefined} asset
 * @returns {Promise<boolean>}
 */
async function isIntact(url, asset) {
  if (!asset) return false;
  const digest = await crypto.subtle.digest('SHA-256', await asset.clone().arrayBuffer());
  const hash = Array.from(new Uint8Array(digest, 0, 5), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return url.includes(`.${hash}.`);
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function fetchIntact(url, cache) {
  const response = await fetch(url, { cache });
  if (await isIntact(url, response)) return response;
  if (cache === 'reload') throw new Error(`${url} is missing or damaged`);
  return fetchIntact(url, 'reload');
}

/**
 * Whether this is only the beginning of the game's page, as during an upload. Another site's page
 * may lack its end tag too, but does not begin as ours does.
 * @param {string} html
 * @returns {boolean}
 */
function isCutShort(html) {
  const ours = OPENING.startsWith(html) || html.startsWith(OPENING) || ASSETS.test(html);
  return ours && !html.includes('</html>');
}

/**
 * The game's page from the first address that has it, since a host may list or refuse the bare
 * folder, or redirect index.html. Failing that, the page of some other site that lives here now,
 * as happens on localhost.
 * @param {string[]} addresses
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function fetchPage(addresses, cache) {
  let otherSite;
  for (const address of addresses) {
    const page = await fetch(address, { cache, redirect: 'manual' });
    if (page.status >= 500) throw new Error('the host is down');
    if (!page.ok) continue;
    if (isCutShort(await page.clone().text())) throw new Error('the page is cut short');
    if ((await assetsOf(page)).length > 0) return page;
    otherSite ??= page;
  }
  if (!otherSite) throw new Error('the page is not there');
  return otherSite;
}

/**
 * Fetches and keeps the build that a page names. The page is stored last, so a build is in use
 * whole or not at all.
 * @param {Response} page
 * @returns {Promise<Response>}
 */
async function keep(page) {
  const assets = await assetsOf(page);
  if (assets.length === 0) return page;

  const cache = await caches.open(CACHE);
  const have = async (/** @type {string} */ url) => {
    // On a first visit, start.js has put the wasm here unchecked.
    if (!(await isIntact(url, await stored(url)))) await cache.put(url, await fetchIntact(url, 'force-cache'));
    return stored(url);
  };
  assets.push(...(await languagesOf(page, have)));
  await Promise.all(assets.map(have));
  const last = await cache.match(HOME);
  const before = [...(await assetsOf(last)), ...(await languagesOf(last, stored))];
  await cache.put(HOME, page.clone());
  if (before.join() === assets.join()) return page;
  // The build before stays too: a tab that runs it may yet ask for the studio or the themes.
  const kept = new Set([HOME, ...assets, ...before]);
  for (const { url } of await cache.keys()) {
    if (!kept.has(url)) await cache.delete(url);
  }
  return page;
}

/**
 * @param {FetchEvent} event
 * @param {string[]} addresses
 * @returns {Promise<Response>}
 */
async function visit(event, addresses) {
  const newest = fetchPage(addresses, 'no-cache').then(keep).catch(() => undefined);
  event.waitUntil(newest);
  /** @type {Promise<undefined>} */
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  return (await Promise.race([newest, patience])) ?? (await stored(HOME)) ?? fetch(event.request);
}

/**
 * The newest page once its whole build is kept, however long that takes; or nothing.
 * @param {string[]} addresses
 * @returns {Promise<Response>}
 */
function update(addresses) {
  return fetchPage(addresses, 'no-store').then(keep).catch(() => new Response(null, { status: 204 }));
}

async function install() {
  // On a first visit the page has only just been fetched, so it need not come again.
  const freshness = worker.registration.active ? 'no-cache' : 'force-cache';
  const page = await fetchPage([HOME, INDEX], freshness).then(keep).catch(() => undefined);
  if ((await assetsOf(page)).length === 0) await fetchPage([INDEX, HOME], 'no-cache').then(keep);
  await worker.skipWaiting();
  // Chromium leaves this worker waiting if a request wakes the old one just as it is being stopped.
  setTimeout(() => worker.skipWaiting(), SETTLING_MS);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const isPage = url === HOME || url === INDEX;
  const addresses = url === HOME ? [HOME, INDEX] : [INDEX, HOME];
  const { search } = new URL(event.request.url);
  if (event.request.mode === 'navigate') {
    if (isPage) event.respondWith(visit(event, addresses));
  } else if (isPage && search.startsWith('?fresh=')) {
    event.respondWith(update(addresses.map((address) => address + search)));
  } else {
    event.respondWith(stored(url).then((asset) => asset ?? fetch(event.request)));
  }
});
