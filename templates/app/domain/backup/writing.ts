// Writes a backup. docs/backup.md has the format.
import { isObject } from "../../platform/storage/fields";
import { fingerprint } from "../progress/history";

/** By their keys in `localStorage`. One that could not be read is its stored text. */
export type Records = Record<string, unknown>;

export const FORMAT = 2;
/** Deeper than any record goes. */
const DEEPEST = 40;

/** In ASCII alone, so that no change of encoding harms a name, and nothing that reading strips is the backup's own. */
export function writeBackup(records: Records) {
  const json = JSON.stringify({ backup: "loba", format: FORMAT, check: checkOf(records), records });
  return json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Catches damage that still parses. The order of keys and the spelling of accents make no difference to it. */
export function checkOf(records: Records) {
  return fingerprint(canonical(records).normalize());
}

/** JSON with sorted keys. */
export function canonical(value: unknown, depth = 0): string {
  if (depth > DEEPEST) throw new RangeError("Too deep for a record");
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1))}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const fields = keys.sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key], depth + 1)}`);
  return `{${fields}}`;
}
