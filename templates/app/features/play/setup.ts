// The form that starts a game.
import { drawVerdict } from "../../ui/old-blocks";
import { el, fill, find, findAll, type Child } from "../../ui/dom";
import { RulesChooser } from "../house/chooser";
import { gameOf } from "../../domain/house/game";
import { storedRules } from "../../domain/house/table-rules";
import { t } from "../../platform/text";
import type { Save } from "./save";

/** It opens on the gentlest start: the first round alone, against one easy bot, by the table's own rules. */
export class Setup {
  form = find("#setup") as HTMLFormElement;
  #rules = new RulesChooser(this.form);
  #round = find("#round") as HTMLSelectElement;
  /** Whether the learner has chosen rules on this page. */
  #hasChosen = false;

  constructor() {
    find("fieldset", this.#rules.element).after(find("#rule-sets"));
    this.#rules.element.addEventListener("input", () => (this.#hasChosen = true));
    this.form.addEventListener("input", () => {
      this.say(null);
      this.#offerWhatApplies(this.#round.value);
    });
    this.#offerWhatApplies("1");
  }

  /** The fields of the request for a new game. */
  read() {
    return {
      ...this.#rules.read(),
      bots: Number(this.#radios("bots").value),
      level: this.#radios("level").value,
      round: this.#round.value ? Number(this.#round.value) : undefined,
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
    };
  }

  /** @param save The game whose set-up to start from. The table's own rules come before its rules. */
  write(save: Save) {
    if (!this.#hasChosen) this.#rules.write(storedRules() ?? save);
    this.#radios("bots").value = String(save.opponents.length);
    this.#radios("level").value = save.opponents[0];
    this.#offerWhatApplies(save.round === save.last_round && !save.scores.length ? String(save.round) : "");
  }

  /** @param message Shown beside the button that deals. */
  say(message: Child) {
    fill(find("#setup-answer"), message);
    for (const control of findAll("[aria-invalid]", this.form)) control.removeAttribute("aria-invalid");
  }

  /** Whether a game can be dealt. If not, it tells why, and leads to the field at fault. */
  check() {
    const fault = this.#rules.fault();
    if (!fault) return true;
    this.say(drawVerdict([{ say: [fault.message] }], "unclear"));
    fault.control.setAttribute("aria-invalid", "true");
    fault.control.focus({ preventScroll: true });
    fault.control.scrollIntoView({ block: "center" });
    return false;
  }

  #radios(name: string) {
    return this.form.elements.namedItem(name) as RadioNodeList;
  }

  /** @param wanted A round's number, or nothing for a whole game. */
  #offerWhatApplies(wanted: string) {
    const { rounds, mostPlayers } = gameOf(this.#rules.read());
    fill(
      this.#round,
      el("option", { value: "" }, t("play.length.whole", { n: rounds.length })),
      rounds.map(({ name }, place) =>
        el("option", { value: place + 1 }, t("play.length.one", { n: place + 1, wanted: name })),
      ),
    );
    this.#round.value = wanted && String(Math.min(Number(wanted), rounds.length));

    const most = mostPlayers - 1;
    if (Number(this.#radios("bots").value) > most) this.#radios("bots").value = String(most);
    const radios = findAll("[name=bots]", this.form);
    for (const radio of radios) radio.toggleAttribute("disabled", Number(radio.getAttribute("value")) > most);
    fill(find("#fewer-seats"), t("play.fewer_seats", { n: mostPlayers })).hidden = most >= radios.length;
  }
}
