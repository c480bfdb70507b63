// What a learner's answers come to: a level, and for each rule whether it is mastered or due again.
// None of it is stored, so the method can change without a new format.
import { KEPT, type Attempt } from "./record";

/** The levels, easiest first, and the rules to master. */
export type Scheme = { levels: number[]; rules: string[] };
export type RuleStanding = { status: "new" | "learning" | "missed" | "mastered"; streak: number };

/** Right answers in a row that master a rule. */
export const MASTERY = 3;
/** How many other puzzles come before a missed rule returns, by the right answers since the miss. */
const REVIEW_AFTER = [2, 6, 15];
const DAY_MS = 86_400_000;
/** The running score at which the level changes. The top one is the hardest to reach. */
const STEP = { up: 5, toTop: 12, down: -4 };

/** The first answer to each position. A record holds a later one only if it was merged from elsewhere. */
export function counted(attempts: Attempt[]) {
  const seen = new Set();
  return attempts.filter(({ position }) => !position || (!seen.has(position) && seen.add(position)));
}

/** A miss costs twice what a right answer gains, so guessing does not climb. */
export function levelOf(attempts: Attempt[], { levels }: Scheme) {
  let [place, score] = [0, 0];
  for (const { level, result } of counted(attempts).slice(-KEPT.latest)) {
    if (result === "right" && level >= levels[place]) score++;
    if (result === "wrong") score -= level > levels[place] ? 1 : 2;
    if (score >= (place === levels.length - 2 ? STEP.toTop : STEP.up) || score <= STEP.down) {
      place = Math.min(Math.max(place + Math.sign(score), 0), levels.length - 1);
      score = 0;
    }
  }
  return levels[place];
}

/** Only the rule that decides a puzzle counts. An answer with a hint neither lengthens a run nor breaks it. */
export function standingOn(attempts: Attempt[], rule: string): RuleStanding {
  const results = counted(attempts)
    .filter(({ rules }) => rules[0] === rule)
    .map(({ result }) => result);
  const miss = results.lastIndexOf("wrong");
  const streak = results.slice(miss + 1).filter((result) => result === "right").length;
  if (streak >= MASTERY) return { status: "mastered", streak };
  return { status: miss >= 0 ? "missed" : results.length ? "learning" : "new", streak };
}

/** The missed rules whose turn has come, the longest waiting first. After a day, any missed rule's has. */
export function dueRules(recorded: Attempt[], scheme: Scheme, now: number) {
  const attempts = counted(recorded);
  const latest = new Map(attempts.map(({ rules }, place) => [rules[0], place]));
  const due = [...latest].filter(([rule, place]) => {
    if (!scheme.rules.includes(rule)) return false;
    const { status, streak } = standingOn(attempts, rule);
    const waited = attempts.length - 1 - place >= REVIEW_AFTER[streak] || now - attempts[place].at >= DAY_MS;
    return status === "missed" && waited;
  });
  return due.sort(([, one], [, other]) => one - other).map(([rule]) => rule);
}
