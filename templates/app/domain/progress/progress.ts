// What the learner has done, kept on the device for every language and every open tab.
import { Store } from "../../platform/storage/store";
import { dayOf } from "./history";
import { FORMAT, emptyRecord, historyOf, isWorthKeeping, merge, openRecord, timeAfter, type Progress } from "./record";

export const store = new Store("loba.progress", FORMAT, openRecord, merge, isWorthKeeping);
const listeners: Set<(record: Progress) => void> = new Set();
/** This tab's copy. If another tab writes over it at the same moment, it is merged in again. */
let known = emptyRecord();
/** What the device held when `known` last took it in. */
let takenIn: string | null | undefined;

/** The record as it is now. Do not change it. */
export function progress() {
  // The store may hold what an earlier page of this tab could not save.
  if (takenIn === undefined) {
    takenIn = null;
    known = store.read() ?? known;
  }
  const text = onDevice();
  if (text !== takenIn) known = merge(known, readable((takenIn = text)) ?? known);
  return known;
}

/** Calls `listener` now, and whenever this tab or another changes the record. */
export function onProgress(listener: (record: Progress) => void) {
  listeners.add(listener);
  listener(progress());
}

/** Calls `listener` whenever the learner starts again, in this tab or another. */
export function onReset(listener: () => void) {
  let last = progress().reset;
  listeners.add(({ reset }) => {
    if (reset === last) return;
    last = reset;
    listener();
  });
}

export function solveExercise(id: string) {
  addProgress({ exercises: [id], days: [dayOf()] });
}

/** The solution of an exercise was opened. */
export function helpExercise(id: string) {
  addProgress({ helped: [id], days: [dayOf()] });
}

/** @param length The right answers in a run of "Keep going", so far or in all. The best is kept. */
export function recordRun(length: number) {
  addProgress({ bestRun: length });
}

export function finishLesson(slug: string) {
  addProgress({ lessons: [slug] });
}

export function solvePuzzle(slug: string) {
  addProgress({ solved: [slug], days: [dayOf()] });
}

/** Makes this the lesson to continue from. */
export function visitLesson(slug: string) {
  addProgress({ visited: { lesson: slug, at: timeAfter(progress().visited?.at) } });
}

/**
 * Merges something into the record. Attempts bring their days and totals with them.
 * @returns Whether it reached the device.
 */
export function addProgress(news: Partial<Progress>): boolean {
  const record = progress();
  return keep(
    merge(
      record,
      openRecord({ ...emptyRecord(), ...(news.attempts && historyOf(news.attempts)), ...news, reset: record.reset }),
    ),
  );
}

/** @returns Whether it reached the device. */
export function resetProgress(): boolean {
  return keep(emptyRecord(timeAfter(progress().reset)));
}

function keep(record: Progress) {
  known = record;
  const saved = store.write(record);
  announce();
  return saved;
}

function announce() {
  for (const listener of listeners) listener(known);
}

function readable(text: string | null) {
  try {
    return openRecord(JSON.parse(text ?? ""));
  } catch {
    return null; // The store tells the learner why.
  }
}

/** Not `store.read()`, which hides other tabs' work while this tab has some that it could not save. */
function onDevice() {
  try {
    return store.text();
  } catch {
    return null; // Storage is blocked.
  }
}

function catchUp() {
  const stored = readable(onDevice());
  if (stored && JSON.stringify(stored) !== JSON.stringify(progress())) store.write(known);
  else known = merge(known, store.read() ?? known); // This also brings its notice up to date.
  announce();
}

addEventListener("storage", ({ key, newValue }) => {
  if (key !== store.key && key !== null) return;
  // Clearing the site's data is a reset too. Any other value may be one that this tab has just written over.
  if (newValue === null && !store.trouble) [known, takenIn] = [emptyRecord(), null];
  else known = merge(known, readable(newValue) ?? known);
  catchUp();
});
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
