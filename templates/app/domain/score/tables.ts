// Prices, totals, places and the deal, by the tables of builder/loba_site/exports/score_tables.py.
import { JOKER } from "../cards";
import type { Choice } from "../house/choice";
import { gameOf } from "../house/game";
import { counted, hasScores, openRound, playersOf, seatsOf, type Hand, type Round, type Sheet } from "./sheet";

/** By key of the keypad, and `out` for an empty hand. */
type Prices = Record<string, number>;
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
  /** By contract, melds that make it. */
  examples: Record<string, string[]>;
};

export let tables: Tables;
export const loadTables = (given: Tables) => (tables = given);

const sum = (values: number[]) => values.reduce((all, one) => all + one, 0);
export const packSize = () => sum(Object.values(tables.copies));

/** A sheet asks for its prices once for each hand. */
const priced = new Map<string, Prices>();

export function pricesFor({ rules, options }: Choice): Prices {
  const key = JSON.stringify([rules, options]);
  let prices = priced.get(key);
  if (!prices) {
    const { ace, jack, queen, king, joker, bonus } = gameOf({ rules, options }).figures;
    prices = { ...tables.prices[rules], A: ace, J: jack, Q: queen, K: king, [JOKER]: joker, out: 0 - bonus };
    priced.set(key, prices);
  }
  return prices;
}

export const costOf = (cards: string[], choice: Choice) => sum(cards.map((key) => pricesFor(choice)[key]));

export function pointsOf(sheet: Sheet, hand: Hand | null) {
  if (hand?.out) return hand.bonus ? -hand.bonus : pricesFor(sheet).out;
  return (hand?.points ?? costOf(hand?.cards ?? [], sheet)) + (hand?.adjust ?? 0);
}

export function totalOf(sheet: Sheet, player: number, rounds = counted(sheet)) {
  return sheet.carried[player] + sum(rounds.map(({ hands }) => pointsOf(sheet, hands[player])));
}

/** The cards that one pack leaves for the stock. */
export const stockAfter = (players: number, dealt: number) => packSize() - tables.undealt - players * dealt;

/** How many of a card there can be. A crowded table may have shuffled in any number of packs. */
export function copiesOf(sheet: Sheet, round: Round, key: string) {
  const players = seatsOf(sheet, round).length;
  return players > tables.mostPlayers || stockAfter(players, round.dealt) < 1 ? Infinity : tables.copies[key];
}

/** The least and the most that a hand which is not empty can cost. */
export function costRange(sheet: Sheet, round: Round) {
  const prices = pricesFor(sheet);
  const pack = tables.keys.flatMap((key) => Array(Math.min(copiesOf(sheet, round, key), round.dealt)).fill(key));
  pack.sort((one, other) => prices[other] - prices[one]);
  return { least: costOf(pack.slice(-1), sheet), most: costOf(pack.slice(0, round.dealt), sheet) };
}

/** Everybody, going once round the table from `steps` seats after `player`. */
export function roundFrom(seats: number[], player: number, steps: number) {
  return seats.map((_, at) => seats[(seats.indexOf(player) + steps + at) % seats.length]);
}

/**
 * Who deals a round and who starts it. The deal does not pass for a round that was dropped unplayed. If the last dealer
 * has left, it passes to the next who stayed.
 */
export function dealOf(sheet: Sheet, { id }: Round) {
  const { starts, dealsNext } = tables.seating;
  let last: { dealer: number; seats: number[] } | undefined;
  let named: number | undefined = sheet.firstDealer;
  for (const round of sheet.rounds) {
    named = round.dealer ?? named;
    if (round.id !== id && round.dropped && !hasScores(round)) continue;
    const seats = seatsOf(sheet, round);
    const due = last ? roundFrom(seats.includes(last.dealer) ? seats : last.seats, last.dealer, dealsNext) : [];
    const dealer: number = [named ?? -1, ...due].find((player) => seats.includes(player)) ?? seats[0];
    if (round.id === id) return { dealer, starts: roundFrom(seats, dealer, starts)[0] };
    [last, named] = [{ dealer, seats }, undefined];
  }
  throw new Error(`No round ${id}`);
}

/** Every player with their total after `rounds`, the best first. Whoever is out of the game has no place, and comes last. */
export function ranking(sheet: Sheet, rounds = counted(sheet)) {
  const sign = tables.best === "lowest" ? 1 : -1;
  const racing = seatsOf(sheet, openRound(sheet) ?? counted(sheet).slice(-1)[0]);
  const rows = playersOf(sheet).map((player) => ({ player, total: totalOf(sheet, player, rounds) }));
  rows.sort((one, other) => sign * (one.total - other.total));
  const placed = rows.filter(({ player }) => racing.includes(player));
  const placeOf = (total: number, at: number) =>
    tables.tiesShare ? placed.findIndex((row) => row.total === total) : at;
  return [
    ...placed.map((row, at) => ({ ...row, place: 1 + placeOf(row.total, at) })),
    ...rows.filter((row) => !placed.includes(row)).map((row) => ({ ...row, place: null })),
  ];
}

export const leaders = (sheet: Sheet) => ranking(sheet).flatMap(({ player, place }) => (place === 1 ? [player] : []));
