// The list of games that were put aside.
import { button, el, fill, find, icon } from "../../ui/dom";
import { t } from "../../platform/text";
import { standings, winnersOf } from "./board";
import { openRound, type Sheet } from "../../domain/score/sheet";
import { rulesName } from "./words";

export function drawEarlier(
  sheets: Sheet[],
  { open, remove }: { open: (sheet: Sheet) => void; remove: (sheet: Sheet) => void },
) {
  const fold = find("#earlier");
  const locale = t("language.locale").replace("_", "-");
  const items = sheets.map((sheet) => {
    const when = new Date(sheet.started).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const over = !openRound(sheet);
    const about = [when, rulesName(sheet), !over && t("score.earlier.unfinished")];
    return el(
      "li",
      { class: "panel", "data-tap-subject": sheet.id },
      el("p", { class: "note" }, about.filter(Boolean).join(t("language.comma"))),
      over && el("p", { class: "winner" }, icon("crown"), el("span", {}, winnersOf(sheet, "earlier"))),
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
