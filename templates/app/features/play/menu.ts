// The game's menu: its rules, tips, scores and latest turns.
import { el, fill, find } from "../../ui/dom";
import { changesOf, inWords, nameOf, sameGame, startOf } from "../../domain/house/game";
import { storedRules } from "../../domain/house/table-rules";
import { t } from "../../platform/text";
import { drawNotes } from "./scores";
import type { Choice } from "../../domain/house/choice";
import type { Scene } from "./scene";

export class Menu {
  element = find("#game-menu") as HTMLDialogElement;
  #tips = find("#tips") as HTMLInputElement;

  constructor(on: { tips: () => void; steps: () => void; newGame: () => void }) {
    this.#tips.addEventListener("change", on.tips);
    for (const [id, act] of Object.entries({ "#earlier-rounds": on.steps, "#new-game": on.newGame })) {
      find(id).addEventListener("click", () => {
        this.element.close();
        act();
      });
    }
  }

  /** @param choice The game's own rules. */
  open(scene: Scene, choice: Choice) {
    const stored = storedRules();
    const isOurs = stored !== null && sameGame(stored, choice);
    fill(find("#game-menu-title"), scene.title);
    fill(
      find("#menu-rules"),
      el("b", {}, t(isOurs ? "options.ours" : "options.in_force")),
      ` ${inWords(choice)}`,
      stored && !isOurs && el("small", {}, t("play.keeps_rules")),
    );
    fill(find("#menu-notes"), drawNotes(scene));
    this.#tips.checked = Boolean(scene.tips);
    find("#earlier-rounds").hidden = !scene.ended_rounds?.length;
    this.element.showModal();
  }
}

/** What is in force, in few enough words for the table's top line. The menu tells the rest. */
export function briefly(choice: Choice) {
  const name = nameOf(choice);
  return startOf(choice) || !changesOf(choice).length ? name : t("play.with_options", { name });
}
