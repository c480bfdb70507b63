// Reads a progress file that a learner has chosen. Nothing is changed here.
import { BadField, FORMAT, openRecord } from "./record.js";

/** An honest file is some tens of kilobytes. */
const LARGEST_BYTES = 1_000_000;

/** @typedef {"unreadable" | "too_large" | "not_json" | "not_progress" | "newer" | "damaged"} Cause */

/**
 * @param {Blob} file
 * @returns {Promise<{record: import("./record.js").Progress} | {cause: Cause, field?: string}>}
 */
export async function readProgress(file) {
  if (file.size > LARGEST_BYTES) return { cause: "too_large" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { cause: "unreadable" };
  let data;
  try {
    data = JSON.parse(decode(new Uint8Array(bytes)));
  } catch {
    return { cause: "not_json" };
  }
  if (!Number.isInteger(data?.format)) return { cause: "not_progress" };
  if (data.format > FORMAT) return { cause: "newer" };
  if (!("attempts" in data || "exercises" in data)) return { cause: "not_progress" };
  try {
    return { record: openRecord(data) };
  } catch (error) {
    if (!(error instanceof BadField)) throw error;
    return { cause: "damaged", field: error.message };
  }
}

/**
 * An editor may have saved the file again, with a byte order mark or as UTF-16.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
