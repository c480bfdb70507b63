// The button that shares what is on the page.
import { fill } from "./dom";
import { t } from "../platform/text";

/** @param status Is told whether it worked. */
export async function copyAddress(status: HTMLElement) {
  try {
    await navigator.clipboard.writeText(location.href);
    fill(status, t("common.copied"));
  } catch {
    fill(status, t("common.copy_by_hand"));
  }
}
