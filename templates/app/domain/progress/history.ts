// The parts of the progress record that outlast its attempts: days, totals, rounds, games, own mistakes and daily fives.

export type Result = "right" | "hinted" | "wrong";
/** Whatever the trainer needs to pose it. */
export type OwnPuzzle = { position: Record<string, unknown> } & Record<string, any>;
/** Lists of events are oldest first. */
export type History = {
  /** As `dayOf` writes them. */
  days: string[];
  /** The fingerprint of every position answered. */
  answered: Record<Result, string[]>;
  rounds: { id: string; at: number; mistakes: number }[];
  games: { id: string; at: number; won: boolean }[];
  mistakes: { id: string; at: number; puzzle: OwnPuzzle; done: boolean }[];
  /** By day and place. */
  daily: Record<string, (Result | null)[]>;
};

/** The best first. */
export const RESULTS: Result[] = ["right", "hinted", "wrong"];
export const LATEST_TIME = 8.64e15;
export const LONGEST_POSITION = 4000;
export const DAILY_PUZZLES = 5;
const MISTAKES_KEPT = 40;

export function emptyHistory(): History {
  return { days: [], answered: { right: [], hinted: [], wrong: [] }, rounds: [], games: [], mistakes: [], daily: {} };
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

export const isId: (value: unknown) => boolean = (value) =>
  typeof value === "string" && value.length > 0 && value.length <= 200;
export const isWhole: (value: any) => boolean = (value) =>
  Number.isInteger(value) && value >= 0 && value <= LATEST_TIME;
export const isListOf: (value: unknown, isItem: (item: any) => boolean) => boolean = (value, isItem) =>
  Array.isArray(value) && value.every(isItem);
const isObject: (value: any) => boolean = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isDay: (value: any) => boolean = (value) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !isNaN(Date.parse(value));
const isEvent: (value: any) => boolean = (value) => isId(value?.id) && isWhole(value.at);
const isPuzzle: (value: any) => boolean = (value) =>
  isObject(value?.position) && JSON.stringify(value).length <= LONGEST_POSITION;
const isFive: (value: any) => boolean = (value) =>
  isListOf(value, (each) => each === null || RESULTS.includes(each)) && value.length === DAILY_PUZZLES;

/** Whether each field is sound. */
export function checkHistory({ days, answered, rounds, games, mistakes, daily }: any) {
  return {
    days: isListOf(days, isDay),
    answered: RESULTS.every((result) => isListOf(answered?.[result], isId)),
    rounds: isListOf(rounds, (round) => isEvent(round) && isWhole(round.mistakes)),
    games: isListOf(games, (game) => isEvent(game) && typeof game.won === "boolean"),
    mistakes: isListOf(mistakes, (own) => isEvent(own) && isPuzzle(own.puzzle) && typeof own.done === "boolean"),
    daily: isObject(daily) && Object.entries(daily).every(([day, results]) => isDay(day) && isFive(results)),
  };
}

/** Of two answers to one puzzle the worse stands, since the other may have come after seeing the solution. */
export function mergeHistories(...copies: History[]): History {
  const results = new Map(
    RESULTS.flatMap((result) => copies.flatMap(({ answered }) => answered[result].map((name) => [name, result]))),
  );
  const { answered, daily } = emptyHistory();
  for (const name of [...results.keys()].sort()) answered[results.get(name) as Result].push(name);

  for (const day of union(copies.map((copy) => Object.keys(copy.daily)))) {
    daily[day] = Array.from({ length: DAILY_PUZZLES }, (_, place) => {
      return RESULTS.filter((result) => copies.some((copy) => copy.daily[day]?.[place] === result)).pop() ?? null;
    });
  }

  const own = copies.flatMap((copy) => copy.mistakes);
  const done = new Set(own.filter((each) => each.done).map(({ id }) => id));
  const mistakes = inOrder(own.map(({ id, at, puzzle }) => ({ id, at, puzzle, done: done.has(id) })));
  return {
    days: union(copies.map(({ days }) => days)),
    answered,
    rounds: firstOfEach(
      inOrder(copies.flatMap(({ rounds }) => rounds.map(({ id, at, mistakes }) => ({ id, at, mistakes })))),
    ),
    games: firstOfEach(inOrder(copies.flatMap(({ games }) => games.map(({ id, at, won }) => ({ id, at, won }))))),
    mistakes: firstOfEach(mistakes.reverse()).slice(0, MISTAKES_KEPT).reverse(),
    daily,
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
