// The final standings as text, for a chat.
import { find } from "../../ui/dom";
import { shareText } from "../../ui/old-share-text";
import { isolate, t } from "../../platform/text";
import { counted, type Sheet } from "../../domain/score/sheet";
import { ranking } from "./tables";
import { plainName, rulesName, signed } from "./words";

function standingsText(sheet: Sheet) {
  const locale = t("language.locale").replace("_", "-");
  const date = new Date(sheet.started).toLocaleDateString(locale, { dateStyle: "long" });
  // A chat guesses each line's direction from its first letter, which may be a name's.
  const mark = document.dir === "rtl" ? "\u200f" : "";
  const lines = ranking(sheet).map(({ seat, total, place }) => {
    const facts = { place, name: isolate(plainName(sheet, seat)), points: signed(total) };
    return mark + t("score.share.line", facts);
  });
  const heading = t("score.share.heading", { rules: rulesName(sheet), date });
  return [heading, ...lines, t("score.share.rounds", { n: counted(sheet).length })].join("\n");
}

export async function share(sheet: Sheet) {
  const status = find("#share-news");
  await shareText(standingsText(sheet), status);
  if (status.hasChildNodes()) status.scrollIntoView({ block: "nearest" });
}
