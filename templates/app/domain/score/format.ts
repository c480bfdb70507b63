// The stored record of score sheets, as docs/stored-data.md describes it: checking and migrating.
import { JOKER, RANKS } from "../cards";
import { checked } from "../house/choice";
import { terms } from "../house/options";
import { replanned } from "./plan";
import {
  FEWEST_PLAYERS,
  LARGEST_DEAL,
  MOST_PLAYERS,
  counted,
  seatsOf,
  type Hand,
  type Round,
  type Sheet,
} from "./sheet";

export type ScoreRecord = { format: number; games: Sheet[]; unreadable: string[] };

export const FORMAT = 3;

const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) > 0;

function isHand({ out, bonus, points, cards, adjust, ...rest }: Hand) {
  const isCards =
    Array.isArray(cards) && cards.length > 0 && cards.every((key) => key === JOKER || RANKS.includes(key));
  return (
    !Object.keys(rest).length &&
    [out, points, cards].filter((each) => each !== undefined).length === 1 &&
    (out === true || isCount(points) || isCards) &&
    (bonus === undefined || (out && isCount(bonus))) &&
    (adjust === undefined || (!out && Number.isSafeInteger(adjust)))
  );
}

const isPlayer = ({ names }: Sheet, player: number) => Number.isInteger(player) && player in names;

function isSeating(sheet: Sheet, seats: number[], fewest: number) {
  const { length } = seats;
  return (
    length >= fewest &&
    length <= MOST_PLAYERS &&
    new Set(seats).size === length &&
    seats.every((one) => isPlayer(sheet, one))
  );
}

function isRound(sheet: Sheet, round: Round) {
  const { id, contract, name, dealt, dropped, hands, seats, dealer } = round;
  return (
    typeof id === "string" &&
    (contract === null ? typeof name === "string" : Object.hasOwn(terms().contracts, contract) && name === null) &&
    isCount(dealt) &&
    dealt <= LARGEST_DEAL &&
    typeof dropped === "boolean" &&
    (seats === undefined || isSeating(sheet, seats, 1)) &&
    (dealer === undefined || isPlayer(sheet, dealer)) &&
    hands.length === sheet.names.length &&
    hands.every((hand, player) => hand === null || (isHand(hand) && seatsOf(sheet, round).includes(player)))
  );
}

/** Takes anything: a wrong shape throws somewhere in here, and is no sheet. */
export function isSheet(sheet: Sheet) {
  try {
    const { id, started, names, firstDealer, rounds, seats, carried, edits } = sheet;
    checked(sheet);
    return (
      typeof id === "string" &&
      Number.isInteger(started) &&
      !Number.isNaN(new Date(started).getTime()) &&
      names.every((name) => typeof name === "string") &&
      isSeating(sheet, seats, FEWEST_PLAYERS) &&
      isPlayer(sheet, firstDealer) &&
      carried.length === names.length &&
      carried.every(Number.isSafeInteger) &&
      edits.constructor === Object &&
      Object.values(edits).every(isCount) &&
      rounds.every((round) => isRound(sheet, round)) &&
      new Set(rounds.map((round) => round.id)).size === rounds.length &&
      counted(sheet).length > 0
    );
  } catch {
    return false;
  }
}

/** Before format 3 nobody came, went or moved. Format 1 had only the rounds of its rules, and their scores in `hands`. */
function migrated({ hands, ...game }: Sheet & { hands?: Round["hands"][] }, format: number): Sheet {
  const sheet = { ...game, seats: [...game.names.keys()], carried: game.names.map(() => 0), edits: {} };
  if (format === 2) return sheet;
  const { rounds } = replanned({ ...sheet, rounds: [] });
  if (!Array.isArray(hands) || hands.length > rounds.length) throw new Error("Not a score sheet");
  return { ...sheet, rounds: rounds.map((round, at) => (at in hands ? { ...round, hands: hands[at] } : round)) };
}

/** Opens a record of any format so far. A damaged sheet is put aside as text. Throws if there is no list of sheets. */
export function openRecord(data: unknown): ScoreRecord {
  const { format, games, unreadable = [] } = data as ScoreRecord;
  if (!Array.isArray(games) || !unreadable.every((text) => typeof text === "string")) throw new Error("No sheets");
  const record: ScoreRecord = { format: FORMAT, games: [], unreadable: [...unreadable] };
  for (const game of games) {
    try {
      const sheet = format < FORMAT ? migrated(game, format) : game;
      if (!isSheet(sheet)) throw new Error("Not a score sheet");
      record.games.push(sheet);
    } catch {
      record.unreadable.push(JSON.stringify({ format, games: [game] }));
    }
  }
  return record;
}
