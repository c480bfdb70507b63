// What the page and the worker say to each other.

/**
 * Why the engine is not running.
 * - `unsupported`: the browser lacks WebAssembly or module workers, or is too old for Pyodide.
 * - `network`: a download broke off or stood still.
 * - `missing`: the host has no such file.
 * - `damaged`: the host sent something other than the file.
 * - `crashed`: Python would not start, or the worker died.
 */
export type Fault = "unsupported" | "network" | "missing" | "damaged" | "crashed";

/** The bytes that have come over the network, and all that must. */
export type Progress = { loaded: number; total: number };

/**
 * A worker's name is this, as JSON. So it starts without waiting for a message, and only pages that agree on all of it
 * share one. `root` is the site's address, and `manifest` that of the runtime's.
 */
export type Name = { root: string; manifest: string; snapshotFailed: boolean; generation: string | null };

/** `load` comes first, with the address of the page's messages, and again after a failure that is not final. */
export type LoadOrder = { type: "load"; lang: string; text: string };
export type Order = LoadOrder | { type: "ask"; id: number; request: string } | { type: "ping" | "leave" };

/**
 * A failure is `final` when this worker cannot try again. `settled` ends the work that follows a start. A shared
 * worker can start no other, so it is the page that has a snapshot made.
 */
export type Report =
  | { type: "alive" }
  | { type: "starting" | "ready"; restored: boolean }
  | { type: "settled"; wantsSnapshot: boolean }
  | { type: "progress"; progress: Progress }
  | { type: "answer"; id: number; answer: string }
  | { type: "failed"; fault: Fault; detail: string; final: boolean };

/** How often a page asks whether the worker is alive. */
export const HEARTBEAT_MS = 1000;

export class EngineFailed extends Error {
  override name = "EngineFailed";

  /** @param detail For the console, never for the reader. */
  constructor(
    readonly fault: Fault,
    detail: string,
  ) {
    super(detail);
  }
}

/**
 * `files` is shared with the service worker, and `shortCuts` holds what can be made again from them. Sites on
 * one host each have their own.
 * @param root The site's address.
 */
export function cacheNames(root: string) {
  const { pathname } = new URL(root);
  return { files: `loba files ${pathname}`, shortCuts: `loba short cuts ${pathname}` };
}
