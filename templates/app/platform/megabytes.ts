// How the engine and the offline copy tell the size of a download.
import { number, t } from "./text";

/** To one decimal place, rounded up so that a little is never nothing. */
export function megabytes(bytes: number) {
  const tenths = Math.ceil(bytes / 1e5);
  return number(Math.floor(tenths / 10)) + t("status.decimal_mark") + number(tenths % 10);
}
