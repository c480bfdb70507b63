// The stored score sheets, as docs/stored-data.md describes them.
// Each change starts from the record as it is now, and touches one game, so that tabs do not undo each other.
import { Store } from "../storage.js";
import { TABLES, badPrice, tableFor } from "./tables.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {{format: number, games: Sheet[]}} ScoreRecord The game on show comes first. */

const FORMAT = 1;

/** @param {any} hand */
function isHand(hand) {
  if (hand === null) return true;
  const isCards = hand.cards?.length > 0 && hand.cards.every((/** @type {any} */ key) => TABLES.keys.includes(key));
  return Object.keys(hand).length === 1 && (hand.out === true || (Number.isInteger(hand.points) && hand.points > 0) || isCards);
}

/**
 * On some wrong shapes this throws, which the store also takes for damage.
 * @param {Sheet} sheet
 */
function isSheet(sheet) {
  const { id, started, names, firstDealer, hands } = sheet;
  const table = tableFor(sheet);
  return (
    typeof id === "string" &&
    Number.isInteger(started) &&
    !Number.isNaN(new Date(started).getTime()) &&
    !badPrice(sheet) &&
    names.every((name) => typeof name === "string") &&
    names.length <= table.mostPlayers &&
    Number.isInteger(firstDealer) &&
    firstDealer in TABLES.seating[names.length] &&
    hands.length <= table.rounds.length &&
    hands.every((round) => round.length === names.length && round.every(isHand))
  );
}

/**
 * @param {any} data
 * @returns {ScoreRecord}
 */
function open(data) {
  if (!data.games.every(isSheet)) throw new Error("Not a score sheet");
  return data;
}

export const store = new Store("loba.score", FORMAT, open);

/** @returns {Sheet[]} */
export function games() {
  return store.read()?.games ?? [];
}

/**
 * The latest state of a game. If another tab has deleted it, this copy is all that is left.
 * @param {Sheet} sheet
 */
export function latest(sheet) {
  return games().find(({ id }) => id === sheet.id) ?? sheet;
}

/**
 * Saves a game in its place. One that has no place yet goes on show.
 * @param {Sheet} sheet
 */
export function keep(sheet) {
  const all = games();
  const place = all.findIndex(({ id }) => id === sheet.id);
  if (place < 0) all.unshift(sheet);
  else all[place] = sheet;
  store.write({ format: FORMAT, games: all });
}

/** @param {Sheet} sheet */
export function putOnShow(sheet) {
  store.write({ format: FORMAT, games: [latest(sheet), ...games().filter(({ id }) => id !== sheet.id)] });
}

/** @param {Sheet} sheet */
export function forget(sheet) {
  store.write({ format: FORMAT, games: games().filter(({ id }) => id !== sheet.id) });
}
