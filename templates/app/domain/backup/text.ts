// A backup as text that outlives a messenger: numbered pieces of base64, which may come wrapped, in any order and among other words.
import { fingerprint } from "../progress/history";
import { LARGEST_BYTES, Refusal } from "./refusal";

const FORMAT = 1;
/** Several lines fit in one message, so a messenger that must split the text can do so between pieces. */
const PIECE_LENGTH = 600;
const START = /\[loba(\d+)-/g;
const PIECE = /\[loba\d+-([a-z\d]+)-(\d{1,5})-(\d{1,5})-([A-Za-z\d+/]+)\]/g;
const GZIP = "31,139";

export async function toText(json: string) {
  const plain = new Blob([json]);
  const packed =
    "CompressionStream" in self ? new Response(plain.stream().pipeThrough(new self.CompressionStream("gzip"))) : plain;
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const whole = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(/=/g, "");
  const pieces = whole.match(new RegExp(`.{1,${PIECE_LENGTH}}`, "g")) ?? [];
  const name = fingerprint(whole);
  return pieces.map((piece, place) => `[loba${FORMAT}-${name}-${place + 1}-${pieces.length}-${piece}]`).join("\n");
}

/** @returns The JSON, or null if the text has no piece of a backup in it. */
export async function fromText(text: string): Promise<string | null> {
  const bare = text
    .replace(/[\s\p{Cf}>]/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const formats = [...bare.matchAll(START)].map(([, format]) => Number(format));
  if (!formats.length) return null;
  if (formats.some((format) => format > FORMAT)) throw new Refusal("newer");
  const bytes = Uint8Array.from(atob(joinPieces(bare)), (letter) => letter.charCodeAt(0));
  return bytes.slice(0, 2).join() === GZIP ? unzip(bytes) : new TextDecoder().decode(bytes);
}

function joinPieces(bare: string) {
  const found = [...bare.matchAll(PIECE)];
  if (!found.length) throw new Refusal("broken");
  const [[, name, , count]] = found;
  if (found.some(([, other]) => other !== name)) throw new Refusal("mixed");
  const byNumber = new Map(found.map(([, , number, , piece]) => [Number(number), piece]));
  const numbers = Array.from({ length: Number(count) }, (_, place) => place + 1);
  const missing = numbers.filter((number) => !byNumber.has(number));
  if (missing.length) throw new Refusal("incomplete", { pieces: missing, of: numbers.length });
  const whole = numbers.map((number) => byNumber.get(number)).join("");
  if (fingerprint(whole) !== name || whole.length % 4 === 1) throw new Refusal("altered");
  return whole;
}

async function unzip(bytes: Uint8Array<ArrayBuffer>) {
  if (!("DecompressionStream" in self)) throw new Refusal("old_browser");
  const reader = new Blob([bytes]).stream().pipeThrough(new self.DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST_BYTES;) {
    const { value } = await reader.read().catch(() => Promise.reject(new Refusal("altered")));
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new Refusal("too_large");
}
