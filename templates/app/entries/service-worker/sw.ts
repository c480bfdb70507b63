// Keeps a copy of the site, one language at a time. docs/deployment.md says how an update reaches a reader.
//
// Every file is stored under an address that holds its hash, so two versions lie side by side in one cache.
// A new version takes over only once it is whole, and the old one's files stay while a page may want them.
// It is bundled as a classic script, since Firefox has long had no module service workers.

/**
 * Each file of this version: its path, the start of its SHA-256, its gzipped size, and its language if it has
 * one. The build fills it in, so any change to the site changes this script, and the browser installs it anew.
 */
declare const TABLE: [string, string, number, string?][];
/** Pages that are not saved: a folder, the start of the address of a saved page that shows the same, and their names. */
declare const STAND_INS: [string, string, string[]][];

const PARALLEL_DOWNLOADS = 4;
const STALLED_AFTER_MS = 30_000;
const RELOAD_PATIENCE_MS = 3000;
const REPORT_EVERY_MS = 2000;
const LONGEST_EVENT_MS = 240_000; // Browsers stop a worker whose event lasts five minutes.

const worker = self as unknown as ServiceWorkerGlobalScope;
const root = worker.registration.scope;
const CACHE = `loba files ${new URL(root).pathname}`; // The engine's worker uses these two as well.
const UNPACKED = `loba short cuts ${new URL(root).pathname}`;
const WANTED = `${root}?wanted=`; // A stored mark for each language that has been saved in full.
const ENGINELESS = `${root}?engineless`; // A mark that this browser cannot run the engine, and needs no runtime.
const SINCE = `${root}?since`; // When this version took over.
const onAuthorsMachine = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

type SiteFile = { url: string; key: string; hash: string; size: number; lang?: string; runtime: boolean };

const files: Map<string, SiteFile> = new Map();
for (const [path, hash, size, lang] of TABLE) {
  const url = new URL(path, root).href;
  const key = /^(assets|runtime|text)\//.test(path) ? url : `${url}?hash=${hash}`;
  files.set(url, { url, key, hash, size, lang, runtime: path.startsWith("runtime/") });
}

const standIns = new Map(
  STAND_INS.flatMap(([folder, start, names]) =>
    names.map((name) => [`${root}${folder}/${name}/`, root + start + name]),
  ),
);

const downloads: Map<string, { response: Promise<Response>; done: Promise<void>; link: AbortController }> = new Map();
const saves: Map<string, Promise<void>> = new Map();

worker.addEventListener("install", (event) => event.waitUntil(Promise.all([addRoutes(event), install()])));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(answerPage(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  event.respondWith(mode === "navigate" ? openPage(event.request) : serveFile(event));
});

/** Where it can, the browser takes scripts, styles and texts from the cache by itself, without waking this worker. */
async function addRoutes(event: ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> }) {
  const routes = ["assets", "text"].map((folder) => ({
    condition: { urlPattern: `${root}${folder}/*` },
    source: { cacheName: CACHE },
  }));
  await event.addRoutes?.(routes).catch(() => {});
}

/** If a download fails, so does the installation: the old version stays, and the browser tries again later. */
async function install() {
  for (const key of await storedKeys()) {
    if (key.startsWith(WANTED)) await save(key.slice(WANTED.length));
  }
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  await (await caches.open(CACHE)).put(SINCE, new Response(String(Date.now())));
}

/** A saved page opens at once. On a reload, and on an author's machine, the host is asked first. */
async function openPage(request: Request) {
  const address = withoutQuery(request.url);
  const saved = await savedPage(address.replace(/\/index\.html$/, "/"));
  if (!saved) return fetch(request).catch((error) => explainOffline(address, error));
  if (!onAuthorsMachine && request.cache !== "reload" && request.cache !== "no-cache") return saved;
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : saved));
  return Promise.race([fresh.catch(() => saved), pause(RELOAD_PATIENCE_MS).then(() => saved)]);
}

