// Writes a backup, and reads one back from whatever it has become. Nothing stored is touched here. docs/stored-data.md has the format.
import { FORMAT, checkOf, type Records } from "../../domain/backup/writing";
import { isObject } from "../../platform/storage/fields";
import { LARGEST_BYTES, Refusal } from "./refusal";
import { fromText } from "./text";

export { canonical, writeBackup, type Records } from "../../domain/backup/writing";

/**
 * @param source A file, or pasted text.
 * @returns As they were written. Each has yet to be opened by its store.
 */
export async function readBackup(source: Blob | string): Promise<Records> {
  if ((typeof source === "string" ? source.length : source.size) > LARGEST_BYTES) throw new Refusal("too_large");
  const text = typeof source === "string" ? source : await textOf(source);
  if (!text.trim()) throw new Refusal("empty");
  const data = parsed(text) ?? parsed((await fromText(text)) ?? mended(text));
  if (data === undefined) throw new Refusal(/[{,]\s*["“”]\w+["“”]\s*:/.test(text) ? "broken" : "not_backup");
  if (!isObject(data)) throw new Refusal("not_backup");
  // The first release exported progress alone.
  if ("attempts" in data || "exercises" in data) return { "loba.progress": data };
  if (data.backup !== "loba") throw new Refusal("not_backup");
  if (Number(data.format) > FORMAT) throw new Refusal("newer");
  if (![1, FORMAT].includes(data.format as number) || !isObject(data.records) || data.check !== checkOf(data.records))
    throw new Refusal("altered");
  return data.records;
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON without what a messenger or an editor adds: words around it, line breaks, direction marks and curly quotes. */
function mended(text: string) {
  return text
    .slice(text.indexOf("{"), text.lastIndexOf("}") + 1)
    .replace(/[\r\n\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/\u00a0/g, " ")
    .replace(/[“”„«»]/g, '"');
}

/** An editor may have saved the file again, with a byte order mark or as UTF-16. */
async function textOf(file: Blob) {
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Refusal("unreadable");
  const bytes = new Uint8Array(buffer);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
