// Keeps the memory of a Python that has just started, so that later pages need not start one.
// It is only a short cut: whatever goes wrong here, the engine starts the ordinary way.
import { packMemory, unpackMemory } from "./snapshot-format";
import type { FileCache } from "./file-cache";
import type { Bytes } from "./downloads";

const LARGEST_STORED = 10_000_000;

export class Snapshot {
  url: string;

  #cache;

  /**
   * @param manifest Its address holds a hash of every file's hash. The browser's version counts too,
   * since Pyodide lays out its memory by what the browser can do.
   */
  constructor(cache: FileCache, manifest: string) {
    this.#cache = cache;
    this.url = `${manifest}?snapshot=${encodeURIComponent(navigator.userAgent)}`;
  }

  /** @returns Nothing if it is missing or given up. A damaged one is removed, so that another is made. */
  async read(): Promise<Uint8Array | undefined> {
    try {
      const stored = await (await this.#cache.match(this.url))?.arrayBuffer();
      return stored?.byteLength ? await unpackMemory(stored) : undefined;
    } catch {
      await this.#cache.remove((url) => url === this.url);
      return undefined;
    }
  }

  /** @returns Whether it was kept. */
  async write(memory: Bytes): Promise<boolean> {
    const packed = await packMemory(memory);
    return packed.size <= LARGEST_STORED && this.#cache.put(this.url, packed);
  }

  /** Makes and tries no other, until the runtime or the browser changes. */
  giveUp() {
    return this.#cache.put(this.url, new Blob());
  }
}
