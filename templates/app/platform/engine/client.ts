// The page's way to the engine. It holds the line to the worker, and keeps <html data-engine> true.
// Once all is done, <html data-snapshot> says that one was `used` or `made`, or that there is `none`.
import type { Calls, Refusal } from "engine-types";
import { root } from "../address";
import { nudge, register } from "../offline/registration";
import { recall, remember } from "../storage/tab-memory";
import { savingData, whatEngineLacks } from "../support";
import { language } from "../text";
import { afterLoad, pause } from "../waiting";
import { connect, loadOrder, shun, workerName, type Line } from "./line";
import { EngineFailed, HEARTBEAT_MS, type Fault, type Progress, type Report } from "./protocol";

export { EngineFailed, savingData };

/** `progress` is set while bytes come from the network, and `fault` when the status is `failed`. */
export type EngineState = { status: "idle" | "loading" | "ready" | "failed"; progress?: Progress; fault?: Fault };

/**
 * How many heartbeats the worker may miss. Its script may be slow to come, and Python starts in one long
 * breath. Beats are counted, not seconds, so a phone that slept is not taken for a dead worker.
 */
const PATIENCE = { arriving: 30, joining: 10, starting: 60, restoring: 15, running: 10 };
/** A shared worker ends without a word, as when a phone wants its memory. To join it again then starts another. */
const REJOIN_AFTER_BEATS = 4;

/** The tab's note of the shared worker that its last page left. Chromium keeps one for 30 seconds. */
const LEFT = "loba.engine";
const STILL_THERE_MS = 25_000;

/** How long an unhurried start waits for the service worker, whose downloads outlive the page. */
const REGISTRATION_MS = 1500;

/** What head-start.ts may have left. */
const headStart = self as { lobaHeadStart?: Line };

let current: EngineState = { status: "idle" };
const listeners: Set<(state: EngineState) => void> = new Set();
/** The engine keeps nothing between requests, so these can be sent again to another. Each is settled once. */
const unanswered: Map<number, { request: string; resolve(answer: string): void; reject(error: Error): void }> =
  new Map();
let line: Line | undefined;
/** Whether this page needs the engine, and does not merely follow it. */
let wanted = false;
/** Once the shared worker has failed it, a page keeps to its own, where its requests can harm no other tab. */
let mayShare = true;
/** Whether a request that is still unanswered has been sent to a second shared worker. */
let sentAgain = false;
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
export async function ask<Call extends keyof Calls>(
  call: Call,
  fields: Calls[Call]["request"],
): Promise<Calls[Call]["answer"] | Refusal> {
  start();
  const answer = await new Promise<string>((resolve, reject) => {
    if (current.fault) throw new EngineFailed(current.fault, "The engine is not running");
    const request = JSON.stringify({ lang: language(), ...fields, call });
    unanswered.set(++lastId, { request, resolve, reject });
    if (current.status === "ready") line?.send({ type: "ask", id: lastId, request });
  });
  return JSON.parse(answer);
}

/** Like `ask`, but gives null if the engine has failed. */
export function askIfRunning<Call extends keyof Calls>(call: Call, fields: Calls[Call]["request"]) {
  return ask(call, fields).catch((error: unknown) => {
    if (!(error instanceof EngineFailed)) throw error;
    return null;
  });
}

/** Starts the engine now, unless it has been started. */
export function start() {
  wanted = true;
  if (current.status === "idle") load();
}

/**
 * Joins the shared worker that the tab's last page left, even on a page that needs none. So its download goes on and
 * is shown, and it is still there for the page after this.
 */
export function follow() {
  const left = recall(LEFT) as { name: string; at: number } | null;
  if (left && Date.now() - left.at < STILL_THERE_MS && left.name === workerName()) load();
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
  try {
    if (line) line.send(loadOrder());
    else watch(headStart.lobaHeadStart ?? connect(mayShare, snapshotFailed));
  } catch (error) {
    fail("unsupported", String(error));
    return;
  }
  change({ status: "loading" });
  const loading = line;
  for (const event of loading?.unheard.splice(0) ?? []) if (line === loading) hear(event);
}

