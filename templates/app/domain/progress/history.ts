// The parts of the progress record that outlast its attempts: days, totals, rounds, games, own mistakes, daily fives and deals.
import { type Fields, fieldsOf, isObject } from "../../platform/storage/fields";

export type Result = "right" | "hinted" | "wrong";
/** Whatever the trainer needs to pose it. */
export type OwnPuzzle = { position: Record<string, unknown> } & Record<string, unknown>;
/** The learner's own real choices in a round, and how many of them drew no finding. */
export type Accuracy = { choices: number; clean: number };
export type Round = { id: string; at: number; mistakes: number } & Partial<Accuracy>;
/** The points of the learner and of the strong bot, on the same cards. */
export type DealResult = { at: number; points: number; bot: number };
/** Lists of events are oldest first. */
export type History = {
  /** As `dayOf` writes them. */
  days: string[];
  /** The fingerprint of every position answered. */
  answered: Record<Result, string[]>;
  rounds: Round[];
  games: { id: string; at: number; won: boolean }[];
  mistakes: { id: string; at: number; puzzle: OwnPuzzle; done: boolean }[];
  /** By day and place. */
  daily: Record<string, (Result | null)[]>;
  /** The first result of each day's shared deal, by day. */
  deals: Record<string, DealResult>;
};

/** The best first. */
export const RESULTS: Result[] = ["right", "hinted", "wrong"];
export const LATEST_TIME = 8.64e15;
export const LONGEST_POSITION = 4000;
export const DAILY_PUZZLES = 5;
const MISTAKES_KEPT = 40;

export function emptyHistory(): History {
  return {
    days: [],
    answered: { right: [], hinted: [], wrong: [] },
    rounds: [],
    games: [],
    mistakes: [],
    daily: {},
    deals: {},
  };
}

/** The day on this device's calendar, as 2027-01-31. */
export function dayOf(time = Date.now()) {
  const date = new Date(Math.min(time, Date.UTC(9999, 0)));
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** A short name for a text: its 32-bit FNV-1a hash. Records hold these, so it must never change. */
export function fingerprint(text: string) {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

type Check = (value: unknown) => boolean;

export const isId: Check = (value) => typeof value === "string" && value.length > 0 && value.length <= 200;
export const isWhole: Check = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LATEST_TIME;
export const isResult: Check = (value) => RESULTS.some((result) => result === value);
export const isListOf = (value: unknown, isItem: Check) => Array.isArray(value) && value.every(isItem);
const isDay: Check = (value) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !isNaN(Date.parse(value));
const isByDay = (value: unknown, isItem: Check) =>
  isObject(value) && Object.entries(value).every(([day, item]) => isDay(day) && isItem(item));
const areEvents = (value: unknown, isRest: (event: Fields) => boolean) =>
  isListOf(value, (event) => isObject(event) && isId(event.id) && isWhole(event.at) && isRest(event));
const isRound = ({ mistakes, choices, clean }: Fields) =>
  isWhole(mistakes) &&
  (choices === undefined || (isWhole(choices) && isWhole(clean) && Number(clean) <= Number(choices)));
const isPuzzle: Check = (value) =>
  isObject(fieldsOf(value).position) && JSON.stringify(value).length <= LONGEST_POSITION;
const isFive: Check = (value) =>
  Array.isArray(value) && value.length === DAILY_PUZZLES && value.every((each) => each === null || isResult(each));
const isDeal: Check = (value) =>
  isObject(value) && isWhole(value.at) && [value.points, value.bot].every(Number.isInteger);

/** Whether each field is sound. */
export function checkHistory({ days, answered, rounds, games, mistakes, daily, deals }: Fields) {
  return {
    days: isListOf(days, isDay),
    answered: RESULTS.every((result) => isListOf(fieldsOf(answered)[result], isId)),
    rounds: areEvents(rounds, isRound),
    games: areEvents(games, ({ won }) => typeof won === "boolean"),
    mistakes: areEvents(mistakes, ({ puzzle, done }) => isPuzzle(puzzle) && typeof done === "boolean"),
    daily: isByDay(daily, isFive),
    deals: isByDay(deals, isDeal),
  };
}

/** Of two answers to one puzzle the worse stands, since the other may have come after seeing the solution. */
export function mergeHistories(...copies: History[]): History {
  const results = new Map(
    RESULTS.flatMap((result) => copies.flatMap(({ answered }) => answered[result].map((name) => [name, result]))),
  );
  const { answered, daily, deals } = emptyHistory();
  for (const name of [...results.keys()].sort()) answered[results.get(name) as Result].push(name);

  for (const day of union(copies.map((copy) => Object.keys(copy.daily)))) {
    daily[day] = Array.from({ length: DAILY_PUZZLES }, (_, place) => {
      return RESULTS.filter((result) => copies.some((copy) => copy.daily[day]?.[place] === result)).pop() ?? null;
    });
  }

  for (const day of union(copies.map((copy) => Object.keys(copy.deals)))) {
    const played = copies.flatMap((copy) => copy.deals[day] ?? []);
    [deals[day]] = inOrder(played.map(({ at, points, bot }) => ({ at, points, bot })));
  }

  const rounds = copies
    .flatMap((copy) => copy.rounds)
    .map(({ id, at, mistakes, choices, clean }) => {
      return { id, at, mistakes, ...(choices !== undefined && { choices, clean }) };
    });
  const own = copies.flatMap((copy) => copy.mistakes);
  const done = new Set(own.filter((each) => each.done).map(({ id }) => id));
  const mistakes = inOrder(own.map(({ id, at, puzzle }) => ({ id, at, puzzle, done: done.has(id) })));
  return {
    days: union(copies.map(({ days }) => days)),
    answered,
    rounds: firstOfEach(inOrder(rounds)),
    games: firstOfEach(inOrder(copies.flatMap(({ games }) => games.map(({ id, at, won }) => ({ id, at, won }))))),
    mistakes: firstOfEach(mistakes.reverse()).slice(0, MISTAKES_KEPT).reverse(),
    daily,
    deals,
  };
}

export function union(lists: string[][]) {
  return [...new Set(lists.flat())].sort();
}

/** Each distinct event once, oldest first. Events of the same moment get the same order in every tab. */
export function inOrder<Event extends { at: number }>(events: Event[]) {
  const distinct = new Map(events.map((event) => [JSON.stringify(event), event]));
  return [...distinct]
    .sort(([textA, a], [textB, b]) => a.at - b.at || (textA < textB ? -1 : 1))
    .map(([, event]) => event);
}

function firstOfEach<Event extends { id: string }>(events: Event[]) {
  const seen = new Set();
  return events.filter(({ id }) => !seen.has(id) && seen.add(id));
}
