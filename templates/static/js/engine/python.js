// Starts Pyodide from files that are already in hand, and installs the engine in it.
import { EngineFailed } from "./protocol.js";

/** @typedef {"wasm" | "stdlib" | "glue" | "loader" | "micropip" | "engine"} Role */
/** @typedef {{url: string, bytes: import("./downloads.js").Bytes}} Fetched */

/**
 * @param {Record<Role, Fetched>} files
 * @param {object} lock Pyodide's lock file, which lists micropip alone.
 * @returns {Promise<{learn(lang: string, messages: string): void, handle(request: string): string}>}
 */
export async function startPython(files, lock) {
  const wasmFailure = lendToPyodide(files);
  const [loader, glue] = await Promise.all([importScript(files.loader), importScript(files.glue)]);
  const pyodide = await Promise.race([
    wasmFailure,
    loader.loadPyodide({
      indexURL: new URL(".", files.wasm.url).href,
      stdLibURL: files.stdlib.url,
      packageBaseUrl: new URL(".", files.micropip.url).href,
      lockFileContents: lock,
      createPyodideModule: glue.default,
      packages: ["micropip"],
    }),
  ]);
  const wheel = `/tmp/${files.engine.url.split("/").pop()}`;
  pyodide.FS.writeFile(wheel, files.engine.bytes);
  await pyodide.pyimport("micropip").install(`emfs:${wheel}`);
  const page = pyodide.pyimport("loba.page");
  // For the console and the benchmark.
  Object.assign(globalThis, { pyodide });
  return { learn: page.learn, handle: page.handle };
}

/**
 * Pyodide takes addresses, not bytes, and never settles if its wasm fails. So, in this worker alone, `fetch`
 * answers from memory and the wasm is compiled here. The type that the host gave it no longer matters.
 * @param {Record<Role, Fetched>} files
 * @returns {Promise<never>} Rejects if the wasm cannot run.
 */
function lendToPyodide(files) {
  const lent = new Map([files.stdlib, files.micropip].map(({ url, bytes }) => [url, bytes]));
  const compiling = WebAssembly.compile(files.wasm.bytes);
  globalThis.fetch = async (address) => {
    const bytes = lent.get(String(address));
    lent.delete(String(address));
    return new Response(bytes, { status: bytes ? 200 : 404 });
  };
  return new Promise((_, reject) => {
    compiling.catch((error) => reject(new EngineFailed("unsupported", String(error))));
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiling;
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
  });
}

/** @param {Fetched} script */
async function importScript({ url, bytes }) {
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
