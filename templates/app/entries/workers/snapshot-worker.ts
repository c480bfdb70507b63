// Makes a snapshot from the files on the device, and says whether it was kept. It has a Python of its own, which
// never sees a request: so the snapshot holds nothing of the learner's, and making it holds up no answer.
import { Downloads } from "../../platform/engine/downloads";
import { FileCache } from "../../platform/engine/file-cache";
import { obtainRuntime } from "../../platform/engine/files";
import { refuseWasmGc, takeSnapshot } from "../../platform/engine/internals";
import { cacheNames, type Name } from "../../platform/engine/protocol";
import { startPython } from "../../platform/engine/python";
import { Snapshot } from "../../platform/engine/snapshot";

async function make({ root, manifest }: Name): Promise<boolean> {
  const shortCuts = new FileCache(cacheNames(root).shortCuts);
  const snapshot = new Snapshot(shortCuts, manifest);
  const downloads = new Downloads(new FileCache(cacheNames(root).files), () => {});
  const { files, lock } = await obtainRuntime(manifest, downloads, shortCuts);
  try {
    const { pyodide, starter } = await startPython(files, lock, { toSnapshot: true });
    starter.import_everything();
    if (await snapshot.write(takeSnapshot(pyodide))) return true;
  } catch (error) {
    console.warn("No snapshot was made", error);
  }
  await snapshot.giveUp();
  return false;
}

refuseWasmGc();
make(JSON.parse(self.name))
  .catch(() => false) // A file was not to be had, so a later page may do better.
  .then((kept) => postMessage(kept));
