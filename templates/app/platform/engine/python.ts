// Starts Python from files that are already in hand.
import { loadFromParts, type Glue, type Loader, type Pyodide } from "./internals";
import { EngineFailed } from "./protocol";
import type { Bytes } from "./downloads";

/** A file as Python needs it, and where the host would have it so. */
export type Unpacked = { url: string; bytes: Bytes };
/** Code is compiled while other files are still on their way, and whoever awaits that reports its failure. */
type Code<Compiled> = Unpacked & { compiled: Promise<Compiled> };
export type Files = {
  wasm: Code<WebAssembly.Module>;
  glue: Code<Glue>;
  loader: Code<Loader>;
  stdlib: Unpacked;
  engine: Unpacked;
};

/** loba.api.worker, and the builder's loba_start.py. */
export type Entry = { learn(lang: string, messages: string): void; handle(request: string): string };
type Starter = { start(): Entry; import_everything(): void };

const ENGINE = "/lib/engine.zip";

export async function importScript<Module>({ url, bytes }: Unpacked): Promise<Module> {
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

export async function startPython(
  files: Files,
  lock: object,
  snapshots: Parameters<typeof loadFromParts>[2],
): Promise<{ pyodide: Pyodide; starter: Starter }> {
  const code = Promise.all([files.loader.compiled, files.glue.compiled, files.wasm.compiled]);
  const [loader, glue, wasm] = await code.catch((error) => {
    const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw tooOld ? new EngineFailed("unsupported", String(error)) : error;
  });
  const engine = files.engine.bytes; // Pyodide keeps its options, and must not keep the other files with them.
  const options = {
    lockFileContents: lock,
    env: { PYTHONPATH: ENGINE },
    fsInit: (disk: { writeFile(path: string, bytes: Bytes): void }) => disk.writeFile(ENGINE, engine),
  };
  const pyodide = await loadFromParts({ loader, glue, wasm, stdlib: files.stdlib.bytes }, options, snapshots);
  return { pyodide, starter: pyodide.pyimport("loba_start") as Starter };
}