function withoutQuery(address: string) {
  return address.replace(/[?#].*/, "");
}

async function savedPage(address: string) {
  const instead = standIns.get(address);
  const saved = await stored(files.get(withoutQuery(instead ?? address))?.key);
  return saved && instead ? Response.redirect(instead) : saved;
}

/** Answers at the address that was asked for, so that a reload finds the page once the network is back. */
async function explainOffline(address: string, error: unknown) {
  if (await savedPage(`${address}/`)) return Response.redirect(`${address}/`);
  const notice = await savedPage(`${root}offline.html`);
  if (!notice) throw error;
  const page = (await notice.text()).split('="./').join(`="${root}`);
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** The runtime is downloaded here on the engine's behalf, so that leaving a page does not start it again. */
async function serveFile(event: FetchEvent) {
  const { request } = event;
  const file = files.get(request.url.replace(/#.*/, ""));
  const saved = await stored(file?.key ?? request.url);
  if (saved) return saved;
  // Where the host forbids scripts made from bytes, the engine asks for one that it has kept unpacked.
  if (!file) return (await caches.match(request.url, { cacheName: UNPACKED }).catch(() => {})) ?? fetch(request);
  if (!file.runtime) return fetch(request);
  const shared = download(file, request.cache === "reload");
  stayAwake(event, shared.done);
  return (await shared.response).clone();
}

/**
 * Answers `{lang, save, opened, engine}` with how many bytes of that language are still to come. A page that is saving
 * asks again and again, which also keeps the browser from stopping this worker.
 */
async function answerPage(event: ExtendableMessageEvent) {
  const { data, ports } = event;
  if (!ports.length) return; // Only a nudge to stay awake.
  try {
    const cache = await caches.open(CACHE);
    await (data.engine ? cache.delete(ENGINELESS) : cache.put(ENGINELESS, new Response()));
    if (data.save) {
      const saving = save(data.lang);
      stayAwake(event, saving);
      await Promise.race([saving, pause(REPORT_EVERY_MS)]);
    }
    const keys = await storedKeys(); // Once only: a browser opens every file to list them.
    const missing = missingFiles(data.lang, keys).reduce((sum, file) => sum + file.size, 0);
    if (!missing && !keys.has(WANTED + data.lang)) await cache.put(WANTED + data.lang, new Response());
    if (!missing) await forgetOldVersions(data.opened, keys);
    ports[0].postMessage({ missing });
  } catch (error) {
    ports[0].postMessage({ fault: causeOf(error) });
  }
}

/** A file came whole, but is not the one that was built. */
class Altered extends Error {}

function causeOf(error: unknown) {
  if (error instanceof Altered) return "altered";
  if (!(error instanceof DOMException) || ["AbortError", "NetworkError"].includes(error.name)) return "network";
  return error.name === "QuotaExceededError" ? "full" : "unavailable";
}

/** @param work Whoever waits for it reports its failure. */
function stayAwake(event: ExtendableEvent, work: Promise<void>) {
  event.waitUntil(Promise.race([work.catch(() => {}), pause(LONGEST_EVENT_MS)]));
}

function pause(milliseconds: number) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function save(lang: string) {
  const saving = saves.get(lang) ?? saveMissing(lang).finally(() => saves.delete(lang));
  saves.set(lang, saving);
  return saving;
}

/** The runtime comes first, so that an engine which starts meanwhile never shares the link with pages. */
async function saveMissing(lang: string) {
  const missing = missingFiles(lang, await storedKeys());
  for (const queue of [missing.filter((file) => file.runtime), missing.filter((file) => !file.runtime)]) {
    const work = async () => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        // The second try goes past the browser's own cache, which may hold an older page.
        await download(file, false).done.catch(() => download(file as SiteFile, true).done);
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  }
  await (await caches.open(CACHE)).put(WANTED + lang, new Response());
}

/**
 * One download for all who want the file. Each reads a clone of `response`, and so sees it arrive.
 * @param afresh Drops a download that is under way, and goes past the browser's own cache.
 */
function download(file: SiteFile, afresh: boolean) {
  const running = downloads.get(file.key);
  if (running && !afresh) return running;
  running?.link.abort();
  const link = new AbortController();
  const response = fetch(file.url, { signal: link.signal, cache: afresh ? "reload" : "default" });
  const done = store(file, response, link).finally(() => {
    if (downloads.get(file.key)?.link === link) downloads.delete(file.key);
  });
  const started = { response, done, link };
  downloads.set(file.key, started);
  return started;
}

/** Stores the file only if it is this version's, whatever the host has by now. */
async function store(file: SiteFile, arriving: Promise<Response>, link: AbortController) {
  const watch = () => setTimeout(() => link.abort(), STALLED_AFTER_MS);
  let stall = watch();
  try {
    const response = (await arriving).clone();
    if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      clearTimeout(stall);
      stall = watch();
    }
    const body = new Blob(chunks);
    if (!(await sha256(body)).startsWith(file.hash)) throw new Altered(file.url);
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    await (await caches.open(CACHE)).put(file.key, new Response(body, { headers }));
  } finally {
    clearTimeout(stall);
  }
}

/**
 * Does nothing if an older page may be open, or a newer version is coming.
 * @param opened When the page that asks was opened.
 * @param keys All that is stored.
 */
async function forgetOldVersions(opened: number, keys: Set<string>) {
  const since = await stored(SINCE);
  if (!since || opened <= Number(await since.text())) return;
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || windows.filter(({ url }) => url.startsWith(root)).length > 1) return;
  for (const file of files.values()) keys.delete(file.key);
  const cache = await caches.open(CACHE);
  await Promise.all([...keys].filter((key) => !key.startsWith(`${root}?`)).map((key) => cache.delete(key)));
}

/** @param keys All that is stored. */
function missingFiles(lang: string, keys: Set<string>) {
  const wanted = [...files.values()].filter(
    (file) => (file.lang ?? lang) === lang && !(file.runtime && keys.has(ENGINELESS)),
  );
  return wanted.filter((file) => !keys.has(file.key));
}

async function storedKeys() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map(({ url }) => url));
}

/** Broken storage must not take the site down with it. */
async function stored(key: string | undefined) {
  return key ? caches.match(key, { cacheName: CACHE }).catch(() => undefined) : undefined;
}

async function sha256(body: Blob) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
