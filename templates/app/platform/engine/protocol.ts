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

/** `page` has the data attributes of <html>, its `lang`, and the `base` from which their addresses count. */
export type LoadOrder = { type: "load"; page: Record<string, string | undefined>; snapshotFailed: boolean };
export type Order = LoadOrder | { type: "ask"; id: number; request: string };

/**
 * A failure is `final` when this worker cannot try again. `settled` ends the work that follows a start, and
 * says whether that made a snapshot.
 */
export type Report =
  | { type: "alive" | "ready" }
  | { type: "starting"; restoring: boolean }
  | { type: "settled"; made: boolean }
  | { type: "progress"; progress: Progress }
  | { type: "answer"; id: number; answer: string }
  | { type: "failed"; fault: Fault; detail: string; final: boolean };

/** How often the worker says that it is alive. */
export const HEARTBEAT_MS = 1000;

export class EngineFailed extends Error {
  name: string;
  fault: Fault;

  /** @param detail For the console, never for the reader. */
  constructor(fault: Fault, detail: string) {
    super(detail);
    this.name = "EngineFailed";
    this.fault = fault;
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
