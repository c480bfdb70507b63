// Fetches the runtime's files: counts their bytes, checks their hashes and keeps them for the next time.
import { EngineFailed, HEARTBEAT_MS, type Progress } from "./protocol";
import { isSound, type FileCache } from "./file-cache";

export type Wanted = { url: string; sha256?: string; bytes?: number };
export type Bytes = Uint8Array<ArrayBuffer>;

/** A link that brings no byte of any file for this many beats has stopped. A slow one may take for ever. */
const STALLED_AFTER_BEATS = 20;

export class Downloads {
  #results: Map<string, Promise<Bytes>> = new Map();
  /** Of the files that the device lacked. */
  #counts: Map<string, Progress> = new Map();
  #running: Set<AbortController> = new Set();
  /** Addresses that have failed, where the browser's own cache may hold the bad answer. */
  #suspect: Set<string> = new Set();
  #quietBeats = 0;
  #cache;
  #onBytes;

  /** @param onBytes Called as bytes come from the network. */
  constructor(cache: FileCache, onBytes: () => void) {
    this.#cache = cache;
    this.#onBytes = onBytes;
    setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  /** A file's bytes. Asking again repeats only a download that has failed. */
  get(file: Wanted) {
    let result = this.#results.get(file.url);
    if (!result) {
      this.#results.set(file.url, (result = this.#obtain(file)));
      result.catch(() => this.distrust(file));
    }
    return result;
  }

  /** A JSON file, which has no hash. */
  async text(url: string) {
    return new TextDecoder().decode(await this.get({ url }));
  }

  /** Has the file fetched afresh when it is next asked for. */
  distrust(file: Wanted) {
    this.#results.delete(file.url);
    this.#suspect.add(file.url);
  }

  progress(): Progress {
    const counts = [...this.#counts.values()];
    const sum = (figure: "loaded" | "total") => counts.reduce((bytes, count) => bytes + count[figure], 0);
    return { loaded: sum("loaded"), total: sum("total") };
  }

  /** Lets go of the bytes, once Python has its own copy. */
  clear() {
    this.#results.clear();
    this.#counts.clear();
  }

  #beat() {
    this.#quietBeats = this.#running.size ? this.#quietBeats + 1 : 0;
    if (this.#quietBeats >= STALLED_AFTER_BEATS) for (const download of this.#running) download.abort();
  }

  async #obtain(file: Wanted) {
    const kept = await this.#cache.read(file);
    if (kept) return kept;
    const bytes = await this.#fetch(file);
    if (!(await isSound(file, bytes))) throw new EngineFailed("damaged", `${file.url} is not the right file`);
    this.#cache.put(file.url, bytes);
    return bytes;
  }

  async #fetch(file: Wanted) {
    const download = new AbortController();
    const count = { loaded: 0, total: file.bytes ?? 0 };
    this.#counts.set(file.url, count);
    this.#running.add(download);
    this.#quietBeats = 0;
    try {
      const cache = this.#suspect.has(file.url) ? "reload" : "default";
      const response = await fetch(file.url, { signal: download.signal, cache });
      if (!response.ok || !response.body) {
        throw new EngineFailed(response.status < 500 ? "missing" : "network", `${file.url}: ${response.status}`);
      }
      count.total ||= Number(response.headers.get("Content-Length"));
      return await this.#read(response.body.getReader(), count);
    } catch (error) {
      throw error instanceof EngineFailed ? error : new EngineFailed("network", `${file.url}: ${error}`);
    } finally {
      this.#running.delete(download);
    }
  }

  async #read(reader: ReadableStreamDefaultReader<Bytes>, count: Progress) {
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      count.loaded = Math.min(count.total, count.loaded + next.value.length);
      this.#quietBeats = 0;
      this.#onBytes();
    }
    const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }
}
