// The stored score sheets, as docs/stored-data.md describes them: checking, migrating and merging. It needs no pad.
import { JOKER, RANKS } from "../cards";
import { checked } from "../house/choice";
import { terms } from "../house/options";
import { Store, same } from "../../platform/storage/store";
import { combine } from "./combine";
import { replanned } from "./plan";
import {
  FEWEST_PLAYERS,
  LARGEST_DEAL,
  MOST_PLAYERS,
  counted,
  newId,
  type Round,
  type Sheet,
} from "./sheet";

/** The game last started or opened comes first. */
export type ScoreRecord = { format: number; games: Sheet[] };

export const FORMAT = 2;

function isCount(value: any) {
  return Number.isSafeInteger(value) && value > 0;
}

function isHand(hand: any) {
  if (hand === null) return true;
  const fields = Object.keys(hand).length;
  if (hand.out === true) return fields === 1 || (fields === 2 && isCount(hand.bonus));
  const isCards = hand.cards?.length > 0 && hand.cards.every((key: any) => [...RANKS, JOKER].includes(key));
  return fields === 1 && (isCount(hand.points) || isCards);
}

function isRound({ id, contract, name, dealt, dropped, hands }: Round, players: number) {
  return (
    typeof id === "string" &&
    (contract === null ? typeof name === "string" : Object.hasOwn(terms().contracts, contract) && name === null) &&
    isCount(dealt) &&
    dealt <= LARGEST_DEAL &&
    typeof dropped === "boolean" &&
    hands.length === players &&
    hands.every(isHand)
  );
}

/** On some wrong shapes this throws, which the store also takes for damage. */
export function isSheet(sheet: Sheet) {
  const { id, started, names, firstDealer, rounds } = sheet;
  return (
    typeof id === "string" &&
    Number.isInteger(started) &&
    !Number.isNaN(new Date(started).getTime()) &&
    Boolean(checked(sheet)) &&
    names.every((name) => typeof name === "string") &&
    names.length >= FEWEST_PLAYERS &&
    names.length <= MOST_PLAYERS &&
    Number.isInteger(firstDealer) &&
    firstDealer in names &&
    rounds.every((round) => isRound(round, names.length)) &&
    new Set(rounds.map((round) => round.id)).size === rounds.length &&
    counted(sheet).length > 0
  );
}

/** Format 1 had no list of rounds: they were the rule set's, and `hands` held the scores by round. */
function fromFormat1({ hands, ...game }: any): Sheet {
  const sheet = replanned({ ...game, rounds: [] });
  if (!Array.isArray(hands) || hands.length > sheet.rounds.length) throw new Error("Not a score sheet");
  return { ...sheet, rounds: sheet.rounds.map((round, at) => (at in hands ? { ...round, hands: hands[at] } : round)) };
}

/** Checks a record of any format so far, and migrates it. Throws if it is damaged. */
export function open(data: any): ScoreRecord {
  const games = data.format === 1 ? data.games.map(fromFormat1) : data.games;
  if (!games.every(isSheet)) throw new Error("Not a score sheet");
  return { format: FORMAT, games };
}

/** Every game of both records. One that was changed in both, in ways that do not go together, is kept twice. */
export function merge(ours: ScoreRecord, theirs: ScoreRecord, base: ScoreRecord | null): ScoreRecord {
  const gameIn: (record: ScoreRecord | null, id: string) => Sheet | undefined = (record, id) =>
    record?.games.find((sheet) => sheet.id === id);
  const ids = new Set([...theirs.games, ...ours.games].map(({ id }) => id));
  const games = [...ids].flatMap((id) => {
    const [was, our, their] = [base, ours, theirs].map((record) => gameIn(record, id));
    if (same(our, was) || same(our, their)) return their ?? [];
    if (same(their, was)) return our ?? [];
    if (!our || !their) return our ?? their ?? [];
    const joined = was && combine(was, our, their);
    return joined?.whole && isSheet(joined.sheet) ? joined.sheet : [their, { ...our, id: newId() }];
  });
  return { format: FORMAT, games };
}

export const scoreStore = new Store("loba.score", FORMAT, open, merge);

export function readSheets() {
  const record = scoreStore.read();
  return record?.games.length ? record : null;
}

/**
 * Two versions of one game are taken to have started from a blank sheet, so that they merge score by score.
 * If their players or rules differ there is no such sheet, and both are kept.
 */
export function addSheets(backup: ScoreRecord) {
  const here = scoreStore.read() ?? { ...backup, games: [] };
  const isHereBut: (ignored: Partial<Sheet>) => (sheet: Sheet) => boolean = (ignored) => {
    const known = new Set(here.games.map((own) => JSON.stringify({ ...own, ...ignored })));
    return (sheet) => known.has(JSON.stringify({ ...sheet, ...ignored }));
  };
  // One that clashed at an earlier restore is here under another id.
  const isHere = isHereBut({ id: "" });
  const games = backup.games.filter((sheet) => !isHere(sheet));
  const blanks = games.filter(isHereBut({ rounds: [] })).map((sheet) => ({ ...sheet, rounds: [] }));
  return scoreStore.write(scoreStore.merge({ ...backup, games }, here, { ...backup, games: blanks }));
}
