// Files on the device. Nothing here throws: there is no cache on plain HTTP, and storage may be blocked or full.
import type { Bytes, Wanted } from "./downloads";

export class FileCache {
  #cache;

  constructor(name: string) {
    this.#cache = (async () => caches.open(name))().catch(() => undefined);
  }

  async match(url: string) {
    return (await this.#cache)?.match(url).catch(() => undefined);
  }

  /** The file, if it is there and sound. A damaged one is removed, or the service worker would answer with it. */
  async read(file: Wanted) {
    const response = await this.match(file.url);
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
    if (await isSound(file, bytes)) return bytes;
    await this.remove((url) => url === file.url);
    return undefined;
  }

  /** @returns Whether it was kept. */
  async put(url: string, body: Bytes | Blob): Promise<boolean> {
    const response = new Response(body, { headers: { "Content-Type": typeOf(url) } });
    const putting = (await this.#cache)?.put(url, response).then(() => true);
    return putting?.catch(() => false) ?? false;
  }

  async remove(unwanted: (url: string) => boolean) {
    const cache = await this.#cache;
    const requests = (await cache?.keys().catch(() => undefined)) ?? [];
    await Promise.allSettled(requests.filter(({ url }) => unwanted(url)).map((request) => cache?.delete(request)));
  }
}

/** A file without a hash is JSON, and is sound if it parses. Plain HTTP has no `crypto.subtle`. */
export async function isSound(file: Wanted, bytes: Bytes) {
  if (!file.sha256) return isJson(bytes);
  if (bytes.length !== file.bytes) return false;
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

function isJson(bytes: Bytes) {
  try {
    JSON.parse(new TextDecoder().decode(bytes));
    return true;
  } catch {
    return false;
  }
}

function typeOf(url: string) {
  if (url.endsWith(".js")) return "text/javascript";
  return url.endsWith(".json") ? "application/json" : "application/octet-stream";
}
