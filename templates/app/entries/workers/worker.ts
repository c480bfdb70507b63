// The module worker: gets the runtime, starts Python and passes requests to the engine.
import { Downloads } from "../../platform/engine/downloads";
import { obtainFiles, readManifest } from "../../platform/engine/files";
import { refuseWasmGc } from "../../platform/engine/internals";
import {
  cacheNames,
  EngineFailed,
  HEARTBEAT_MS,
  type LoadOrder,
  type Order,
  type Report,
} from "../../platform/engine/protocol";
import { startPython } from "../../platform/engine/python";
import { FileCache } from "../../platform/engine/file-cache";
import { Snapshot } from "../../platform/engine/snapshot";
import type { Job } from "./snapshot-worker";

const PROGRESS_EVERY_MS = 100;
/** Time for the first answers to be given and drawn, before a second worker takes a share of the processor. */
const SETTLE_MS = 500;

let downloads: Downloads | undefined;
let handle: ((request: string) => string) | undefined;
let progressDue = 0;
/** Work that waits until no request has come for a while. */
let whenSettled: (() => void) | undefined;
let settling = 0;

function report(message: Report) {
  postMessage(message);
}

function reportFailure(error: unknown, final: boolean) {
  const fault = error instanceof EngineFailed ? error.fault : "crashed";
  report({ type: "failed", fault, detail: error instanceof Error ? error.message : String(error), final });
}

function reportProgress() {
  progressDue ||= setTimeout(() => {
    progressDue = 0;
    if (downloads) report({ type: "progress", progress: downloads.progress() });
  }, PROGRESS_EVERY_MS);
}

async function load({ page, snapshotFailed }: LoadOrder) {
  const [root, manifest, text] = [page.root, page.runtime, page.engineText].map(
    (url) => new URL(url ?? "", page.base).href,
  );
  const names = cacheNames(root);
  const source = (downloads ??= new Downloads(new FileCache(names.files), reportProgress));
  const shortCuts = new FileCache(names.shortCuts);
  const snapshot = new Snapshot(shortCuts, manifest);
  const getText = async (url: string) => new TextDecoder().decode(await source.get({ url }));
  const getRuntime = async () => {
    const listed = readManifest(await getText(manifest), manifest);
    return { lock: listed.lock, files: await obtainFiles(listed, source, shortCuts) };
  };
  let starting = false;
  try {
    if (snapshotFailed) await snapshot.giveUp();
    const reading = snapshotFailed ? "given up" : snapshot.read();
    const [{ files, lock }, messages, memory] = await Promise.all([getRuntime(), getText(text), reading]);
    const restore = memory instanceof Uint8Array ? memory : undefined;
    starting = true;
    clearTimeout(progressDue);
    report({ type: "starting", restoring: Boolean(restore) });
    const { pyodide, starter } = await startPython(files, lock, { restore });
    const entry = starter.start();
    entry.learn(page.lang, messages);
    handle = entry.handle;
    Object.assign(globalThis, { pyodide }); // For the console and the benchmark.
    source.clear();
    report({ type: "ready" });
    const job = { root, manifest, lock, files, snapshotToo: memory === "missing" };
    whenSettled = () => keepShortCuts(job, shortCuts);
    awaitQuiet();
  } catch (error) {
    reportFailure(error, starting);
  }
}

function awaitQuiet() {
  if (!whenSettled) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    whenSettled?.();
    whenSettled = undefined;
  }, SETTLE_MS);
}

/** Hands whatever the device lacks to a worker that keeps it. */
async function keepShortCuts(job: Omit<Job, "wasm">, shortCuts: FileCache) {
  const { wasm, stdlib, glue, engine } = job.files;
  const kept = await Promise.all([wasm, stdlib, glue, engine].map(({ url }) => shortCuts.match(url)));
  const needed = "caches" in self && (job.snapshotToo || !kept.every(Boolean));
  let keeper: Worker | undefined;
  const made = await new Promise((resolve) => {
    if (!needed) return resolve(false);
    keeper = new Worker(job.root + SNAPSHOT_WORKER, { type: "module" });
    keeper.onmessage = ({ data }) => resolve(data);
    keeper.onerror = (event) => resolve(event.preventDefault());
    const files = Object.entries(job.files).map(([role, { url, bytes }]) => [role, { url, bytes }]);
    const buffers = Object.values(job.files).map(({ bytes }) => bytes.buffer);
    wasm.compiled
      ?.then((module) => keeper?.postMessage({ ...job, files: Object.fromEntries(files), wasm: module }, buffers))
      .catch(() => resolve(false));
  }).catch(() => false);
  keeper?.terminate();
  report({ type: "settled", made: Boolean(made) });
}

/** `handle` never raises, so anything thrown here means that Python itself is broken. */
function answer(id: number, request: string) {
  try {
    if (!handle) throw new Error("Asked before the engine was ready");
    report({ type: "answer", id, answer: handle(request) });
    awaitQuiet();
  } catch (error) {
    reportFailure(error, true);
  }
}

refuseWasmGc();
addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.type === "load") load(order);
  else answer(order.id, order.request);
});
setInterval(() => report({ type: "alive" }), HEARTBEAT_MS);
report({ type: "alive" });
if (self.name) load(JSON.parse(self.name)); // From head-start.ts.
