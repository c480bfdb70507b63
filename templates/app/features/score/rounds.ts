// The dialog in which rounds are added, dropped, brought back and named. Each change is saved as a step to undo.
import { el, fill, find } from "../../ui/dom";
import { isolate, number, readNumber, t } from "../../platform/text";
import { commit } from "./history";
import { dealFor } from "../../domain/score/plan";
import { latest } from "./record";
import {
  LARGEST_DEAL,
  blankRound,
  counted,
  hasScores,
  newId,
  numberOf,
  openRound,
  roundIn,
  withChange,
  withRound,
  type Round,
  type Sheet,
} from "../../domain/score/sheet";
import { Refusal, attempt, plainTitle, requireShort, tidy, titleOf } from "./words";

export class RoundsDialog {
  onSave: () => void;

  dialog = find("#rounds") as HTMLDialogElement;
  form = find("form", this.dialog) as HTMLFormElement;
  contract = find("[name=new_contract]", this.form) as HTMLSelectElement;
  name = find("[name=round_name]", this.form) as HTMLInputElement;
  dealt = find("[name=round_dealt]", this.form) as HTMLInputElement;
  place = find("[name=round_place]", this.form) as HTMLSelectElement;
  problem = find("#rounds-problem");
  /** The game as it was when the dialog opened. */
  #opened = {} as Sheet;

  constructor(onSave: () => void) {
    this.onSave = onSave;
    this.contract.addEventListener("input", () => this.showFields());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(() => this.add());
    });
    find("#rounds-done").addEventListener("click", () => this.dialog.close());
    find("#end-here").addEventListener("click", () => this.endHere());
  }

  get sheet() {
    return latest(this.#opened);
  }

  /** Whatever was told of the last change gives way. */
  act(action: () => void) {
    fill(find("#rounds-news"));
    attempt(this.problem, action);
  }

  open(sheet: Sheet) {
    this.#opened = sheet;
    this.dealt.value = number((openRound(sheet) ?? counted(sheet)[0]).dealt);
    this.place.replaceChildren();
    this.act(() => {});
    this.showFields();
    this.draw();
    this.dialog.showModal();
    find("h2", this.dialog).focus();
    this.dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  showFields() {
    find(".own-round", this.form).hidden = Boolean(this.contract.value);
  }

  save(sheet: Sheet, news: string) {
    commit(sheet, "rounds");
    this.draw();
    fill(find("#rounds-news"), news);
    this.onSave();
  }

  add() {
    const { sheet } = this;
    const contract = this.contract.value;
    const asks = contract ? { contract, dealt: dealFor(sheet, contract) } : this.ownRound();
    const round = blankRound(sheet, newId(), asks);
    const before = sheet.rounds.findIndex(({ id }) => id === this.place.value);
    const longer = withRound(sheet, round, before < 0 ? sheet.rounds.length : before);
    this.name.value = "";
    this.save(longer, t("score.rounds.added", { n: numberOf(longer, round), title: isolate(plainTitle(round)) }));
    document.getElementById(`toggle-${round.id}`)?.scrollIntoView({ block: "nearest" });
    // A second tap is not a second round.
    this.form.dataset.tapSubject = round.id;
  }

  ownRound() {
    const name = this.nameIn(this.name);
    const dealt = readNumber(this.dealt.value);
    if (!dealt || dealt > LARGEST_DEAL) throw new Refusal("dealt", { most: LARGEST_DEAL }, this.dealt);
    return { name, dealt };
  }

  nameIn(field: HTMLInputElement) {
    const name = tidy(field.value);
    if (!name) throw new Refusal("no_name", {}, field);
    requireShort(name, field);
    return name;
  }

  toggle({ id, dropped }: Round) {
    const sheet = withChange(this.sheet, id, { dropped: !dropped });
    const round = roundIn(sheet, id);
    if (!round) return;
    if (!counted(sheet).length) throw new Refusal("last_round");
    const outcome = dropped ? "restored" : hasScores(round) ? "dropped_scored" : "dropped";
    this.save(sheet, t(`score.rounds.${outcome}`, { title: isolate(plainTitle(round)) }));
  }

  /** Drops every round that is not fully scored. */
  endHere() {
    const { sheet } = this;
    const rounds = sheet.rounds.map((round) => (round.hands.includes(null) ? { ...round, dropped: true } : round));
    if (rounds.some((round) => !round.dropped)) this.save({ ...sheet, rounds }, "");
    this.dialog.close();
  }

  /** Also shows what another tab has changed meanwhile. */
  draw() {
    const { sheet } = this;
    const list = find("ul", this.dialog);
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    fill(
      list,
      sheet.rounds.map((round) => this.row(sheet, round)),
    );
    if (focused) document.getElementById(focused)?.focus();
    const places = counted(sheet).filter((round) => !hasScores(round));
    const chosen = this.place.value;
    fill(
      this.place,
      el("option", { value: "" }, t("score.rounds.at_end")),
      places.map((round) =>
        el(
          "option",
          { value: round.id, selected: round.id === chosen },
          t("score.rounds.before", { n: numberOf(sheet, round) }),
        ),
      ),
    );
    find("#end-here").hidden = !openRound(sheet) || counted(sheet).every(({ hands }) => hands.includes(null));
  }

  row(sheet: Sheet, round: Round) {
    const action = round.dropped ? "restore" : "drop";
    const label = t(`score.rounds.${action}`);
    const toggle = {
      type: "button",
      class: "button quiet",
      id: `toggle-${round.id}`,
      "aria-label": t("score.rounds.action", { action: label, title: isolate(plainTitle(round)) }),
      onclick: () => this.act(() => this.toggle(round)),
    };
    return el(
      "li",
      { class: round.dropped && "dropped", "aria-current": round === openRound(sheet) && "step" },
      el("span", { class: "round-number" }, round.dropped ? "–" : number(numberOf(sheet, round))),
      round.contract || round.dropped ? titleOf(round) : this.nameField(round),
      el("button", toggle, label),
    );
  }

  nameField({ id, name }: Round) {
    const field = el("input", {
      id: `name-${id}`,
      value: name,
      dir: "auto",
      autocomplete: "off",
      "aria-label": t("score.rounds.name"),
    });
    // The list is not redrawn: that would take away the button that is being tapped to leave the field.
    field.addEventListener("change", () =>
      this.act(() => {
        commit(withChange(this.sheet, id, { name: this.nameIn(field) }), "rounds");
        this.onSave();
      }),
    );
    return field;
  }
}
