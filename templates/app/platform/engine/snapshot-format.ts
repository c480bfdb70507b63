// How a snapshot is stored. Inflating all of it would be the slowest step of a start, so blocks of zeros are left
// out, and the last 7.2 MB are not gzipped. In order, it holds:
//   the SHA-256 of all that follows; the memory's length and the gzip's, in four bytes each;
//   a byte for each block, 1 if it is kept; the first kept blocks, gzipped; and the others as they are.
import type { Bytes } from "./downloads";

const HASH_BYTES = 32;
const HEAD_BYTES = HASH_BYTES + 8;
const BLOCK_BYTES = 65_536;
/** With the rest gzipped, this many leave it under the limit in snapshot.ts. */
const PLAIN_BLOCKS = 110;

export async function packMemory(memory: Bytes) {
  const blocks = blocksOf(memory);
  const marks = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const kept = blocks.filter((_, place) => marks[place]);
  const first = new Blob(kept.slice(0, -PLAIN_BLOCKS));
  const gzip = await new Response(first.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const body = new Blob([Uint32Array.of(memory.length, gzip.size), marks, gzip, ...kept.slice(-PLAIN_BLOCKS)]);
  return new Blob([await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), body]);
}

/** @param buffer It is refused if it is damaged. */
export async function unpackMemory(buffer: ArrayBuffer) {
  const stored = new Uint8Array(buffer);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", stored.subarray(HASH_BYTES)));
  if (hash.some((byte, place) => byte !== stored[place])) throw new RangeError("The snapshot is damaged");
  const [length, gzipBytes] = new Uint32Array(buffer, HASH_BYTES, 2);
  const memory = new Uint8Array(length);
  const blocks = blocksOf(memory);
  const gzipAt = HEAD_BYTES + blocks.length;
  const pour = pourer(blocks.filter((_, place) => stored[HEAD_BYTES + place]));
  const gzip = stored.subarray(gzipAt, gzipAt + gzipBytes);
  const whole = new ReadableStream({ start: (stream) => (stream.enqueue(gzip), stream.close()) });
  const reader = whole.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) pour(next.value);
  pour(stored.subarray(gzipAt + gzipBytes));
  return memory;
}

function blocksOf(memory: Bytes) {
  const length = Math.ceil(memory.length / BLOCK_BYTES);
  return Array.from({ length }, (_, place) => memory.subarray(place * BLOCK_BYTES, (place + 1) * BLOCK_BYTES));
}

/** @returns Fills the blocks in turn, going on from where it left off. */
function pourer(blocks: Bytes[]): (bytes: Uint8Array) => void {
  let filled = 0;
  return (bytes) => {
    for (let rest = bytes; rest.length;) {
      const part = rest.subarray(0, BLOCK_BYTES - (filled % BLOCK_BYTES));
      blocks[Math.floor(filled / BLOCK_BYTES)].set(part, filled % BLOCK_BYTES);
      filled += part.length;
      rest = rest.subarray(part.length);
    }
  };
}
