// The pad's one state, and what its buttons do. Whatever is half filled in outlasts a reload or a language switch.
import type { ComponentChild } from "preact";
import { type Choice, faultOf } from "../../domain/house/choice";
import { sameGame, tidy } from "../../domain/house/game";
import { houseStore, storedRules, tableRules } from "../../domain/house/table-rules";
import { Entry, type EntryDraft, entryAt } from "../../domain/score/entry";
import { isSheet } from "../../domain/score/format";
import { type Lineup, newSheet, withLineup } from "../../domain/score/lineup";
import { replanned } from "../../domain/score/plan";
import { scoreStore } from "../../domain/score/record";
import { Refusal } from "../../domain/score/refusal";
import { alike, counted, numberOf, openRound, type Round, type Sheet } from "../../domain/score/sheet";
import { type Report, Sheets } from "../../domain/score/sheets";
import { FIELD } from "../../domain/score/typing";
import { recall, remember } from "../../platform/storage/tab-memory";
import type { Redraw } from "../../ui/view";

/** `ours` are the table's stored rules, as they were when the form last looked. */
export type Form = Lineup & { choice: Choice; ours: Choice | null };
type Draft = { format: number; form: Form | null; entry?: EntryDraft };

const DRAFT = "loba.score.draft";
const DRAFT_FORMAT = 3;
const USUAL_PLAYERS = 4;
const TOP = "#now";

export const cellId = (sheet: Sheet, round: string, player: number) => `hand-${numberOf(sheet, round) - 1}-${player}`;

export class Pad {
  sheets = new Sheets();
  /** Null until it is touched, when there is no game yet. */
  form: Form | null = null;
  entry: Entry | null = null;
  roundsOpen = false;
  /** The chip's rules as they are being set, which may have a fault; and whether that has made a step to undo. */
  wanted: { choice: Choice; saved: boolean } | null = null;
  /** What came of the last action, and gives way to the next. `scored` is the number of a round just finished. */
  told: { refusal?: Refusal; report?: Report; scored?: number; shared?: ComponentChild; rounds?: string } = {};
  #redraw: Redraw;
  #focus: string | undefined;
  /** The id of the round that was in play when the keypad opened. */
  #inPlay: string | undefined;

  constructor(redraw: Redraw) {
    this.#redraw = redraw;
  }

  start() {
    const follow = () => {
      this.sheets.refresh();
      if (this.entry && !this.entry.seats.includes(this.entry.draft.player)) this.entry = null;
      // Whoever leaves a new game's form to set the table's rules comes back to those rules.
      const ours = storedRules();
      if (this.form && !alike(ours, this.form.ours))
        this.form = { ...this.form, ours, choice: ours ?? this.form.choice };
      this.#redraw();
    };
    scoreStore.onChange(follow);
    houseStore.onChange(follow);
    try {
      const { format, form, entry } = (recall(DRAFT) ?? {}) as Draft;
      if (format === DRAFT_FORMAT) this.form = form;
      if (format === DRAFT_FORMAT && entry && isSheet(entry.sheet)) this.entry = new Entry(this.sheets, entry);
      follow();
    } catch (error) {
      console.warn("The half-filled form could not be put back", error);
      this.form = this.entry = null;
      follow();
    }
  }

  /** Runs an action, and draws what came of it, or why it was refused. */
  act(action: () => unknown) {
    this.told = {};
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.told.refusal = error;
      this.#focus = error.field && `#${CSS.escape(error.field)}`;
    }
    if (this.entry?.over) this.#leaveEntry(this.entry);
    if (this.sheets.toUndo?.subject !== "rules" && this.wanted) this.wanted.saved = false;
    remember(DRAFT, { format: DRAFT_FORMAT, form: this.form, entry: this.entry?.draft });
    const focus = this.#focus;
    this.#focus = undefined;
    this.#redraw(focus);
    if (focus === TOP) scrollTo(0, 0);
  }

  /** A listener that acts. */
  on = (action: () => unknown) => (event?: Event) => {
    if (event?.type === "submit") event.preventDefault();
    this.act(action);
  };

  /** Where the focus goes once this action is drawn. */
  focus(selector = TOP) {
    this.#focus = selector;
  }

  /** A new game has the last one's players, and its rules only if the table has stored none. */
  blankForm(editing: Sheet | null = null): Form {
    const { sheet } = this.sheets;
    const names = editing?.names ?? sheet?.seats.map((player) => sheet.names[player]) ?? Array(USUAL_PLAYERS).fill("");
    const { rules, options } = storedRules() ?? sheet ?? tableRules();
    const seats = editing?.seats ?? [...names.keys()];
    return { editing, names, seats, starts: {}, dealer: null, choice: { rules, options }, ours: storedRules() };
  }

  openForm(editing: Sheet | null) {
    this.form = this.blankForm(editing);
    this.focus("#setup h2");
  }

  submit(form: Form) {
    if (form.editing) this.sheets.change(form.editing, "players", (now) => withLineup(now, form));
    else {
      const fault = faultOf(tidy(form.choice));
      if (fault) return this.focus(`#setup [name=${fault.field}]`);
      this.sheets.putOnShow(newSheet(form, tidy(form.choice)));
    }
    this.showSheet();
  }

  showSheet() {
    this.form = this.wanted = null;
    this.roundsOpen = false;
    this.focus();
  }

  /** What the sheet's chip shows. */
  choiceOf({ rules, options }: Sheet): Choice {
    const choice = this.wanted?.choice;
    return choice && (faultOf(tidy(choice)) || sameGame(choice, { rules, options })) ? choice : { rules, options };
  }

  setRules(sheet: Sheet, choice: Choice) {
    const wanted = (this.wanted = { choice, saved: this.wanted?.saved ?? false });
    if (faultOf(tidy(choice))) return;
    const edit = (now: Sheet) => {
      const planned = sameGame(now, choice) ? now : replanned({ ...now, ...tidy(choice) });
      if (!counted(planned).length) throw new Refusal("no_rounds");
      return planned;
    };
    wanted.saved = this.sheets.change(sheet, "rules", edit, wanted.saved);
  }

  travel(way: "toUndo" | "toRedo") {
    const step = this.sheets[way];
    this.told.report = step && this.sheets.travel(step);
    this.wanted = null;
    if (!this.sheets[way]) this.focus(way === "toUndo" ? "#redo" : "#undo");
  }

  #digits = false;

  score(sheet: Sheet, round: Round, player: number) {
    this.#inPlay = openRound(sheet)?.id;
    this.entry = new Entry(this.sheets, entryAt(sheet, round, player, this.#digits));
    // On a phone the focus would only draw the eye from the keypad.
    this.focus(matchMedia("(pointer: fine)").matches ? `#${FIELD}` : "#entry-title");
  }

  /** Puts back every score that has changed since the keypad opened. */
  cancelEntry(entry: Entry) {
    if (entry.draft.saved) this.travel("toUndo");
    entry.over = true;
  }

  /** A finished round leads up to the next one's contract. A correction leads back to its cell. */
  #leaveEntry({ draft, seats }: Entry) {
    const sheet = this.sheets.latest(draft.sheet);
    const round = counted(sheet).find(({ id }) => id === draft.round);
    const complete = round && !this.told.report && seats.every((player) => round.hands[player]);
    if (complete) this.told.scored = numberOf(sheet, round.id);
    this.focus(!round || (complete && round.id === this.#inPlay) ? TOP : `#${cellId(sheet, round.id, draft.player)}`);
    [this.entry, this.#digits] = [null, draft.digits];
    this.told.refusal = undefined;
  }
}
