// One game's sheet, and what follows from it alone. Seats count from 0.
import type { Choice } from "../house/choice";

/** Exactly one of `out`, `points` and `cards`. */
export type Hand = {
  out?: true;
  /** For going out, in place of the one that the rules give. */
  bonus?: number;
  points?: number;
  cards?: string[];
};
export type Round = {
  /** Its number in the rules, or a random text if it was added. */
  id: string;
  /** The engine's code. Null if the round has a name of the table's own. */
  contract: string | null;
  name: string | null;
  dealt: number;
  /** It does not count, but keeps its scores. */
  dropped: boolean;
  /** By seat. */
  hands: (Hand | null)[];
};
export type Sheet = {
  id: string;
  /** Milliseconds since 1970. */
  started: number;
  /** In playing order. An empty one is shown as "Player 3". */
  names: string[];
  firstDealer: number;
  rules: string;
  options: Choice["options"];
  rounds: Round[];
};

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
/** In a round of the table's own. */
export const LARGEST_DEAL = 30;

/** The rounds that count. */
export function counted(sheet: Sheet) {
  return sheet.rounds.filter((round) => !round.dropped);
}

export function roundIn(sheet: Sheet, id: string) {
  return sheet.rounds.find((round) => round.id === id);
}

/** A round's number among those that count, or 0 if it is not one of them. */
export function numberOf(sheet: Sheet, { id }: { id: string }) {
  return counted(sheet).findIndex((round) => round.id === id) + 1;
}

export function hasScores(round: Round) {
  return round.hands.some(Boolean);
}

/** The first round that lacks a score. There is none once the game is over. */
export function openRound(sheet: Sheet) {
  return counted(sheet).find((round) => round.hands.includes(null));
}

/** The next seat after this one, going round the table, that lacks a score; null if there is none. */
export function unscoredSeat({ hands }: Round, after: number = -1) {
  const waiting = [...hands.keys()].filter((seat) => !hands[seat] && seat !== after);
  return waiting.find((seat) => seat > after) ?? waiting[0] ?? null;
}

export function withChange(sheet: Sheet, id: string, change: Partial<Round>): Sheet {
  return { ...sheet, rounds: sheet.rounds.map((round) => (round.id === id ? { ...round, ...change } : round)) };
}

/** The sheet with one hand written in, or rubbed out. Marking a player out unmarks any other. */
export function withHand(sheet: Sheet, round: Round, seat: number, hand: Hand | null) {
  const hands = round.hands.map((other, at) => (at === seat ? hand : hand?.out && other?.out ? null : other));
  return withChange(sheet, round.id, { hands });
}

/** @param place Among all the rounds, dropped or not. */
export function withRound(sheet: Sheet, round: Round, place: number): Sheet {
  return { ...sheet, rounds: [...sheet.rounds.slice(0, place), round, ...sheet.rounds.slice(place)] };
}

export function blankRound(
  { names }: { names: string[] },
  id: string,
  { contract = null, name = null, dealt }: { contract?: string | null; name?: string | null; dealt: number },
): Round {
  return { id, contract, name, dealt, dropped: false, hands: names.map(() => null) };
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
