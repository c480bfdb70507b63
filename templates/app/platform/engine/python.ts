// Starts Python from files that are already in hand.
import { loadFromParts } from "./internals";
import { EngineFailed } from "./protocol";
import type { Bytes } from "./downloads";

export type Role = "wasm" | "stdlib" | "glue" | "loader" | "engine";
/**
 * A file as Python needs it, and where the host would have it so. Code is `compiled` while other files are
 * still on their way, and whoever awaits that reports its failure.
 */
export type Unpacked = { url: string; bytes: Bytes; compiled?: Promise<any> };
export type Files = Record<Role, Unpacked>;

const ENGINE = "/lib/engine.zip";

export function compile(role: string, file: Unpacked): Unpacked {
  if (role === "stdlib" || role === "engine") return file;
  const compiled = role === "wasm" ? WebAssembly.compile(file.bytes) : importScript(file);
  compiled.catch(() => {});
  return { ...file, compiled };
}

async function importScript({ url, bytes }: Unpacked) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  try {
    return await import(address);
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    // A host may add a policy of its own that forbids blobs.
    return await import(url);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param lock Pyodide's lock file, which lists no package.
 * @returns `starter` is the builder's loba_start.py.
 */
export async function startPython(
  files: Files,
  lock: object,
  snapshots: Parameters<typeof loadFromParts>[2],
): Promise<{ pyodide: any; starter: any }> {
  const code = [files.loader, files.glue, files.wasm].map(({ compiled }) => compiled);
  const [loader, glue, wasm] = await Promise.all(code).catch((error) => {
    const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw tooOld ? new EngineFailed("unsupported", String(error)) : error;
  });
  const options = {
    lockFileContents: lock,
    env: { PYTHONPATH: ENGINE },
    fsInit: (disk: any) => disk.writeFile(ENGINE, files.engine.bytes),
  };
  const pyodide = await loadFromParts({ loader, glue, wasm, stdlib: files.stdlib.bytes }, options, snapshots);
  return { pyodide, starter: pyodide.pyimport("loba_start") };
}
