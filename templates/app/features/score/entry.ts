// The dialog in which a round is scored, one hand after another.
import { el, fill, find, findAll, icon } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { writeDraft } from "./draft";
import { tappedHand, typedHand } from "./hands";
import { commit } from "./history";
import { digitKeys, heldCards, rankKeys } from "./keypad";
import { latest } from "./record";
import {
  numberOf,
  roundIn,
  unscoredSeat,
  withChange,
  withHand,
  withRound,
  type Hand,
  type Round,
  type Sheet,
} from "../../domain/score/sheet";
import { MINUS, PLUS, readSum } from "../../domain/score/sums";
import { costOf, pointsOf, pricesFor } from "./tables";
import { attempt, nameOf, scoreOf, sentence } from "./words";

export type EntryDraft = {
  sheet: Sheet;
  /** Its id. */
  round: string;
  seat: number;
  cards: string[];
  /** What was typed over the cards' sum, if anything was. */
  typed: string | null;
  /** Whether the keypad shows digits, not ranks. */
  digits: boolean;
  /** Whether there is anything to save. */
  changed: boolean;
  /** Whether the sheet has been changed since the dialog opened. */
  saved: boolean;
};

export class Entry {
  onSave: () => void;
  onClose: (round: string, seat: number, takeBack: boolean) => void;

  dialog = find("#entry") as HTMLDialogElement;
  field = find("[name=points]", this.dialog) as HTMLInputElement;
  problem = find("#entry-problem");
  undo = el("button", { type: "button", class: "undo" }, icon("erase"));
  /** Ranks, then digits. */
  faces = findAll("[name=face]", this.dialog) as HTMLInputElement[];
  /** Set before the dialog shows. */
  draft = {} as EntryDraft;

