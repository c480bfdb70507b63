// Records and reads what a learner's practice adds up to. Each `record…` may be called again for the same thing, to no effect.
import { DAILY_PUZZLES, dayOf, fingerprint, type Accuracy, type OwnPuzzle, type Result } from "./history";
import { addProgress, progress } from "./progress";
import { timeAfter } from "./record";

/** @param id The same in every tab and after a reload, and no other round's. */
export function recordRound(id: string, mistakes: number, accuracy?: Accuracy) {
  const { rounds } = progress();
  if (!has(rounds, id))
    addProgress({ rounds: [{ id, at: timeAfter(rounds.at(-1)?.at), mistakes, ...accuracy }], days: [dayOf()] });
}

export function recordGame(id: string, won: boolean) {
  const { games } = progress();
  if (!has(games, id)) addProgress({ games: [{ id, at: timeAfter(games.at(-1)?.at), won }], days: [dayOf()] });
}

/**
 * Keeps the first result of a day's shared deal.
 * @param day The day of the deal, as 2027-01-31.
 * @param bot The strong bot's points.
 */
export function recordDeal(day: string, points: number, bot: number) {
  if (!progress().deals[day]) addProgress({ deals: { [day]: { at: timeAfter(), points, bot } }, days: [dayOf()] });
}

/** Keeps one of the learner's own mistakes, to come back as a puzzle. */
export function recordMistake(puzzle: OwnPuzzle) {
  const { mistakes } = progress();
  const id = fingerprint(JSON.stringify(puzzle.position));
  if (!has(mistakes, id)) addProgress({ mistakes: [{ id, at: timeAfter(mistakes.at(-1)?.at), puzzle, done: false }] });
}

/** The learner's own mistakes that are not done yet, oldest first. */
export function waitingMistakes(record = progress()) {
  return record.mistakes.filter(({ done }) => !done);
}

export function finishMistake(id: string) {
  addProgress({
    mistakes: progress()
      .mistakes.filter((each) => each.id === id)
      .map((each) => ({ ...each, done: true })),
  });
}

/**
 * @param day The day of the five, as 2027-01-31.
 * @param place From 0.
 */
export function recordDaily(day: string, place: number, result: Result) {
  const results = dailyResults(day);
  if (results[place] === null)
    addProgress({ daily: { [day]: results.map((old, at) => (at === place ? result : old)) } });
}

/** @returns Null for each puzzle that is still open. */
export function dailyResults(day: string, record = progress()): (Result | null)[] {
  return record.daily[day] ?? Array(DAILY_PUZZLES).fill(null);
}

/** Whether the position that `positionName` calls this has ever been answered. */
export function wasAnswered(position: string) {
  const name = fingerprint(position);
  return Object.values(progress().answered).some((names) => names.includes(name));
}

/** How many puzzles have ever been answered, by the first answer. */
export function puzzleTotals({ answered: { right, hinted, wrong } } = progress()) {
  return {
    all: right.length + hinted.length + wrong.length,
    right: right.length,
    hinted: hinted.length,
    wrong: wrong.length,
  };
}

const has = (events: { id: string }[], id: string) => events.some((event) => event.id === id);
