// The record of a learner's progress, and how two copies of it become one. docs/stored-data.md has the format.
import { type Fields, fieldsOf, isObject } from "../../platform/storage/fields";
import {
  LATEST_TIME,
  LONGEST_POSITION,
  checkHistory,
  dayOf,
  emptyHistory,
  fingerprint,
  inOrder,
  isId,
  isListOf,
  isResult,
  isWhole,
  mergeHistories,
  union,
  type History,
} from "./history";

/** The first answer to one puzzle. */
export type Attempt = {
  /** Milliseconds since 1970. */
  at: number;
  /** The slug of a written puzzle, or null for a generated one. */
  puzzle: string | null;
  /** What `positionName` calls it, or null if format 1 recorded it. */
  position: string | null;
  level: number;
  /** The rules that it practises, the deciding one first. */
  rules: string[];
  result: "right" | "hinted" | "wrong";
};

export type Learning = {
  format: number;
  /** When the learner last started again, or 0. */
  reset: number;
  exercises: string[];
  /** The exercises whose solution was opened. One that is not in `exercises` too is neither praised nor counted. */
  helped: string[];
  /** The most right answers in one run of "Keep going". */
  bestRun: number;
  lessons: string[];
  /** The written puzzles that have been solved, at whichever try. */
  solved: string[];
  visited: { lesson: string; at: number } | null;
  /** Oldest first. */
  attempts: Attempt[];
};

export type Progress = Learning & History;

export const FORMAT = 3;
/** How many attempts are kept: the latest of all, and beyond those the latest that each rule decided. */
export const KEPT = { latest: 200, ofRule: 6 };

export function emptyRecord(reset = 0): Progress {
  return {
    format: FORMAT,
    reset,
    exercises: [],
    helped: [],
    bestRun: 0,
    lessons: [],
    solved: [],
    visited: null,
    attempts: [],
    ...emptyHistory(),
  };
}

/** Whether the learner has done anything. Opening a lesson does not count. */
export function isWorthKeeping(record: Progress) {
  return record.bestRun > 0 || Object.values(record).some((field) => Array.isArray(field) && field.length > 0);
}

/**
 * The same text for a position however it was reached: written, generated, daily or linked.
 * @param position As the engine spells it.
 */
export function positionName({ options, ...fields }: Record<string, unknown>) {
  const named = Object.entries({ ...(options as object | undefined), ...fields });
  return named
    .map(([name, value]) => `${name}=${value}`)
    .sort()
    .join("&");
}

const isIds = (value: unknown) => isListOf(value, isId);
const isAttempt = (value: unknown) =>
  isObject(value) &&
  isWhole(value.at) &&
  (value.puzzle === null || isId(value.puzzle)) &&
  (value.position === null || (typeof value.position === "string" && value.position.length <= LONGEST_POSITION)) &&
  isWhole(value.level) &&
  isIds(value.rules) &&
  isResult(value.result);

/** Format 1 named no positions, and knew a puzzle for solved only by its attempts. */
function fromFormat1(data: Fields): Fields {
  const attempts = Array.isArray(data.attempts) ? data.attempts.map(fieldsOf) : null;
  const solving = (attempts ?? []).filter(({ puzzle, result }) => isId(puzzle) && result !== "wrong");
  return {
    ...data,
    format: 2,
    solved: solving.map(({ puzzle }) => puzzle),
    attempts: attempts?.map((attempt) => ({ ...attempt, position: null })),
  };
}

/**
 * Checks what was read from the device or from a file, and copies the fields of the format out of it.
 * @param read Of this format or an earlier one.
 */
export function openRecord(read: Fields): Progress {
  let data = read.format === 1 ? fromFormat1(read) : read;
  if (data.format === 2) data = { ...emptyHistory(), helped: [], bestRun: 0, ...data, format: 3 };
  const visited = fieldsOf(data.visited);
  const sound = {
    format: data.format === FORMAT,
    reset: isWhole(data.reset),
    exercises: isIds(data.exercises),
    helped: isIds(data.helped),
    bestRun: isWhole(data.bestRun),
    lessons: isIds(data.lessons),
    solved: isIds(data.solved),
    visited: data.visited === null || (isId(visited.lesson) && isWhole(visited.at)),
    attempts: isListOf(data.attempts, isAttempt),
    ...checkHistory(data),
  };
  for (const [field, isSound] of Object.entries(sound))
    if (!isSound) throw new Error(`Progress is damaged in ${field}`);
  const record = data as Progress;
  return merge({ ...emptyRecord(record.reset), ...(read.answered ? {} : historyOf(record.attempts)) }, record);
}

/** The days and the totals that attempts leave behind. */
export function historyOf(attempts: Attempt[]) {
  const { answered } = emptyHistory();
  for (const { at, position, rules, result } of attempts)
    answered[result].push(fingerprint(position ?? `${at} ${rules}`));
  return { answered, days: attempts.map(({ at }) => dayOf(at)) };
}

/**
 * All that either record holds, but nothing from before the later reset. The order of merging makes no
 * difference, and nor does merging twice, so tabs that pass their copies around end up with the same one.
 */
export function merge(one: Progress, other: Progress): Progress {
  if (one.reset !== other.reset) return one.reset > other.reset ? one : other;
  const visits = [one.visited, other.visited].flatMap((visit) => (visit ? { lesson: visit.lesson, at: visit.at } : []));
  const attempts = [...one.attempts, ...other.attempts].map(({ at, puzzle, position, level, rules, result }) => {
    return { at, puzzle, position, level, rules, result };
  });
  return {
    format: FORMAT,
    reset: one.reset,
    exercises: union([one.exercises, other.exercises]),
    helped: union([one.helped, other.helped]),
    bestRun: Math.max(one.bestRun, other.bestRun),
    lessons: union([one.lessons, other.lessons]),
    solved: union([one.solved, other.solved]),
    visited: inOrder(visits).pop() ?? null,
    attempts: stillTelling(inOrder(attempts)),
    ...mergeHistories(one, other),
  };
}

/** A time for something new: now, unless a clock that was ahead has already put later things in the record. */
export function timeAfter(latest: number = 0) {
  return Math.min(Math.max(Date.now(), latest + 1), LATEST_TIME);
}

/** Drops the old attempts that no longer tell anything. A written puzzle keeps its latest of each result. */
function stillTelling(attempts: Attempt[]) {
  const newer = new Map<string, number>();
  function isAmongLatest(group: string, most: number) {
    const before = newer.get(group) ?? 0;
    newer.set(group, before + 1);
    return before < most;
  }
  const isKept = ({ puzzle, rules, result }: Attempt) =>
    [
      isAmongLatest("all", KEPT.latest),
      isAmongLatest(`rule ${rules[0]}`, KEPT.ofRule),
      puzzle !== null && isAmongLatest(`${result} ${puzzle}`, 1),
    ].includes(true);
  return attempts.reverse().filter(isKept).reverse();
}