function watch(opened: Line) {
  delete headStart.lobaHeadStart;
  line = Object.assign(opened, { hear });
  enter(line.shared ? "joining" : "arriving");
  watchdog = setInterval(beat, HEARTBEAT_MS);
  addEventListener("pagehide", leave);
}

function hangUp() {
  clearInterval(watchdog);
  line?.close();
  line = undefined;
}

/** The page may come back as it was, with Back. */
function leave() {
  if (!line?.shared) return;
  const failed = current.status === "failed";
  remember(LEFT, failed ? null : { name: line.name, at: Date.now() });
  hangUp();
  if (!failed) addEventListener("pageshow", comeBack, { once: true });
}

function comeBack() {
  if (wanted) return load();
  change({ status: "idle" });
  follow();
}

function hear(event: Event) {
  if (event instanceof MessageEvent) return receive(event.data);
  // Only an error from running code has a message. Without one, the script never came.
  const { message } = event as ErrorEvent;
  abandon(message ? "crashed" : "network", message || "The worker's script did not load");
}

function receive(report: Report) {
  // While Python starts, a heartbeat is no sign of progress.
  if (report.type !== "alive" || (phase !== "starting" && phase !== "restoring")) enter("running");
  switch (report.type) {
    case "progress":
      // After one file fails the others go on arriving, ready for a retry.
      if (current.status === "loading") change({ status: "loading", progress: report.progress });
      break;
    case "starting":
      restored = report.restored;
      enter(restored ? "restoring" : "starting");
      change({ status: "loading" });
      break;
    case "ready":
      restored = report.restored;
      for (const [id, { request }] of unanswered) line?.send({ type: "ask", id, request });
      change({ status: "ready" });
      break;
    case "answer":
      unanswered.get(report.id)?.resolve(report.answer);
      unanswered.delete(report.id);
      sentAgain &&= unanswered.size > 0;
      break;
    case "settled":
      if (report.wantsSnapshot) makeSnapshot();
      else document.documentElement.dataset.snapshot = restored ? "used" : "none";
      break;
    case "failed":
      (report.final ? abandon : fail)(report.fault, report.detail);
  }
}

function enter(next: keyof typeof PATIENCE) {
  phase = next;
  missedBeats = 0;
}

function makeSnapshot() {
  const maker = new Worker(root() + SNAPSHOT_WORKER, { type: "module", name: line?.name });
  maker.onmessage = maker.onerror = (event: Event) => {
    event.preventDefault();
    maker.terminate();
    document.documentElement.dataset.snapshot = event instanceof MessageEvent && event.data ? "made" : "none";
  };
}

function beat() {
  if (current.progress) nudge();
  if (document.hidden || !line) return;
  line.send({ type: "ping" });
  if (++missedBeats > PATIENCE[phase]) {
    if (line.shared) shun(line);
    abandon(phase === "arriving" ? "network" : "crashed", `The worker fell silent while ${phase}`);
  } else if (line.shared && phase === "running" && missedBeats === REJOIN_AFTER_BEATS && !sentAgain) {
    sentAgain = unanswered.size > 0;
    hangUp();
    load();
  }
}

/**
 * Fails, and gives up on this worker: a retry makes a new one. If sharing or a snapshot may be to blame, the reader
 * is not told, and the page starts one of its own the ordinary way at once.
 */
function abandon(fault: Fault, detail: string) {
  const mayPass = restored || line?.shared;
  hangUp();
  mayShare = false;
  snapshotFailed ||= restored;
  restored = false;
  if (!mayPass || !wanted) return fail(fault, detail);
  console.warn(`The engine is started again: ${detail}`);
  load();
}

function fail(fault: Fault, detail: string) {
  console.warn(`The engine failed (${fault}): ${detail}`);
  if (!wanted) {
    hangUp();
    return change({ status: "idle" });
  }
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
