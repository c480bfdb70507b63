// Prices hands and passes the deal, by the tables that builder/loba_site/model/score_tables.py asked of the engine.
import { JOKER } from "../../ui/old-cards";
import { find } from "../../ui/dom";
import { gameOf } from "../../domain/house/game";
import type { Choice } from "../../domain/house/choice";
import { counted, hasScores, type Hand, type Round, type Sheet } from "../../domain/score/sheet";

/** By key of the keypad, and `out` for an empty hand. */
export type Prices = Record<string, number>;
export type Tables = {
  /** By rule set, before any option. */
  prices: Record<string, Prices>;
  largestBonus: number;
  /** The keypad: each rank, and the joker. */
  keys: string[];
  copies: Record<string, number>;
  /** The cards that a deal puts neither in a hand nor in the stock. */
  undealt: number;
  /** Whom one pack serves. */
  mostPlayers: number;
  /** In seats from the dealer. */
  seating: { starts: number; dealsNext: number };
  best: "lowest" | "highest";
  tiesShare: boolean;
};

export const TABLES: Tables = JSON.parse(find("#pad").dataset.tables ?? "");

export const PACK_SIZE = Object.values(TABLES.copies).reduce((sum, copies) => sum + copies);

/** A sheet asks for its prices once for each hand. */
const priced: Map<string, Prices> = new Map();

export function pricesFor({ rules, options }: Choice): Prices {
  const key = JSON.stringify([rules, options]);
  let prices = priced.get(key);
  if (!prices) {
    const { ace, jack, queen, king, joker, bonus } = gameOf({ rules, options }).figures;
    prices = { ...TABLES.prices[rules], A: ace, J: jack, Q: queen, K: king, [JOKER]: joker, out: 0 - bonus };
    priced.set(key, prices);
  }
  return prices;
}

export function costOf(cards: string[], choice: Choice) {
  const prices = pricesFor(choice);
  return cards.reduce((sum, key) => sum + prices[key], 0);
}

export function pointsOf(sheet: Sheet, hand: Hand | null) {
  if (hand?.out) return hand.bonus ? -hand.bonus : pricesFor(sheet).out;
  return hand?.points ?? costOf(hand?.cards ?? [], sheet);
}

export function totalsOf(sheet: Sheet) {
  const rounds = counted(sheet);
  return sheet.names.map((_, seat) => rounds.reduce((sum, { hands }) => sum + pointsOf(sheet, hands[seat]), 0));
}

/** The cards that one pack leaves for the stock. */
export function stockAfter(players: number, dealt: number) {
  return PACK_SIZE - TABLES.undealt - players * dealt;
}

/** How many of a card there can be. A crowded table may have shuffled in any number of packs. */
export function copiesOf({ names }: Sheet, { dealt }: Round, key: string) {
  return names.length > TABLES.mostPlayers || stockAfter(names.length, dealt) < 1 ? Infinity : TABLES.copies[key];
}

/** The least and the most that a hand which is not empty can cost. */
export function costRange(sheet: Sheet, round: Round) {
  const { dealt } = round;
  const prices = pricesFor(sheet);
  const pack = TABLES.keys.flatMap((key) => Array(Math.min(copiesOf(sheet, round, key), dealt)).fill(key));
  pack.sort((one, other) => prices[other] - prices[one]);
  return { least: costOf(pack.slice(-1), sheet), most: costOf(pack.slice(0, dealt), sheet) };
}

/** Who deals a round and who starts it. The deal does not pass for a round that was dropped unplayed. */
export function dealOf({ names, firstDealer, rounds }: Sheet, { id }: Round) {
  const earlier = rounds.slice(
    0,
    rounds.findIndex((round) => round.id === id),
  );
  const deals = earlier.filter((round) => !round.dropped || hasScores(round)).length;
  const dealer = (firstDealer + deals * TABLES.seating.dealsNext) % names.length;
  return { dealer, starts: (dealer + TABLES.seating.starts) % names.length };
}

/** Every seat with its total and its place, the best first. */
export function ranking(sheet: Sheet) {
  const sign = TABLES.best === "lowest" ? 1 : -1;
  const seats = totalsOf(sheet).map((total, seat) => ({ seat, total }));
  seats.sort((one, other) => sign * (one.total - other.total));
  return seats.map((row, at) => ({
    ...row,
    place: 1 + (TABLES.tiesShare ? seats.findIndex(({ total }) => total === row.total) : at),
  }));
}

/** The seats that come first. */
export function leaders(sheet: Sheet) {
  return ranking(sheet).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
}
