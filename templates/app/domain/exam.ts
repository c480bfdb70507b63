// A sitting of "Test yourself": the test, or a run of "Keep going". engine/loba/generator/exam.py has the stages.
import type { ExamQuestion } from "engine-types";
import { positionName } from "./progress/record";
import type { State } from "./question";

export type Item = ExamQuestion & { state?: State };
/** `at` is the place of the question on show. Past the last, the result is. */
export type Sitting = { isRun: boolean; items: Item[]; at: number };

export const MISSES_IN_A_RUN = 3;

export const nameOf = ({ question }: ExamQuestion) => positionName(question.position);
export const rightIn = ({ items }: Sitting) => items.filter(({ state }) => state?.solved);
export const missedIn = ({ items }: Sitting) => items.filter(({ state }) => state?.missed);

/** Whether the result is due once `at` questions are behind. */
export function isOver(sitting: Sitting, at = sitting.at) {
  const { isRun, items } = sitting;
  if (!isRun) return items.length > 0 && at >= items.length;
  return missedIn({ ...sitting, items: items.slice(0, at) }).length >= MISSES_IN_A_RUN;
}

/** The stage that the next questions come from. `sizes` has the length of each. */
export function stageOf({ isRun, items }: Sitting, sizes: number[]) {
  let [stage, left] = [Number(isRun), items.length];
  while (isRun && stage < sizes.length - 1 && left >= sizes[stage]) left -= sizes[stage++];
  return stage;
}

/**
 * A new deal from the build's deals of one stage. One of them lends its pattern of answers, which keeps the balance,
 * and each place takes any question of that topic and answer: if it can, one that the learner has never met.
 * @returns Undefined if that would repeat a question of this sitting.
 */
export function mixed(
  deals: ExamQuestion[][],
  used: ExamQuestion[],
  isMet: (name: string) => boolean,
  random = Math.random,
) {
  const any = <Each>(list: Each[]) => list[Math.floor(random() * list.length)];
  const taken = new Set(used.map(nameOf));
  const mixes = deals.flatMap((pattern) => {
    const mix = pattern.map(({ legal }, place) => {
      const alike = deals.map((deal) => deal[place]).filter((one) => one.legal === legal && !taken.has(nameOf(one)));
      return any(alike.filter((one) => !isMet(nameOf(one)))) ?? any(alike);
    });
    return mix.every(Boolean) ? [mix] : [];
  });
  const repeats = (mix: ExamQuestion[]) => mix.filter((one) => isMet(nameOf(one))).length;
  const fewest = Math.min(...mixes.map(repeats));
  return any(mixes.filter((mix) => repeats(mix) === fewest)) as ExamQuestion[] | undefined;
}
