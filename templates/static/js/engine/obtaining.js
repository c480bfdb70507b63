// Gets a file of the runtime, and if it is code, compiles it while the others are still on their way.
import { EngineFailed } from "./protocol.js";

/** @typedef {import("./downloads.js").Downloads} Downloads */
/** @typedef {import("./downloads.js").Wanted} Wanted */
/**
 * Code has `compiled`, and whoever awaits that reports its failure.
 * @typedef {{url: string, bytes?: import("./downloads.js").Bytes, compiled?: Promise<any>}} Fetched
 */

/**
 * Rejects only if the download fails.
 * @param {Downloads} source
 * @param {string} role
 * @param {Wanted} file
 * @returns {Promise<Fetched>}
 */
export async function obtain(source, role, file) {
  if (role === "wasm") return obtainWasm(source, file);
  const bytes = await source.get(file);
  const isScript = role === "glue" || role === "loader";
  return isScript ? { url: file.url, compiled: quiet(importScript(file.url, bytes)) } : { url: file.url, bytes };
}

/**
 * A browser keeps the machine code of wasm that it compiled from a response, and none from bytes. That code
 * makes Python start twice as fast the next time, so bytes are the last resort, as for a wrong file type.
 * @param {Downloads} source
 * @param {Wanted} file
 * @returns {Promise<Fetched>}
 */
async function obtainWasm(source, file) {
  const { url } = file;
  const known = (await source.isKept(file)) && (await compileWithoutNetwork(file).catch(() => null));
  if (known) return { url, compiled: Promise.resolve(known) };
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let streaming;
  const bytes = await source.get(file, (response) => {
    streaming = WebAssembly.compileStreaming(response.clone()).catch(() => null);
  });
  return { url, compiled: quiet(Promise.resolve(streaming).then((module) => module ?? WebAssembly.compile(bytes))) };
}

/** @param {Wanted} file */
async function compileWithoutNetwork({ url, sha256 = "" }) {
  const hash = btoa(sha256.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16))));
  return WebAssembly.compileStreaming(fetch(url, { cache: "only-if-cached", mode: "same-origin", integrity: `sha256-${hash}` }));
}

/**
 * @param {string} url
 * @param {import("./downloads.js").Bytes} bytes
 */
async function importScript(url, bytes) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  try {
    return await import(address);
  } catch (error) {
    if (error instanceof SyntaxError) throw new EngineFailed("unsupported", String(error));
    // A host may add a policy of its own that forbids blobs.
    return await import(url);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Keeps a failure from counting as unhandled until somebody awaits it.
 * @template Value
 * @param {Promise<Value>} promise
 */
function quiet(promise) {
  promise.catch(() => {});
  return promise;
}
