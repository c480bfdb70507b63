// The two ways into the worker: one that all tabs share, where the browser keeps it between pages, or the page's own.
import type { LoadOrder, Name, Order } from "./protocol";

export type Line = {
  shared: boolean;
  name: string;
  /** Reports and errors gather here until `hear` is set. */
  unheard: Event[];
  hear?: (event: Event) => void;
  send(order: Order): void;
  /** Nothing more is heard. The page's own worker ends. */
  close(): void;
};

/** A page cannot end a shared worker. This note is part of its name, so a change leaves a silent one behind. */
const GENERATION = "loba.engine";

const page = () => document.documentElement;
const absolute = (address = "") => new URL(address, document.baseURI).href;

export function loadOrder(): LoadOrder {
  return { type: "load", lang: page().lang, text: absolute(page().dataset.engineText) };
}

export function workerName(snapshotFailed = false) {
  const { root, runtime } = page().dataset;
  const name: Name = { root: absolute(root), manifest: absolute(runtime), snapshotFailed, generation: null };
  try {
    name.generation = localStorage.getItem(GENERATION);
  } catch {
    // Storage is blocked.
  }
  return JSON.stringify(name);
}

/** Keeps later pages from this shared worker, unless another tab has seen to that. */
export function shun({ name }: Line) {
  try {
    if (name === workerName()) localStorage.setItem(GENERATION, JSON.stringify({ format: 1, since: Date.now() }));
  } catch {
    // Each will find it silent for itself.
  }
}

/** Starts or joins a worker, and orders it to load. */
export function connect(mayShare = true, snapshotFailed = false): Line {
  const [address, name] = [absolute(page().dataset.root) + WORKER, workerName(snapshotFailed)];
  const worker = (mayShare && share(address, name)) || new Worker(address, { type: "module", name });
  const port = "port" in worker ? worker.port : worker;
  const line: Line = {
    shared: "port" in worker,
    name,
    unheard: [],
    send: (order) => port.postMessage(order),
    close() {
      port.onmessage = worker.onerror = null;
      if ("terminate" in port) return port.terminate();
      line.send({ type: "leave" });
      port.close();
    },
  };
  port.onmessage = worker.onerror = (event: Event) => {
    event.preventDefault();
    if (line.hear) line.hear(event);
    else line.unheard.push(event);
  };
  line.send(loadOrder());
  return line;
}

function share(address: string, name: string) {
  let outlivesPages = false;
  const options = {
    type: "module" as const,
    name,
    get extendedLifetime() {
      return (outlivesPages = true);
    },
  };
  // The first address is malformed, so it makes no worker, but a browser that knows the option has read it.
  for (const tried of ["//[", address]) {
    try {
      // eslint-disable-next-line compat/compat -- Where it is missing, that is caught too.
      return new SharedWorker(tried, options);
    } catch {
      if (!outlivesPages) break;
    }
  }
  return undefined;
}
