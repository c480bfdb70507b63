// Undo and redo, of this tab's own changes. What another tab has changed since then stays.
import { same } from "../../platform/storage/store";
import { recall, remember } from "../../platform/storage/tab-memory";
import { combine } from "../../domain/score/combine";
import { isSheet } from "../../domain/score/record";
import { keep, latest } from "./record";
import type { Sheet } from "../../domain/score/sheet";

/** The number of the round scored; names and rules; or the list of rounds. */
export type Subject = number | "setup" | "rounds";
export type Step = { before: Sheet; after: Sheet; subject: Subject; undone: boolean };
export type Report = { subject: Subject; outcome: "undone" | "redone" | "overtaken" };

const KEY = "loba.score.history";
const MOST_STEPS = 40;

/** Oldest first. Of each game's steps, the undone ones come last. */
let steps: Step[] = [];
try {
  steps = recall(KEY).filter((step: Step) => isSheet(step.before) && isSheet(step.after));
} catch {
  // There is no history yet, or none that can be read.
}

function setSteps(all: Step[]) {
  steps = all.slice(-MOST_STEPS);
  remember(KEY, steps);
}

export function stepToUndo({ id }: Sheet) {
  return steps.filter((step) => step.after.id === id && !step.undone).pop();
}

export function stepToRedo({ id }: Sheet) {
  return steps.find((step) => step.after.id === id && step.undone);
}

/**
 * Saves a change to a game, as a step that can be undone.
 * @param sheet The game as it is to be.
 * @param extend Makes it part of the last step.
 * @returns Whether there is such a step: changes that come to nothing leave none.
 */
export function commit(sheet: Sheet, subject: Subject, extend: boolean = false): boolean {
  const now = latest(sheet);
  const last = extend ? stepToUndo(sheet) : undefined;
  const before = last ? combine(last.after, last.before, now).sheet : now;
  keep(sheet);
  const others = steps.filter((step) => step !== last);
  const changed = !same(before, sheet);
  const standing = others.filter((step) => !(step.undone && step.after.id === sheet.id));
  setSteps(changed ? [...standing, { before, after: sheet, subject, undone: false }] : others);
  return changed;
}

export function undo(sheet: Sheet) {
  const step = stepToUndo(sheet);
  return step && travel(step, step.after, step.before);
}

export function redo(sheet: Sheet) {
  const step = stepToRedo(sheet);
  return step && travel(step, step.before, step.after);
}

function travel(step: Step, from: Sheet, to: Sheet): Report {
  const { sheet, whole } = combine(from, to, latest(from));
  const sound = isSheet(sheet);
  if (sound) keep(sheet);
  step.undone = !step.undone;
  setSteps(steps);
  const done = step.undone ? "undone" : "redone";
  return { subject: step.subject, outcome: sound && whole ? done : "overtaken" };
}
