// Every use of what Pyodide does not promise. tests/browser/delivery/test_worker.py fails if an upgrade changes any.
import type { Bytes } from "./downloads";

export type Pyodide = { pyimport(name: string): unknown; makeMemorySnapshot(): Bytes };
/** Pyodide's two scripts, imported after `refuseWasmGc` was called. */
export type Loader = { loadPyodide(options: object): Promise<Pyodide> };
export type Glue = { default: unknown };
type Parts = { loader: Loader; glue: Glue; wasm: WebAssembly.Module; stdlib: Bytes };

/** `ref.test`, which each of Pyodide's two wasm-gc modules uses. They are a few hundred bytes long. */
const REF_TEST = [0xfb, 0x14];
const LONGEST = 2000;

/**
 * wasm-gc crashes the tab in iOS 18, and Pyodide does the same jobs in JavaScript when those modules will not
 * compile. In a worker an iPad cannot be told from a Mac, so they are refused in every browser without stack
 * switching, which iOS 18 lacks.
 */
export function refuseWasmGc() {
  if ("Suspending" in WebAssembly) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(withoutGc(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(withoutGc(bytes)) });
}

function withoutGc(source: BufferSource) {
  const bytes = source instanceof Uint8Array && source.length < LONGEST ? source : [];
  if (bytes.some((byte, place) => byte === REF_TEST[0] && bytes[place + 1] === REF_TEST[1])) {
    throw new WebAssembly.CompileError("wasm-gc is switched off");
  }
  return source;
}

/**
 * Pyodide takes addresses, not bytes, and never settles if its wasm fails. So, in this worker alone, `fetch`
 * answers it from memory and the wasm is started here. A worker can do this once.
 * @param options For `loadPyodide`.
 */
export function loadFromParts(
  { loader, glue, wasm, stdlib }: Parts,
  options: object,
  { restore, toSnapshot }: { restore?: Uint8Array; toSnapshot?: boolean },
): Promise<Pyodide> {
  const indexURL = new URL("./", location.href).href;
  const stdLibURL = `${indexURL}stdlib.zip`;
  const { fetch } = globalThis;
  globalThis.fetch = async (address, init) =>
    String(address).startsWith(indexURL)
      ? new Response(String(address) === stdLibURL ? stdlib : null)
      : fetch(address, init);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const starting = WebAssembly.instantiate(wasm, imports);
      starting.catch(reject);
      return { module: wasm, instance: await starting };
    };
    const ours = { indexURL, stdLibURL, packageBaseUrl: indexURL, createPyodideModule: glue.default };
    loader
      .loadPyodide({ ...options, ...ours, _loadSnapshot: restore, _makeSnapshot: toSnapshot })
      .then(resolve, reject);
  });
}

/** The memory of a Pyodide that was loaded with `toSnapshot`. It cannot be restored if the heap has grown. */
export function takeSnapshot(pyodide: Pyodide): Bytes {
  const memory = pyodide.makeMemorySnapshot();
  // It is copied over a heap that is all zeros beyond the program's data, so its unused end can go.
  const words = new Uint32Array(memory.buffer);
  let length = words.length;
  while (!words[length - 1]) length--;
  return memory.subarray(0, length * words.BYTES_PER_ELEMENT);
}
