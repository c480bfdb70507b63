// A table's rules in full, for reading: on paper, and before a shared link is accepted.
import { el, fill, find } from "../../../ui/dom";
import { same } from "../../../platform/storage/store";
import { number, t } from "../../../platform/text";
import { fillContracts } from "../contracts";
import { gameOf, inWords } from "../../../domain/house/game";
import { terms } from "../../../domain/house/options";
import { drawPicture, yesValue, type Picture } from "./picture";
import type { Choice } from "../../../domain/house/choice";

/** @param own The reader's. Whatever differs from them is marked. */
export function fillSheet(sheet: HTMLElement, pictures: Record<string, Picture>, choice: Choice, own: Choice) {
  const [game, mine] = [gameOf(choice), gameOf(own)];
  const mark = (differs: boolean) => differs && el("span", { class: "tag" }, t("house.say.differs"));
  fill(find(".name", sheet), inWords(choice));
  fill(find(".differs", sheet), mark(!same(game.rounds, mine.rounds)));
  fillContracts(sheet, game.rounds);

  const asked = Object.entries(pictures).filter(([name]) => !game.idle.includes(name));
  const answers = asked.map(([name, picture]) => {
    const value = game.settings[name];
    const word = value === yesValue(name, picture) ? "yes" : "no";
    const answer = terms().options[name].kind === "switch" ? t(`house.say.${word}`) : number(Number(value));
    return el(
      "li",
      { "data-option": name },
      el("p", {}, t(`house.ask.${name}`), " ", el("b", {}, answer), " ", mark(value !== mine.settings[name])),
      drawPicture(name, picture, game),
    );
  });
  fill(find(".agreed", sheet), answers);
}
