// The form for a new game, which also corrects the names and rules of the game in hand.
import { el, fill, find, findAll } from "../../ui/dom";
import { RulesChooser } from "../house/chooser";
import { gameOf, sameGame } from "../../domain/house/game";
import { houseStore, storedRules, tableRules } from "../../domain/house/table-rules";
import { same } from "../../platform/storage/store";
import { t } from "../../platform/text";
import { crowdAdvice } from "./advice";
import { combine } from "../../domain/score/combine";
import { writeDraft } from "./draft";
import { commit } from "./history";
import { replanned } from "../../domain/score/plan";
import { keep, latest } from "./record";
import type { Choice } from "../../domain/house/choice";
import { counted, newId, type Sheet } from "../../domain/score/sheet";
import { Refusal, attempt, nameOf, plainName, requireShort, tidy } from "./words";

export type SetupDraft = {
  /** The game being corrected, as it was when the form opened. */
  editing: Sheet | null;
  players: number;
  /** Also those of seats that are not in use. */
  names: string[];
  /** Null draws lots. */
  dealer: number | null;
  choice: Choice;
  /** The table's stored rules, as they were then. */
  ours: Choice | null;
};

const USUAL_PLAYERS = 4;

export class Setup {
  form = find("#setup") as HTMLFormElement;
  rules = new RulesChooser(this.form);
  counts = findAll("[name=players]", this.form) as HTMLInputElement[];
  names = findAll("[name=name]", this.form) as HTMLInputElement[];
  dealer = find("[name=dealer]", this.form) as HTMLSelectElement;
  problem = find("#setup-problem");
  editing: Sheet | null = null;
  ours = storedRules();

  constructor(onClose: () => void) {
    const close = () => {
      writeDraft({});
      this.form.hidden = true;
      onClose();
    };
    this.form.addEventListener("input", ({ target }) => {
      const draft = this.read();
      if (target !== this.dealer) this.showSeats(draft);
      this.showAdvice();
      writeDraft({ setup: this.read() });
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(this.problem, () => {
        if (this.editing) commit(this.sheet(), "setup");
        else keep(this.sheet());
        close();
      });
    });
    find("#setup-cancel").addEventListener("click", close);
    houseStore.onChange(() => this.followTable());
    // A phone's "next" key is Enter, which would start the game after the first name.
    this.names.forEach((input, seat) =>
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        (seat + 1 < this.read().players ? this.names[seat + 1] : this.dealer).focus();
      }),
    );
  }

  /** Opens the form with the players of `sheet`, if there is one. A new game takes its rules only if the table has stored none. */
  openFrom(sheet: Sheet | undefined, { edit = false }: { edit?: boolean } = {}) {
    const editing = edit && sheet ? sheet : null;
    this.open({
      editing,
      players: sheet?.names.length ?? USUAL_PLAYERS,
      names: sheet?.names ?? [],
      dealer: editing?.firstDealer ?? null,
      choice: editing ?? storedRules() ?? sheet ?? tableRules(),
      ours: storedRules(),
    });
    if (!sheet) return;
    writeDraft({ setup: this.read() });
    find("h2", this.form).focus();
  }

  open(draft: SetupDraft) {
    this.editing = draft.editing;
    this.ours = draft.ours;
    for (const radio of this.counts) radio.checked = Number(radio.value) === draft.players;
    this.names.forEach((input, seat) => (input.value = draft.names[seat] ?? ""));
    this.rules.write(draft.choice);
    this.showSeats(draft);
    find("#count").hidden = Boolean(draft.editing);
    fill(find("h2", this.form), t(draft.editing ? "score.setup.edit" : "score.setup.new"));
    fill(find("#start"), t(draft.editing ? "score.setup.save" : "score.setup.start"));
    this.followTable();
    this.form.hidden = false;
  }

  /** Whoever leaves a new game's form to set the table's rules comes back to those rules. */
  followTable() {
    const ours = storedRules();
    if (ours && !this.editing && !same(ours, this.ours)) this.rules.write(ours);
    this.ours = ours;
    this.showAdvice();
  }

  read(): SetupDraft {
    return {
      editing: this.editing,
      players: Number(this.counts.find((radio) => radio.checked)?.value),
      names: this.names.map((input) => tidy(input.value)),
      dealer: this.dealer.value ? Number(this.dealer.value) : null,
      choice: this.rules.read(),
      ours: this.ours,
    };
  }

  showSeats(draft: SetupDraft) {
    this.names.forEach((input, seat) => input.closest("label")?.toggleAttribute("hidden", seat >= draft.players));
    const seats = Array.from({ length: draft.players }, (_, seat) =>
      el("option", { value: seat, selected: seat === draft.dealer, dir: "auto" }, plainName(draft, seat)),
    );
    fill(this.dealer, !draft.editing && el("option", { value: "" }, t("score.setup.random")), seats);
  }

  /** It also takes away a refusal, which was about the form as it was. */
  showAdvice() {
    const { players, choice } = this.read();
    const rounds = gameOf(choice).rounds.map(({ code, deal }) => ({ contract: code, dealt: deal }));
    attempt(this.problem, () => fill(find("#setup-advice"), crowdAdvice(players, rounds)));
  }

  requireNames(names: string[]) {
    const shown = names.map((_, seat) => plainName({ names }, seat).normalize().toLowerCase());
    for (const [seat, name] of shown.entries()) {
      const field = this.names[seat];
      requireShort(names[seat], field);
      if (shown.indexOf(name) < seat) throw new Refusal("same_name", { name: nameOf({ names }, seat) }, field);
    }
  }

  /** The sheet that the form describes. Throws a Refusal. */
  sheet(): Sheet {
    const draft = this.read();
    const { editing, players, choice } = draft;
    const names = draft.names.slice(0, players);
    this.requireNames(names);
    const fault = this.rules.fault();
    if (fault) throw new Refusal("option", { fault: fault.message }, fault.control);
    const firstDealer = draft.dealer ?? Math.floor(Math.random() * players);
    if (!editing) return replanned({ id: newId(), started: Date.now(), names, firstDealer, ...choice, rounds: [] });
    return corrected(editing, { ...editing, names, firstDealer, ...(sameGame(editing, choice) ? {} : choice) });
  }
}

/** The latest state of a game, with only what this form changed: another tab may have changed the rest. */
function corrected(before: Sheet, after: Sheet): Sheet {
  const now = latest(before);
  const { sheet } = combine(before, now, after);
  if (sameGame(sheet, now)) return sheet;
  const planned = replanned(sheet);
  if (!counted(planned).length) throw new Refusal("no_rounds");
  return planned;
}
