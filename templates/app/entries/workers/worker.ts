// The engine's worker: gets the runtime, starts Python and passes requests to the engine. It serves each page that
// joins it if it is shared, and else the one page that made it.
import { Downloads } from "../../platform/engine/downloads";
import { FileCache } from "../../platform/engine/file-cache";
import { keepUnpacked, obtainRuntime } from "../../platform/engine/files";
import { refuseWasmGc } from "../../platform/engine/internals";
import {
  cacheNames,
  EngineFailed,
  type LoadOrder,
  type Name,
  type Order,
  type Report,
} from "../../platform/engine/protocol";
import { startPython, type Entry, type Files } from "../../platform/engine/python";
import { Snapshot } from "../../platform/engine/snapshot";

type Port = {
  postMessage(report: Report): void;
  onmessage: ((event: MessageEvent<Order>) => void) | null;
  close(): void;
};

const PROGRESS_EVERY_MS = 100;
/** Time for the first answers to be given and drawn, before other work takes a share of the processor. */
const SETTLE_MS = 500;

const shared = "onconnect" in self;
const { root, manifest, snapshotFailed }: Name = JSON.parse(self.name);
const downloads = new Downloads(new FileCache(cacheNames(root).files), noteProgress);
const shortCuts = new FileCache(cacheNames(root).shortCuts);
const snapshot = new Snapshot(shortCuts, manifest);

/** Pages that wait for `ready`, and then for `settled`. Beyond that the worker keeps nothing of a page. */
const loading: Set<Port> = new Set();
const unsettled: Set<Port> = new Set();
/** How far the start has got, for a page that joins meanwhile. */
let news: Report | undefined;
let progressDue = 0;
let settling = 0;

let starting: Promise<void> | undefined;
let entry: Entry | undefined;
let restored = false;
/** Until they are on the device. */
let unkept: Files | undefined;
let keeping: Promise<boolean> | undefined;

/** Messages by their address, and the address of those that Python has for each language. Releases may differ in these alone. */
const texts: Map<string, string> = new Map();
const learnt: Map<string, string> = new Map();

function announce(report: Report) {
  if (!entry) news = report;
  for (const port of loading) port.postMessage(report);
}

function noteProgress() {
  progressDue ||= setTimeout(() => {
    progressDue = 0;
    if (news?.type !== "starting") announce({ type: "progress", progress: downloads.progress() });
  }, PROGRESS_EVERY_MS);
}

function failure(error: unknown, final: boolean): Report {
  const fault = error instanceof EngineFailed ? error.fault : "crashed";
  return { type: "failed", fault, detail: error instanceof Error ? error.message : String(error), final };
}

/** Python is broken. A page ends its own worker. Those that are not told find a shared one gone, and start another. */
function end(error: unknown) {
  announce(failure(error, true));
  loading.clear();
  if (shared) close();
}

/** @returns Rejects if the files did not come. It can then be called again. */
async function start() {
  if (snapshotFailed) await snapshot.giveUp();
  const [{ files, lock }, restore] = await Promise.all([
    obtainRuntime(manifest, downloads, shortCuts),
    snapshotFailed ? undefined : snapshot.read(),
  ]);
  restored = Boolean(restore);
  announce({ type: "starting", restored });
  try {
    const { pyodide, starter } = await startPython(files, lock, { restore });
    entry = starter.start();
    Object.assign(globalThis, { pyodide }); // For the console and the benchmark.
  } catch (error) {
    return end(error);
  }
  downloads.clear();
  unkept = files;
  news = undefined;
}

async function load(port: Port, order: LoadOrder) {
  loading.add(port);
  port.postMessage(news ?? { type: "alive" });
  // A start that has failed is made again only once some page has been told of it.
  (starting ??= start()).catch(() => (starting = news = undefined));
  try {
    const [messages] = await Promise.all([texts.get(order.text) ?? downloads.text(order.text), starting]);
    texts.set(order.text, messages);
  } catch (error) {
    if (loading.delete(port)) port.postMessage(failure(error, false));
    return;
  }
  if (!loading.delete(port)) return;
  port.postMessage({ type: "ready", restored });
  unsettled.add(port);
  awaitQuiet();
}

/** `handle` never raises, so anything thrown here means that Python itself is broken. */
function answer(port: Port, { lang, text }: LoadOrder, id: number, request: string) {
  try {
    const messages = texts.get(text);
    if (!entry || !messages) throw new Error("Asked before the engine was ready");
    if (learnt.get(lang) !== text) entry.learn(lang, messages);
    learnt.set(lang, text);
    port.postMessage({ type: "answer", id, answer: entry.handle(request) });
    awaitQuiet();
  } catch (error) {
    loading.add(port);
    end(error);
  }
}

function awaitQuiet() {
  clearTimeout(settling);
  if (unsettled.size) settling = setTimeout(settle, SETTLE_MS);
}

async function settle() {
  if (unkept) keeping = keepUnpacked(unkept, shortCuts, snapshot.url);
  unkept = undefined;
  const wantsSnapshot = Boolean(await keeping) && !(await shortCuts.match(snapshot.url));
  for (const port of unsettled) port.postMessage({ type: "settled", wantsSnapshot });
  unsettled.clear();
}

function serve(port: Port) {
  let loaded: LoadOrder;
  port.onmessage = ({ data: order }) => {
    switch (order.type) {
      case "load":
        return load(port, (loaded = order));
      case "ask":
        return answer(port, loaded, order.id, order.request);
      case "ping":
        return port.postMessage({ type: "alive" });
      case "leave":
        loading.delete(port);
        unsettled.delete(port);
        port.close();
    }
  };
}

refuseWasmGc();
if (shared) {
  addEventListener("connect", (event) => serve((event as MessageEvent).ports[0]));
  addEventListener("error", ({ message }) => end(message)); // No page hears of a shared worker's errors.
} else {
  serve(self);
}
(starting = start()).catch(() => {});
