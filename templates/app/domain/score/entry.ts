// A visit to the keypad, in which a round is scored one hand after another. Each hand is saved as it is finished.
import { plainName } from "./lineup";
import { Refusal } from "./refusal";
import {
  numberOf,
  roundIn,
  seatsOf,
  withChange,
  withHand,
  withRound,
  type Hand,
  type Round,
  type Sheet,
} from "./sheet";
import type { Sheets } from "./sheets";
import { roundFrom } from "./tables";
import { handOf, requireHoldable, textOf, typingOf, withCard, type Typing } from "./typing";

export type EntryDraft = Typing & {
  /** As it was when the keypad opened. */
  sheet: Sheet;
  round: string;
  player: number;
  /** Whether the keypad shows digits, not ranks. */
  digits: boolean;
  /** Whether this hand has been touched. */
  changed: boolean;
  /** Whether this visit has changed the sheet. */
  saved: boolean;
};

export function entryAt(sheet: Sheet, { id, hands }: Round, player: number, digits: boolean): EntryDraft {
  return { sheet, round: id, player, digits, changed: false, saved: false, ...typingOf(sheet, hands[player]) };
}

/** Its methods throw a Refusal. */
export class Entry {
  #sheets: Sheets;
  draft: EntryDraft;
  /** Nothing is left to enter. */
  over = false;

  constructor(sheets: Sheets, draft: EntryDraft) {
    this.#sheets = sheets;
    this.draft = draft;
  }

  /** The sheet as it is now. If another tab has dropped this round or taken it away, scoring it brings it back. */
  get sheet() {
    const { sheet, round } = this.draft;
    const now = this.#sheets.latest(sheet);
    if (roundIn(now, round)) return withChange(now, round, { dropped: false });
    const place = sheet.rounds.findIndex(({ id }) => id === round);
    const gone = sheet.rounds[place];
    return withRound(now, { ...gone, hands: now.names.map((_, player) => gone.hands[player] ?? null) }, place);
  }

  get round() {
    return roundIn(this.sheet, this.draft.round) as Round;
  }

  get seats() {
    return seatsOf(this.sheet, this.round);
  }

  /** The next player round the table who lacks a score. */
  get next() {
    const [{ player }, { hands }] = [this.draft, this.round];
    return roundFrom(this.seats, player, 1).find((other) => other !== player && !hands[other]);
  }

  /** Whether a hand has been entered and not yet saved. */
  get pending() {
    return this.draft.changed && textOf(this.sheet, this.draft).trim() !== "";
  }

  type(typing: Typing) {
    this.draft = { ...this.draft, ...typing, changed: true };
  }

  tap(key: string) {
    const typing = withCard(this.draft, key);
    requireHoldable(this.sheet, this.round, this.draft.player, typing.cards);
    this.type(typing);
  }

  /** What has just been entered is carried on from, unless it is `selected` to be typed over. */
  turn(digits: boolean, selected = !this.draft.changed) {
    this.draft = { ...this.draft, digits, selected };
  }

  /** Saves a hand, by default the one entered, and goes on to `wanted`, or else to the next that lacks a score. */
  finish(hand = this.#hand(), wanted?: number) {
    const { player } = this.draft;
    const unmarked = this.round.hands.findIndex((other, at) => hand.out && other?.out && at !== player);
    this.#save(hand);
    const next = unmarked >= 0 ? unmarked : (wanted ?? this.next);
    if (next === undefined) this.over = true;
    else this.#goTo(next);
    if (unmarked >= 0) throw new Refusal("one_out", { name: plainName(this.sheet.names, player) });
  }

  moveTo(player: number) {
    if (this.pending) this.finish(this.#hand(), player);
    else this.#goTo(player);
  }

  /** Leaves with what has been entered, even if the round still lacks scores. */
  done() {
    this.moveTo(this.draft.player);
    this.over = true;
  }

  clear() {
    this.#save(null);
    this.#goTo(this.draft.player);
  }

  #hand(): Hand {
    const { player, changed } = this.draft;
    try {
      return (!changed && this.round.hands[player]) || handOf(this.sheet, this.round, player, this.draft);
    } catch (refusal) {
      this.turn(this.draft.digits, true);
      throw refusal;
    }
  }

  #save(hand: Hand | null) {
    const { sheet, round, player, saved } = this.draft;
    const edit = () => withHand(this.sheet, this.round, player, hand);
    this.draft = { ...this.draft, saved: this.#sheets.change(sheet, numberOf(this.sheet, round), edit, saved) };
  }

  #goTo(player: number) {
    const { digits, saved } = this.draft;
    this.draft = { ...entryAt(this.sheet, this.round, player, digits), saved };
  }
}
