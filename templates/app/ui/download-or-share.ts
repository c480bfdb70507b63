// Hands the reader a copy of something: as a file, through the share sheet, or as text.
// Inside a messenger's browser a download fails silently, so a page never says that a file was saved.
import { button, el, fill, icon } from "./dom";
import { isolate, t } from "../platform/text";

export type Copy = {
  /** Of the file, with no ending. */
  name: string;
  /** The file. */
  json: string;
  /** What is pasted. Have it ready: Safari copies and shares only straight after a tap. */
  text: string | Promise<string>;
};

/**
 * The buttons, and under them what came of the last one. `clear` takes that away.
 * @param onHanded Called once the reader may have the copy.
 */
export function handOut(current: () => Copy, onHanded: () => void = () => {}) {
  const news = el("div", { role: "status" });
  const box = el("textarea", {
    class: "raw-text",
    rows: 3,
    dir: "ltr",
    readonly: true,
    hidden: true,
    "aria-label": t("storage.text"),
  });
  box.addEventListener("focus", () => box.select());

  function tell(outcome: string, facts?: Record<string, string>) {
    box.hidden = !outcome.endsWith("copied");
    const look = outcome === "copied" ? "notice is-good" : "notice";
    fill(news, el("p", { class: look, "data-handed": outcome }, t(`storage.handed.${outcome}`, facts)));
    if (outcome !== "not_shared") onHanded();
    (box.hidden ? news : box).scrollIntoView({ block: "nearest" });
  }

  function download() {
    const { name, json } = current();
    const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    el("a", { href, download: `${name}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell("file", { file: isolate(`${name}.json`) });
  }

  async function share() {
    const { name, json, text } = current();
    // Chrome shares text files, but not JSON ones.
    const files = [new File([json], `${name}.txt`, { type: "text/plain" })];
    try {
      await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: await text });
      tell("shared");
    } catch {
      tell("not_shared");
    }
  }

  async function copy() {
    const text = await current().text;
    box.value = text;
    try {
      await navigator.clipboard.writeText(text);
      tell("copied");
    } catch {
      // Android's in-app browsers refuse the clipboard, but may copy a selection.
      box.hidden = false;
      box.focus();
      box.select();
      tell(document.execCommand("copy") ? "copied" : "not_copied");
    }
  }

  const ways = [
    button([icon("export"), t("storage.download")], download),
    "share" in navigator && button([icon("link"), t("storage.share")], share),
    button([icon("copy"), t("storage.copy")], copy),
  ];
  function clear() {
    fill(news);
    box.hidden = true;
  }
  return { element: el("div", { class: "hand-out" }, el("p", { class: "actions" }, ways), news, box), clear };
}
