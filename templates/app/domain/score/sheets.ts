// The stored sheets as one tab works on them: its game, and the undoing of its own changes.
// Each change starts from the record as it is then, and touches one game, so that tabs do not undo each other.
import { recall, remember } from "../../platform/storage/tab-memory";
import { combine } from "./combine";
import { sameScores, stamped } from "./copies";
import { FORMAT, isSheet, type ScoreRecord } from "./format";
import { scoreStore } from "./record";
import { Refusal } from "./refusal";
import type { Sheet } from "./sheet";

/** The number of the round scored, or what else was changed. */
export type Subject = number | "players" | "rules" | "rounds";
export type Report = { subject: Subject; outcome: "undone" | "redone" | "overtaken" };
type Step = { before: Sheet; after: Sheet; subject: Subject; undone: boolean };

const [SHOWN, HISTORY] = ["loba.score.shown", "loba.score.history"];
const MOST_STEPS = 40;

export class Sheets {
  /** This tab's game. A tab that has none takes the first. */
  sheet: Sheet | undefined;
  earlier: Sheet[] = [];
  unreadable: string[] = [];
  #games = new Map<string, Sheet>();
  #shown = recall(SHOWN) as unknown;
  /** Oldest first. Of each game's steps, the undone ones come last. */
  #steps = [recall(HISTORY) as Step[]].flat().filter((step) => isSheet(step?.before) && isSheet(step.after));

  constructor() {
    this.refresh();
  }

  /** Reads the record. Only this and the changes do, so that drawing costs the same however many games there are. */
  refresh() {
    const { games = [], unreadable = [] } = scoreStore.read() ?? {};
    this.#games = new Map(games.map((sheet) => [sheet.id, sheet]));
    this.sheet = games.find(({ id }) => id === this.#shown) ?? games[0];
    this.earlier = games.filter((other) => other !== this.sheet);
    this.unreadable = unreadable;
    if (this.sheet) remember(SHOWN, (this.#shown = this.sheet.id));
  }

  /** The latest state of a game. If another tab has deleted it, this copy is all that is left. */
  latest(sheet: Sheet) {
    return this.#games.get(sheet.id) ?? sheet;
  }

  /** Starts a game, or opens an earlier one. */
  putOnShow(sheet: Sheet) {
    this.#shown = sheet.id;
    this.#write(({ games }) => ({
      games: [games.find(({ id }) => id === sheet.id) ?? sheet, ...games.filter(({ id }) => id !== sheet.id)],
    }));
  }

  forget(sheet: Sheet) {
    this.#write(({ games }) => ({ games: games.filter(({ id }) => id !== sheet.id) }));
  }

  forgetUnreadable(texts: string[]) {
    this.#write(({ unreadable }) => ({ unreadable: unreadable.filter((text) => !texts.includes(text)) }));
  }

  /**
   * Saves a change to a game as a step that can be undone, or with `extend` as part of the last step on that subject.
   * @returns Whether there is such a step: changes that come to nothing leave none.
   */
  change(sheet: Sheet, subject: Subject, edit: (now: Sheet) => Sheet, extend = false) {
    this.refresh();
    const now = this.latest(sheet);
    const after = edit(now);
    if (!isSheet(after)) throw new Refusal("overtaken");
    const last = extend && this.toUndo?.subject === subject ? this.toUndo : undefined;
    const before = last ? combine(last.after, last.before, now).sheet : now;
    this.#keep(after);
    const others = this.#steps.filter((step) => step !== last);
    const changed = !sameScores(before, after);
    const standing = others.filter((step) => !(step.undone && step.after.id === sheet.id));
    this.#setSteps(changed ? [...standing, { before, after, subject, undone: false }] : others);
    return changed;
  }

  get toUndo() {
    return this.#steps.filter((step) => step.after.id === this.#shown && !step.undone).pop();
  }

  get toRedo() {
    return this.#steps.find((step) => step.after.id === this.#shown && step.undone);
  }

  /** Undoes a step, or redoes one that was undone. What another tab has changed since then stays. */
  travel(step: Step): Report {
    this.refresh();
    const [from, to] = step.undone ? [step.before, step.after] : [step.after, step.before];
    const { sheet, whole } = combine(from, to, this.latest(from));
    this.#keep(sheet);
    step.undone = !step.undone;
    this.#setSteps(this.#steps);
    return { subject: step.subject, outcome: !whole ? "overtaken" : step.undone ? "undone" : "redone" };
  }

  #keep(sheet: Sheet) {
    const known = this.#games.get(sheet.id);
    if (known && sameScores(known, sheet)) return;
    const kept = stamped(sheet);
    this.#shown = sheet.id;
    this.#write(({ games }) => ({
      games: known ? games.map((one) => (one.id === kept.id ? kept : one)) : [kept, ...games],
    }));
  }

  #write(change: (record: ScoreRecord) => Partial<ScoreRecord>) {
    const record = scoreStore.read() ?? { format: FORMAT, games: [], unreadable: [] };
    scoreStore.write({ ...record, ...change(record) });
    this.refresh();
  }

  #setSteps(steps: Step[]) {
    remember(HISTORY, (this.#steps = steps.slice(-MOST_STEPS)));
  }
}
