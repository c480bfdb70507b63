// One game's sheet, and what follows from it alone. docs/stored-data.md describes each field.
// A player is a place in `names`, which stays theirs wherever they sit.
import type { Choice } from "../house/choice";

/** Exactly one of `out`, `points` and `cards`. */
export type Hand = { out?: true; bonus?: number; points?: number; cards?: string[]; adjust?: number };
export type Round = {
  id: string;
  contract: string | null;
  name: string | null;
  dealt: number;
  dropped: boolean;
  hands: (Hand | null)[];
  seats?: number[];
  dealer?: number;
};
export type Sheet = Choice & {
  id: string;
  started: number;
  names: string[];
  firstDealer: number;
  rounds: Round[];
  seats: number[];
  carried: number[];
  edits: Record<string, number>;
};

/** At the table at once. Above the game's own limit, the pad gives advice. */
export const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 8];
/** In a round of the table's own. */
export const LARGEST_DEAL = 30;

/** The rounds that count. */
export const counted = (sheet: Sheet) => sheet.rounds.filter((round) => !round.dropped);
export const roundIn = (sheet: Sheet, id: string) => sheet.rounds.find((round) => round.id === id);
/** A round's number among those that count, or 0 if it is not one of them. */
export const numberOf = (sheet: Sheet, id: string) => counted(sheet).findIndex((round) => round.id === id) + 1;
export const hasScores = (round: Round) => round.hands.some(Boolean);
/** Who plays a round, in playing order. */
export const seatsOf = (sheet: Sheet, round: Round) => round.seats ?? sheet.seats;
export const unscored = (sheet: Sheet, round: Round) => seatsOf(sheet, round).filter((player) => !round.hands[player]);
export const finished = (sheet: Sheet) => counted(sheet).filter((round) => !unscored(sheet, round).length);
/** The first round that lacks a score. There is none once the game is over. */
export const openRound = (sheet: Sheet) => counted(sheet).find((round) => unscored(sheet, round).length);

/** Those at the table, and then those who have played and left. */
export function playersOf({ seats, names, rounds }: Sheet) {
  const left = [...names.keys()].filter((one) => !seats.includes(one) && rounds.some(({ hands }) => hands[one]));
  return [...seats, ...left];
}

export function withChange(sheet: Sheet, id: string, change: Partial<Round>): Sheet {
  return { ...sheet, rounds: sheet.rounds.map((round) => (round.id === id ? { ...round, ...change } : round)) };
}

/** The sheet with one hand written in, or rubbed out. Marking a player out unmarks any other. */
export function withHand(sheet: Sheet, round: Round, player: number, hand: Hand | null) {
  const hands = round.hands.map((other, at) => (at === player ? hand : hand?.out && other?.out ? null : other));
  return withChange(sheet, round.id, { hands });
}

/** `place` is among all the rounds, dropped or not. */
export function withRound(sheet: Sheet, round: Round, place: number): Sheet {
  return { ...sheet, rounds: [...sheet.rounds.slice(0, place), round, ...sheet.rounds.slice(place)] };
}

/** Drops every round that is not fully scored. */
export function ended(sheet: Sheet): Sheet {
  const rounds = sheet.rounds.map((round) => (unscored(sheet, round).length ? { ...round, dropped: true } : round));
  return { ...sheet, rounds };
}

export function blankRound({ names }: Sheet, id: string, asks: Partial<Round> & { dealt: number }): Round {
  const { contract = null, name = null, dealt } = asks;
  return { id, contract, name, dealt, dropped: false, hands: names.map(() => null) };
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Whether two values say the same, whatever the order of their fields. */
export function alike(one: unknown, other: unknown) {
  const sorted = (_: string, value: object | null) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
