// Records an answer to a puzzle, and words what it did to the learner's standing.
import { RESULTS, fingerprint, type Result as Mark } from "../../domain/progress/history";
import { addProgress, progress } from "../../domain/progress/progress";
import { positionName, timeAfter } from "../../domain/progress/record";
import { MASTERY, levelOf, standingOn, type Scheme } from "../../domain/progress/standing";
import { messages, t } from "../../platform/text";
import type { Result } from "../question/types";
import type { Puzzle } from "./supply";

export function resultOf({ correct, hints }: Result): Mark {
  return correct ? (hints ? "hinted" : "right") : "wrong";
}

/**
 * A position counts once, whichever tab or link shows it again, and however long ago it was answered.
 * @param answer The first since the puzzle was shown.
 * @returns What to tell the learner.
 */
export function credit({ slug, level, rule, question }: Puzzle, answer: Result, scheme: Scheme): string {
  const { attempts: before, answered } = progress();
  const position = positionName(question.position);
  // Format 1 knew a written puzzle by its slug alone.
  const bySlug = slug && before.some((old) => !old.position && old.puzzle === slug);
  if (bySlug || RESULTS.some((result) => answered[result].includes(fingerprint(position))))
    return t("trainer.outcome.repeat");
  const levelBefore = levelOf(before, scheme);
  const result = resultOf(answer);
  const rules = [...new Set([rule ?? question.rules[0], ...question.rules])];
  const at = timeAfter(before.at(-1)?.at);
  addProgress({ attempts: [{ at, puzzle: slug, position, level: level ?? levelBefore, rules, result }] });

  const { attempts } = progress();
  const levelNow = levelOf(attempts, scheme);
  const { status, streak } = standingOn(attempts, rules[0]);
  const news = [];
  if (result === "hinted") news.push(result);
  // A rule outside the scheme is never reviewed or mastered, so nothing is promised of it.
  else if (scheme.rules.includes(rules[0])) {
    if (status !== "mastered") news.push(result);
    else news.push(standingOn(before, rules[0]).status === "mastered" ? "kept_up" : "mastered");
  }
  if (levelNow > levelBefore) news.push("level_up");
  // A rule's name may say little of the skill that its puzzles train.
  const skill = messages()[`trainer.skill.${rules[0]}`] ?? t(`rule.${rules[0]}`);
  const facts = { rule: skill, n: streak, of: MASTERY, level: t(`themes.level.${levelNow}`) };
  return news.map((key) => t(`trainer.outcome.${key}`, facts)).join("\n");
}
