// Records an answer to a puzzle, and words what it did to the learner's standing.
import { messages, t } from "../../platform/text";
import type { Result as Mark } from "../progress/history";
import { finishMistake, recordDaily, waitingMistakes, wasAnswered } from "../progress/practice";
import { addProgress, progress, solvePuzzle } from "../progress/progress";
import { historyOf, positionName, timeAfter } from "../progress/record";
import { MASTERY, type Scheme, levelOf, standingOn } from "../progress/standing";
import type { Result } from "../question";
import { type Puzzle, type Table, mayDiffer } from "./puzzle";

/** For each judged answer, and the opening of the solution. Gives what to tell the learner, if there is news. */
export function credit(puzzle: Puzzle, answer: Result, scheme: Scheme, table: Table): string | undefined {
  const { written, daily, mistake } = puzzle;
  // The record calls any help a hint. A wrong answer after a hint is still a miss.
  const mark = answer.solutionSeen || (answer.correct && answer.helped) ? "hinted" : answer.correct ? "right" : "wrong";
  const news = answer.firstTry ? recordAttempt(puzzle, mark, scheme, table) : undefined;
  if (answer.firstTry && daily) recordDaily(daily.day, daily.place, mark);
  if (mark !== "right") return news;
  if (written) solvePuzzle(written.slug);
  if (!mistake || !waitingMistakes().some(({ id }) => id === mistake)) return news;
  finishMistake(mistake);
  return t("trainer.outcome.put_right");
}

/** A position counts once, whichever tab or link shows it again, and however long ago it was answered. */
function recordAttempt(puzzle: Puzzle, result: Mark, scheme: Scheme, table: Table) {
  const before = progress().attempts;
  const { level, question, rule = puzzle.skill } = puzzle;
  const [slug, position] = [puzzle.written?.slug ?? null, positionName(question.position)];
  // Format 1 knew a written puzzle by its slug alone.
  const bySlug = slug && before.some((old) => !old.position && old.puzzle === slug);
  if (bySlug || wasAnswered(position)) return t("trainer.outcome.repeat");

  const rules = [...new Set([rule, ...question.rules])];
  const attempt = { at: timeAfter(before.at(-1)?.at), puzzle: slug, position, level, rules, result };
  if (result === "wrong" && mayDiffer(puzzle, table)) {
    // It joins the totals alone, so it costs no level and is not drilled.
    addProgress(historyOf([attempt]));
    return t("trainer.outcome.other_rules");
  }
  addProgress({ attempts: [attempt] });
  if (result === "hinted") return t("trainer.outcome.hinted");

  const { attempts } = progress();
  const levelNow = levelOf(attempts, scheme);
  if (levelNow > levelOf(before, scheme))
    return t("trainer.outcome.level_up", { level: t(`themes.level.${levelNow}`) });
  // A rule outside the scheme is never reviewed or mastered, so nothing is promised of it.
  if (!scheme.rules.includes(rule)) return undefined;
  const { status, streak } = standingOn(attempts, rule);
  const key = status !== "mastered" ? result : standingOn(before, rule).status === "mastered" ? "kept_up" : "mastered";
  return t(`trainer.outcome.${key}`, { rule: skillName(rule), n: streak, of: MASTERY });
}

/** A rule's name may say little of the skill that its puzzles train. */
export const skillName = (rule: string) => messages()[`trainer.skill.${rule}`] ?? t(`rule.${rule}`);
