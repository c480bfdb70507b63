// Who plays and where they sit: the form for a new game's players, and for those who come, go or move during one.
import { t } from "../../platform/text";
import type { Choice } from "../house/choice";
import { stamped } from "./copies";
import { replanned } from "./plan";
import { Refusal, readName } from "./refusal";
import { FEWEST_PLAYERS, alike, counted, hasScores, newId, playersOf, seatsOf, withChange, type Sheet } from "./sheet";
import { totalOf } from "./tables";
import { readSum, written } from "./typing";

export type Lineup = {
  /** The game being changed, as it was when the form opened. */
  editing: Sheet | null;
  /** By player, as typed. Also of those who are not seated. */
  names: string[];
  seats: number[];
  /** By player, what was typed over the points that they start with. */
  starts: Record<number, string>;
  /** Null draws lots in a new game, and otherwise lets the deal pass as it would. */
  dealer: number | null;
};

const LARGEST_START = 99_999;

export const plainName = (names: string[], player: number) => names[player] || t("score.player", { n: player + 1 });

/** The first round that has not begun, from which a new seating holds. */
export const nextRound = (sheet: Sheet) => counted(sheet).find((round) => !hasScores(round));

/** A new player takes the last seat. */
export function withNewcomer(lineup: Lineup): Lineup {
  let player = lineup.editing?.names.length ?? 0;
  while (lineup.seats.includes(player)) player++;
  const { names, seats, starts } = lineup;
  const others = Object.fromEntries(Object.entries(starts).filter(([key]) => key !== String(player)));
  return { ...lineup, names: Object.assign([...names], { [player]: "" }), seats: [...seats, player], starts: others };
}

/** The sheet with this seating from now on. A round that has begun keeps its own, but waits for nobody who has left. */
export function reseated(sheet: Sheet, seats: number[]): Sheet {
  const names = Array.from(
    { length: Math.max(sheet.names.length, Math.max(...seats) + 1) },
    (_, at) => sheet.names[at] ?? "",
  );
  const rounds = sheet.rounds.map((round) => {
    const own = seatsOf(sheet, round).filter((player) => round.hands[player] || seats.includes(player));
    const hands = names.map((_, player) => round.hands[player] ?? null);
    return { ...round, hands, seats: hasScores(round) && !alike(own, seats) ? own : undefined };
  });
  return { ...sheet, names, rounds, seats, carried: names.map((_, player) => sheet.carried[player] ?? 0) };
}

/**
 * What to ask of a player who has missed a round; null for any other. One who is `arriving` gives the total to go on
 * from, for which the highest at the table is suggested. One who came earlier may correct the points given then.
 */
export function startOf({ editing, starts }: Lineup, player: number) {
  if (!editing) return null;
  const missed = counted(editing).some((round) => hasScores(round) && !seatsOf(editing, round).includes(player));
  if (!missed && !editing.carried[player]) return null;
  const arriving = !editing.seats.includes(player);
  const totals = [...editing.seats, ...(playersOf(editing).includes(player) ? [player] : [])];
  const suggested = arriving ? Math.max(...totals.map((one) => totalOf(editing, one))) : editing.carried[player];
  return { arriving, text: starts[player] ?? written(suggested) };
}

function withNames(sheet: Sheet, { editing, names: typed }: Lineup): Sheet {
  const names = sheet.names.map((name, player) =>
    (typed[player] ?? name) === (editing?.names[player] ?? name) ? name : readName(typed[player], `name-${player}`),
  );
  const seen = new Set<string>();
  // Those who have left come first, since the form has no field for their names.
  for (const player of [...playersOf(sheet).slice(sheet.seats.length), ...sheet.seats]) {
    const name = plainName(names, player);
    const key = name.normalize().toLowerCase();
    if (seen.has(key)) throw new Refusal("same_name", { name }, `name-${player}`);
    seen.add(key);
  }
  return { ...sheet, names };
}

/** Throws a Refusal. */
export function newSheet(lineup: Lineup, { rules, options }: Choice): Sheet {
  const { seats, dealer } = lineup;
  const firstDealer =
    dealer !== null && seats.includes(dealer) ? dealer : seats[Math.floor(Math.random() * seats.length)];
  const empty = { id: newId(), started: Date.now(), names: [], firstDealer, rules, options, rounds: [] };
  return stamped(replanned(withNames(reseated({ ...empty, seats, carried: [], edits: {} }, seats), lineup)));
}

/** The latest state of a game, with only what the form changed: another tab may have changed the rest. Throws a Refusal. */
export function withLineup(now: Sheet, lineup: Lineup): Sheet {
  const { editing, seats, dealer } = lineup;
  if (seats.length < FEWEST_PLAYERS) throw new Refusal("few_players", { least: FEWEST_PLAYERS });
  const moved = !alike(seats, editing?.seats);
  if (moved && !(alike(now.seats, editing?.seats) && now.names.length === editing?.names.length))
    throw new Refusal("overtaken");
  const sheet = withNames(moved ? reseated(now, seats) : now, lineup);
  const carried = sheet.carried.map((points, player) => {
    const start = seats.includes(player) && startOf(lineup, player);
    if (!start || !(start.arriving || player in lineup.starts)) return points;
    const sums = readSum(start.text);
    if (!sums || Math.max(sums.plus, sums.minus) > LARGEST_START)
      throw new Refusal("start", { most: LARGEST_START }, `start-${player}`);
    return sums.plus - sums.minus - (start.arriving ? totalOf(sheet, player) - points : 0);
  });
  const round = nextRound(sheet);
  if (dealer === null || !round || !sheet.seats.includes(dealer)) return { ...sheet, carried };
  if (!sheet.rounds.some(hasScores) && round.dealer === undefined) return { ...sheet, carried, firstDealer: dealer };
  return withChange({ ...sheet, carried }, round.id, { dealer });
}
