// The button that shares what is on the page.
import { fill } from "./dom.js";
import { t } from "./text.js";

/** @param {HTMLElement} status Is told whether it worked. */
export async function copyAddress(status) {
  try {
    await navigator.clipboard.writeText(location.href);
    fill(status, t("common.copied"));
  } catch {
    fill(status, t("common.copy_by_hand"));
  }
}
