// The page's way to the engine. It owns the worker, and keeps <html data-engine> true.
// Once all is done, <html data-snapshot> says that one was `used` or `made`, or that there is `none`.
import type { Calls, Refusal } from "engine-types";
import { root } from "../address";
import { nudge, register } from "../offline/registration";
import { savingData, whatEngineLacks } from "../support";
import { language } from "../text";
import { afterLoad, pause } from "../waiting";
import { EngineFailed, HEARTBEAT_MS, type Fault, type Order, type Progress, type Report } from "./protocol";

export { EngineFailed, savingData };

/** `progress` is set while bytes come from the network, and `fault` when the status is `failed`. */
export type EngineState = { status: "idle" | "loading" | "ready" | "failed"; progress?: Progress; fault?: Fault };

/**
 * How many heartbeats the worker may miss. Its script may be slow to come, and Python starts in one long
 * breath. Beats are counted, not seconds, so a phone that slept is not taken for a dead worker.
 */
const PATIENCE = { arriving: 30, starting: 60, restoring: 15, running: 10 };

/** How long an unhurried start waits for the service worker, whose downloads outlive the page. */
const REGISTRATION_MS = 1500;

/** What head-start.ts may have left: a worker that has its order, and all that it has said. */
const headStart = self as { lobaHeadStart?: { worker: Worker; events: Event[] } };

let current: EngineState = { status: "idle" };
const listeners: Set<(state: EngineState) => void> = new Set();
const unanswered: Map<number, { request: string; resolve: (answer: any) => void; reject: (error: Error) => void }> =
  new Map();
let worker: Worker | undefined;
let phase: keyof typeof PATIENCE = "arriving";
let missedBeats = 0;
let watchdog = 0;
let lastId = 0;
/** Whether this worker began from a snapshot, and whether one that did has failed. */
let restored = false;
let snapshotFailed = false;

export function state(): EngineState {
  return current;
}

/**
 * Calls `listener` now and at every change.
 * @returns Stops the calls.
 */
export function onState(listener: (state: EngineState) => void): () => void {
  listeners.add(listener);
  listener(current);
  return () => void listeners.delete(listener);
}

/**
 * Sends a call to `loba.api.worker.handle`, starting the engine if need be. Once the engine has failed this rejects
 * at once with `EngineFailed`, until `retry` is called.
 * @returns The parsed answer, which may be the engine's `{error, blocks}`.
 */
export function ask<Call extends keyof Calls>(
  call: Call,
  fields: Calls[Call]["request"],
): Promise<Calls[Call]["answer"] | Refusal> {
  start();
  return new Promise((resolve, reject) => {
    if (current.fault) throw new EngineFailed(current.fault, "The engine is not running");
    const request = JSON.stringify({ lang: language(), ...fields, call });
    unanswered.set(++lastId, { request, resolve, reject });
    if (current.status === "ready") send({ type: "ask", id: lastId, request });
  });
}

/** Starts the engine now, unless it has been started. */
export function start() {
  if (current.status === "idle") load();
}

/** Starts the engine once the page has loaded and is idle, unless it had a head start. With Save-Data on, does nothing. */
export function warm() {
  if (headStart.lobaHeadStart) return start();
  if (savingData()) return;
  const whenIdle = () =>
    "requestIdleCallback" in window ? requestIdleCallback(start, { timeout: 2000 }) : setTimeout(start, 200);
  afterLoad()
    .then(() => current.status === "idle" && Promise.race([register(), pause(REGISTRATION_MS)]))
    .then(whenIdle);
}

/** Tries again after a failure. Files that have arrived are not fetched again. */
export function retry() {
  if (current.status === "failed") load();
}

function load() {
  const lacking = whatEngineLacks();
  if (lacking) {
    fail("unsupported", `This browser lacks ${lacking}`);
    return;
  }
  const early = headStart.lobaHeadStart;
  delete headStart.lobaHeadStart;
  try {
    worker ??= watch(early?.worker ?? new Worker(root() + WORKER, { type: "module" }));
  } catch (error) {
    fail("unsupported", String(error));
    return;
  }
  if (!early)
    send({
      type: "load",
      page: { ...document.documentElement.dataset, lang: language(), base: document.baseURI },
      snapshotFailed,
    });
  change({ status: "loading" });
  for (const event of early?.events ?? []) hear(event);
}

function watch(created: Worker) {
  created.onmessage = created.onerror = hear;
  enter("arriving");
  watchdog = setInterval(countMissedBeat, HEARTBEAT_MS);
  return created;
}

function hear(event: Event) {
  if (event instanceof MessageEvent) return receive(event.data);
  event.preventDefault();
  // Only an error from running code has a message. Without one, the script never came.
  const { message } = event as ErrorEvent;
  abandon(message ? "crashed" : "network", message || "The worker's script did not load");
}

function send(order: Order) {
  worker?.postMessage(order);
}

function receive(report: Report) {
  // While Python starts, a heartbeat is no sign of progress.
  if (report.type !== "alive" || phase === "arriving" || phase === "running") enter("running");
  switch (report.type) {
    case "progress":
      // After one file fails the others go on arriving, ready for a retry.
      if (current.status === "loading") change({ status: "loading", progress: report.progress });
      break;
    case "starting":
      restored = report.restoring;
      enter(restored ? "restoring" : "starting");
      change({ status: "loading" });
      break;
    case "ready":
      for (const [id, { request }] of unanswered) send({ type: "ask", id, request });
      change({ status: "ready" });
      break;
    case "answer":
      unanswered.get(report.id)?.resolve(JSON.parse(report.answer));
      unanswered.delete(report.id);
      break;
    case "settled":
      document.documentElement.dataset.snapshot = restored ? "used" : report.made ? "made" : "none";
      break;
    case "failed":
      (report.final ? abandon : fail)(report.fault, report.detail);
  }
}

function enter(next: keyof typeof PATIENCE) {
  phase = next;
  missedBeats = 0;
}

function countMissedBeat() {
  if (current.progress) nudge();
  if (document.hidden || ++missedBeats <= PATIENCE[phase]) return;
  abandon(phase === "arriving" ? "network" : "crashed", `The worker fell silent while ${phase}`);
}

/**
 * Fails, and gives up on this worker: a retry makes a new one. If a snapshot may be to blame, the reader is not
 * told, and the new one starts the ordinary way at once.
 */
function abandon(fault: Fault, detail: string) {
  clearInterval(watchdog);
  worker?.terminate();
  worker = undefined;
  if (!restored) return fail(fault, detail);
  console.warn(`The engine failed after starting from a snapshot: ${detail}`);
  restored = false;
  snapshotFailed = true;
  load();
}

function fail(fault: Fault, detail: string) {
  console.warn(`The engine failed (${fault}): ${detail}`);
  for (const { reject } of unanswered.values()) reject(new EngineFailed(fault, detail));
  unanswered.clear();
  addEventListener("online", retryOnceOnline);
  change({ status: "failed", fault });
}

function change(next: EngineState) {
  current = next;
  document.documentElement.dataset.engine = next.status;
  for (const listener of [...listeners]) {
    try {
      listener(current);
    } catch (error) {
      reportError(error);
    }
  }
}

function retryOnceOnline() {
  if (current.fault === "network") retry();
}
