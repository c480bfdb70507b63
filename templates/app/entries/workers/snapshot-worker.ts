// Leaves the unpacked files and a snapshot on the device, and ends. It has a Python of its own, which never
// sees a request: so the snapshot holds nothing of the learner's, and making it holds up no answer.
import { refuseWasmGc, takeSnapshot } from "../../platform/engine/internals";
import { cacheNames } from "../../platform/engine/protocol";
import { compile, startPython, type Files } from "../../platform/engine/python";
import { FileCache } from "../../platform/engine/file-cache";
import { Snapshot } from "../../platform/engine/snapshot";

export type Job = {
  root: string;
  manifest: string;
  lock: object;
  /** Without `compiled`. */
  files: Files;
  wasm: WebAssembly.Module;
  snapshotToo: boolean;
};

/** @returns Whether a snapshot was kept. */
async function keep({ root, manifest, lock, files, wasm, snapshotToo }: Job): Promise<boolean> {
  const cache = new FileCache(cacheNames(root).shortCuts);
  const snapshot = new Snapshot(cache, manifest);
  const unpacked = [files.wasm, files.stdlib, files.glue, files.engine];
  await cache.remove((url) => url !== snapshot.url && !unpacked.some((file) => file.url === url));
  for (const { url, bytes } of unpacked) {
    if (!(await cache.match(url)) && !(await cache.put(url, bytes))) return false;
  }
  if (!snapshotToo) return false;
  try {
    const code = {
      loader: compile("loader", files.loader),
      glue: compile("glue", files.glue),
      wasm: { ...files.wasm, compiled: Promise.resolve(wasm) },
    };
    const { pyodide, starter } = await startPython({ ...files, ...code }, lock, { toSnapshot: true });
    starter.import_everything();
    if (await snapshot.write(takeSnapshot(pyodide))) return true;
  } catch (error) {
    console.warn("No snapshot was made", error);
  }
  await snapshot.giveUp();
  return false;
}

refuseWasmGc();
addEventListener("message", async ({ data }) => postMessage(await keep(data)));
