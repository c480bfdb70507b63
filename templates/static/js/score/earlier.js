// The list of games that were put aside.
import { button, el, fill, find } from "../dom.js";
import { t } from "../text.js";
import { rulesName, standings } from "./board.js";
import { openRound } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

/**
 * @param {Sheet[]} sheets
 * @param {{open: (sheet: Sheet) => void, remove: (sheet: Sheet) => void}} actions
 */
export function drawEarlier(sheets, { open, remove }) {
  const fold = find("#earlier");
  const locale = t("language.locale").replace("_", "-");
  const items = sheets.map((sheet) => {
    const when = new Date(sheet.started).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const about = [when, rulesName(sheet), openRound(sheet) !== null && t("score.earlier.unfinished")];
    return el(
      "li",
      { class: "panel" },
      el("p", { class: "note" }, about.filter(Boolean).join(t("language.comma"))),
      el("p", {}, standings(sheet)),
      el(
        "p",
        { class: "actions" },
        button(t("score.earlier.open"), () => open(sheet)),
        button(t("score.earlier.delete"), () => remove(sheet), "quiet"),
      ),
    );
  });
  fill(find("ul", fold), items);
  fold.hidden = !sheets.length;
}