  /** @param onClose `takeBack` asks to undo all that was saved. */
  constructor(onSave: () => void, onClose: (round: string, seat: number, takeBack: boolean) => void) {
    this.onSave = onSave;
    this.onClose = onClose;
    find("form", this.dialog).addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(() => this.finish(this.draft.changed || !this.stored ? this.hand() : this.stored));
    });
    find("#went-out").addEventListener("click", () => this.act(() => this.finish({ out: true })));
    find("#entry-clear").addEventListener("click", () => this.act(() => this.clear()));
    find("#entry-cancel").addEventListener("click", () => this.close({ cancel: true }));
    find("#entry-done").addEventListener("click", () => this.act(() => this.done()));
    this.dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.close({ cancel: true });
    });
    this.undo.addEventListener("click", () => this.act(() => this.takeBack()));
    this.field.addEventListener("focus", () => this.field.select());
    // A phone's own number keys may lack a plus, so the field raises the pad's.
    this.field.addEventListener("click", () => this.draft.digits || this.turnKeypad(true));
    this.faces.forEach((radio, face) => radio.addEventListener("input", () => this.turnKeypad(face > 0)));
    this.field.addEventListener("input", () => this.act(() => this.change({ typed: this.field.value })));
  }

  /** The sheet as it is now. If another tab has dropped this round or taken it away, scoring it brings it back. */
  get sheet() {
    const { sheet, round } = this.draft;
    const now = latest(sheet);
    if (roundIn(now, round)) return withChange(now, round, { dropped: false });
    const place = sheet.rounds.findIndex(({ id }) => id === round);
    return withRound(now, sheet.rounds[place], place);
  }

  get round() {
    return roundIn(this.sheet, this.draft.round) as Round;
  }

  get stored() {
    return this.round.hands[this.draft.seat];
  }

  get title() {
    const { sheet } = this;
    return sentence("score.entry.title", { n: numberOf(sheet, this.round), name: nameOf(sheet, this.draft.seat) });
  }

  /** Whether a hand has been entered and not yet saved. */
  get pending() {
    return this.draft.changed && this.field.value.trim() !== "";
  }

  act(action: () => void) {
    attempt(this.problem, action);
  }

  openAt(sheet: Sheet, round: string, seat: number) {
    const hand = roundIn(sheet, round)?.hands[seat];
    const typed = hand && !hand.cards ? number(pointsOf(sheet, hand)).replace("-", MINUS) : null;
    const digits = this.draft.digits ?? false;
    const saved = this.dialog.open && this.draft.saved;
    this.open({ sheet, round, seat, cards: hand?.cards ?? [], typed, digits, changed: false, saved });
  }

  open(draft: EntryDraft) {
    const typing = document.activeElement === this.field;
    this.draft = draft;
    this.act(() => this.draw());
    this.drawKeypad();
    writeDraft({ entry: draft });
    if (!this.dialog.open) this.dialog.showModal();
    // On a phone the focus would only draw the eye from the keypad.
    (typing || matchMedia("(pointer: fine)").matches ? this.field : find("#entry-title")).focus();
    if (document.activeElement === this.field) this.field.select();
    fill(find("#entry-news"), this.title);
  }

  close({ cancel = false } = {}) {
    writeDraft({});
    this.dialog.close();
    this.onClose(this.draft.round, this.draft.seat, cancel && this.draft.saved);
  }

  /** Leaves with what has been entered, even if the round still lacks scores. */
  done() {
    if (this.pending && !this.finish(this.hand(), this.draft.seat)) return;
    this.close();
  }

  change(change: Partial<EntryDraft>) {
    this.draft = { ...this.draft, ...change, changed: true };
    writeDraft({ entry: this.draft });
    this.draw();
  }

  hold(cards: string[]) {
    this.change({ cards, typed: null });
    fill(find("#entry-news"), t("score.entry.count", { cards: cards.length, n: costOf(cards, this.sheet) }));
  }

  tap(key: string) {
    const cards = [...this.draft.cards, key];
    tappedHand(this.sheet, this.round, this.draft.seat, cards);
    this.hold(cards);
  }

  /** A digit or a sign. Only a plus carries on from a score that is already there. */
  type(text: string) {
    const { typed, changed } = this.draft;
    const shown = this.field.value;
    if (text === PLUS && !/\p{Nd}$/u.test(shown)) return;
    const carriesOn = text === PLUS || (changed && typed !== null);
    if (text === MINUS)
      this.change({ typed: shown.startsWith(MINUS) ? shown.slice(1) : MINUS + (carriesOn ? shown : "") });
    else this.change({ typed: (carriesOn ? shown : "") + text });
    this.field.scrollLeft = this.field.scrollWidth;
    fill(find("#entry-news"), this.field.value);
  }

  /** Takes back the last digit or sign; on the cards' face, all that was typed, or else the last card. */
  takeBack() {
    const { cards, typed, digits } = this.draft;
    if (digits) this.change({ typed: this.field.value.slice(0, -1) });
    else this.hold(typed === null ? cards.slice(0, -1) : cards);
  }

  turnKeypad(digits: boolean) {
    this.draft = { ...this.draft, digits };
    writeDraft({ entry: this.draft });
    this.draw();
    this.drawKeypad();
  }

  hand() {
    const { seat, cards, typed } = this.draft;
    return typed === null
      ? tappedHand(this.sheet, this.round, seat, cards)
      : typedHand(this.sheet, this.round, this.field);
  }

  save(hand: Hand | null) {
    const { sheet, round } = this;
    this.draft.saved = commit(withHand(sheet, round, this.draft.seat, hand), numberOf(sheet, round), this.draft.saved);
    this.onSave();
  }

  /**
   * Saves the hand, and moves to another seat: the one asked for, or else the next that lacks a score.
   * @returns False if this took away the score of a player who was marked as out.
   */
  finish(hand: Hand, wanted?: number): boolean {
    const { round, seat } = this.draft;
    const unmarked = this.round.hands.findIndex((other, at) => hand.out && other?.out && at !== seat);
    this.save(hand);
    const next = unmarked >= 0 ? unmarked : (wanted ?? unscoredSeat(this.round, seat));
    if (next === null) this.close();
    else this.openAt(this.sheet, round, next);
    if (unmarked >= 0)
      fill(this.problem, el("span", {}, sentence("score.entry.one_out", { name: nameOf(this.sheet, seat) })));
    return unmarked < 0;
  }

  moveTo(seat: number) {
    if (this.pending) this.finish(this.hand(), seat);
    else this.openAt(this.sheet, this.draft.round, seat);
  }

  clear() {
    this.save(null);
    this.openAt(this.sheet, this.draft.round, this.draft.seat);
  }

  draw() {
    const { cards, typed, digits } = this.draft;
    fill(find("#entry-title"), this.title);
    const value = typed ?? (cards.length ? number(costOf(cards, this.sheet)) : "");
    if (this.field.value !== value) this.field.value = value;
    const sum = value.includes(PLUS) ? readSum(value) : null;
    const isSum = sum !== null && Number.isFinite(sum);
    const told = isSum
      ? t("score.entry.sum", { n: sum })
      : t(digits ? "score.entry.prompt_digits" : "score.entry.prompt");
    const held = typed === null && cards.length ? heldCards(cards) : el("p", { class: isSum && "sum" }, told);
    fill(find(".left-in-hand", this.dialog), held);
    find(".counted", this.dialog).classList.toggle("adding", isSum);
    this.drawSeats();
  }

  /** Also shows what another tab has scored meanwhile. */
  drawSeats() {
    const { sheet, round } = this;
    const { seat } = this.draft;
    const seats = round.hands.map((hand, at) =>
      el(
        "button",
        {
          type: "button",
          "aria-pressed": String(at === seat),
          "data-tap-key": `seat ${at}`,
          onclick: () => this.act(() => this.moveTo(at)),
        },
        nameOf(sheet, at),
        " ",
        el("b", {}, hand ? scoreOf(sheet, hand) : "–"),
      ),
    );
    const bar = find(".seats", this.dialog);
    const focused = [...bar.children].findIndex((child) => child === document.activeElement);
    fill(bar, seats).dataset.players = String(seats.length);
    seats[focused]?.focus();
    const more = unscoredSeat(round, seat) !== null;
    fill(find("#entry-save"), t(more ? "score.entry.next" : "score.entry.save"), more && icon("next"));
    find("#entry-clear").hidden = !this.stored;
    find(".choices", this.dialog).dataset.tapSubject = `${round.id} ${seat}`;
  }

  drawKeypad() {
    const { digits } = this.draft;
    const keys = digits
      ? digitKeys((text) => this.act(() => this.type(text)))
      : rankKeys(pricesFor(this.sheet), (key) => this.act(() => this.tap(key)));
    this.undo.setAttribute("aria-label", t(digits ? "score.entry.erase" : "score.entry.undo"));
    fill(find(".keypad", this.dialog), keys, this.undo);
    this.faces[Number(digits)].checked = true;
  }
}
