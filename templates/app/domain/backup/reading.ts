// Reads a backup from whatever it has become. Nothing stored is touched here. docs/backup.md has the format.
import { type Fields, isObject, parsed } from "../../platform/storage/fields";
import { LARGEST_BYTES, Refusal } from "./refusal";
import { fromText } from "./text";
import { FORMAT, checkOf, type Records } from "./writing";

/** Earlier releases handed out single records, with nothing around them. Each is known by a field. */
const BARE = {
  attempts: "loba.progress",
  exercises: "loba.progress",
  games: "loba.score",
  position: "loba.game",
  options: "loba.house",
};

/**
 * @param source A file, or pasted text.
 * @returns As they were written. Each has yet to be opened by its store.
 */
export async function readBackup(source: Blob | string): Promise<Records> {
  if ((typeof source === "string" ? source.length : source.size) > LARGEST_BYTES) throw new Refusal("too_large");
  const text =
    typeof source === "string" ? source : await source.text().catch(() => Promise.reject(new Refusal("unreadable")));
  if (!text.trim()) throw new Refusal("empty");
  const data = parsed(text) ?? parsed((await fromText(text)) ?? mended(text));
  if (data === undefined) throw new Refusal(/[{,]\s*["“”]\w+["“”]\s*:/.test(text) ? "broken" : "not_backup");
  if (!isObject(data)) throw new Refusal("not_backup");
  try {
    return data.backup === "loba" ? checked(data) : bare(data);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal("altered") : error;
  }
}

function checked({ format, records, check }: Fields) {
  if (Number(format) > FORMAT) throw new Refusal("newer");
  if ((format !== 1 && format !== FORMAT) || !isObject(records) || check !== checkOf(records))
    throw new Refusal("altered");
  return records;
}

function bare(data: Fields) {
  const [, key] = Object.entries(BARE).find(([field]) => field in data) ?? [];
  if (!key || !("format" in data)) throw new Refusal("not_backup");
  checkOf(data); // Throws if it is too deep.
  return { [key]: data };
}

/** JSON without what a messenger or an editor adds: words around it, line breaks, direction marks and curly quotes. */
function mended(text: string) {
  return text
    .slice(text.indexOf("{"), text.lastIndexOf("}") + 1)
    .replace(/[\r\n\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/\u00a0/g, " ")
    .replace(/[“”„«»]/g, '"');
}
