// Passes an address, or a few lines of text, on to a chat. Each gives what to show in a `role="status"` element.
import type { ComponentChild } from "preact";
import { t } from "../platform/text";

export async function copyAddress(address = location.href): Promise<ComponentChild> {
  try {
    await navigator.clipboard.writeText(address);
    return t("common.copied");
  } catch {
    return address === location.href ? t("common.copy_by_hand") : byHand(address);
  }
}

/** Offers the device's share sheet; failing that, copies; failing that, shows the text to be copied by hand. */
export async function shareText(text: string): Promise<ComponentChild> {
  try {
    await navigator.share({ text });
    return null;
  } catch (error) {
    // The reader closed the share sheet, or it is open already.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return null;
  }
  try {
    await navigator.clipboard.writeText(text);
    return t("common.share.copied");
  } catch {
    return byHand(text);
  }
}

function byHand(text: string) {
  return (
    <label>
      {t("common.share.by_hand")}
      <textarea readOnly rows={text.split("\n").length + 1} value={text} ref={select} />
    </label>
  );
}

function select(field: HTMLTextAreaElement | null) {
  field?.focus();
  field?.select();
}
