// Whether this browser can run the engine and should fetch it, found out before any of it is downloaded.

/** A wasm module with an exception tag that takes an `externref`: the newest things that Pyodide's wasm uses. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

/** Whether the reader has asked the browser to spare their data. */
export function savingData() {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

/** @returns What the browser lacks, for the console. */
export function whatEngineLacks(): string | undefined {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (!WebAssembly.validate(Uint8Array.from(PROBE))) return "WebAssembly's exceptions or reference types";
  if (!knowsModuleWorkers()) return "module workers";
  if (!knowsStaticBlocks()) return "static blocks in classes";
  return undefined;
}

/** Such a browser reads `type`. The address is malformed, so no worker is made. */
function knowsModuleWorkers() {
  let knows = false;
  try {
    new Worker("//[", {
      get type() {
        knows = true;
        return "module" as const;
      },
    });
  } catch {
    // As intended.
  }
  return knows;
}

/** Syntax cannot be tried under the content policy. Safari, the last to learn this, learnt lookbehind with it. */
function knowsStaticBlocks() {
  try {
    return Boolean(new RegExp(["(?<", "=)"].join("")));
  } catch {
    return false;
  }
}
