// Passes a few lines of text on to a chat.
import { el, fill } from "./dom";
import { t } from "../platform/text";

/**
 * Offers the device's share sheet; failing that, copies; failing that, shows the text to be copied by hand.
 * @param status Is told what happened, and holds the text if need be.
 */
export async function shareText(text: string, status: HTMLElement) {
  fill(status);
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    // The reader closed the share sheet, or it is open already.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    fill(status, t("common.share.copied"));
  } catch {
    const field = el("textarea", { readonly: true, rows: text.split("\n").length + 1 }, text);
    fill(status, el("label", {}, t("common.share.by_hand"), field));
    field.focus();
    field.select();
  }
}
