// Which puzzle should come next. docs/trainer.md gives the order in words.
import { dueRules, levelOf, type Scheme } from "../../domain/progress/standing";
import { needsEngine } from "../question/judge";
import { kindsInTurn } from "../../domain/trainer/mixing";
import type { Written } from "./bank";
import type { Filters } from "./filters";
import type { History } from "../../domain/progress/history";
import type { Attempt } from "../../domain/progress/record";

export type Mistake = History["mistakes"][number];
/** `plain` keeps to `rules` alone, with no house option. */
export type Wish = Omit<Filters, "fresh"> & { plain?: boolean };
export type Source = { written: Written } | { wish: Wish } | { mistake: Mistake };
export type Candidate = Source & { review: boolean };
export type Met = { puzzle: string | null; position: string | null; level: number | null; mistake?: string };

export type Situation = {
  /** Empty if the learner wants no written puzzle. */
  bank: Written[];
  attempts: Attempt[];
  /** The learner's own, from play, that are not put right yet. */
  mistakes: Mistake[];
  /** The rule set of the learner's table. */
  table: string;
  scheme: Scheme;
  kinds: string[];
  filters: Filters;
  /** What this page has shown, answered or not, the latest last. */
  shown: Met[];
  engineReady: boolean;
  reviews: "none" | "some" | "only";
  now: number;
};

/** The best choice first. The engine may have nothing for a wish, and then the next will do. */
export function* candidates(situation: Situation): Generator<Candidate> {
  const asked = wishOf(situation.filters);
  if (situation.reviews === "some" && !asked.rule) yield* reviews(situation);
  for (const wish of widening(situation, asked)) {
    const { atLevel, wishes, unseen, seen } = sources(situation, wish);
    const rest = situation.engineReady ? [atLevel, wishes, unseen, seen] : [atLevel, unseen, wishes, seen];
    yield* [...mixed(situation, wish), ...rest.flat()].map((source) => ({ ...source, review: false }));
  }
}

/** The learner's own mistakes, and then the missed rules that are due. */
export function reviews(situation: Situation): Candidate[] {
  const { attempts, mistakes, scheme, shown, engineReady, now } = situation;
  const asked = wishOf(situation.filters);
  const unshown = mistakes.filter(({ id }) => !shown.some(({ mistake }) => mistake === id));
  const own = isNarrow(situation.filters) ? [] : unshown.map((mistake) => ({ mistake }));
  const due = dueRules(attempts, scheme, now).map((rule) => {
    return widening(situation, { ...asked, rule }).map((wish) => sources(situation, wish));
  });
  const all: Source[] = [...own, ...due.flat().flatMap(({ atLevel, wishes }) => [...atLevel, ...wishes])];
  const atOnce = due.flatMap(([{ atLevel, others }]) => [...atLevel, ...others]);
  // A review is worth a wait for the engine only to a learner who has asked for reviews.
  const ready = engineReady ? all : [...atOnce, ...(situation.reviews === "only" ? all : [])];
  return ready.map((source) => ({ ...source, review: true }));
}

/**
 * The wish under the table's rules and then, if it may have nothing there, under any.
 * A theme, kind or rule that belongs to other rule sets alone asks for those.
 */
function widening({ bank, table }: Situation, wish: Wish): Wish[] {
  if (wish.rules) return [wish];
  const atTable = { ...wish, rules: table, plain: true };
  const { theme, kind, rule } = wish;
  if (!(theme || kind || rule)) return [atTable];
  const onSubject = bank.filter((puzzle) => fits(puzzle, { theme, kind, rule }));
  return onSubject.length && !onSubject.some(({ suits }) => suits.includes(table)) ? [wish] : [atTable, wish];
}

/** A puzzle at the learner's level of each kind in turn. Under a filter, every written one comes before a generated one. */
function mixed(situation: Situation, wish: Wish): Source[] {
  const { attempts, scheme, kinds, engineReady } = situation;
  const met = metSoFar(situation);
  const aim = wish.level ?? levelOf(attempts, scheme);
  // Few kinds reach the top level, so every other puzzle there may be of the level below.
  const eases = !wish.level && aim === scheme.levels.at(-1) && met.at(-1)?.level === aim;
  const levels = eases ? scheme.levels.slice(-2).reverse() : [aim];
  const inTurn = wish.kind ? [wish.kind] : kindsInTurn(kinds, met);
  const each = inTurn.flatMap((kind) => levels.map((level) => sources(situation, { ...wish, kind, level })));
  const written = each.flatMap(({ atLevel }) => atLevel);
  if (!engineReady) return written;
  return [
    ...(isNarrow(situation.filters) ? written : []),
    ...each.flatMap(({ atLevel, wishes }) => [...atLevel, ...wishes]),
  ];
}

function sources(situation: Situation, wish: Wish) {
  const { bank, attempts, scheme, engineReady } = situation;
  const aim = wish.level ?? levelOf(attempts, scheme);
  const nearerFirst: (one: number, other: number) => number = (one, other) =>
    Math.abs(one - aim) - Math.abs(other - aim) || one - other;
  const lastSeen = new Map(metSoFar(situation).map(({ puzzle }, place) => [puzzle, place]));
  const needsNoWait: (puzzle: Written) => boolean = ({ question }) => engineReady || !needsEngine(question);
  const namesTheRules: (puzzle: Written) => boolean = ({ ruleSets }) => ruleSets.some((name) => name === wish.rules);

  const fitting = bank.filter((puzzle) => fits(puzzle, wish));
  const unseen = fitting
    .filter(({ slug }) => !lastSeen.has(slug))
    .sort((one, other) => Number(namesTheRules(other)) - Number(namesTheRules(one)))
    .sort((one, other) => Number(needsNoWait(other)) - Number(needsNoWait(one)) || nearerFirst(one.level, other.level));
  const seen = fitting
    .filter(({ slug }) => lastSeen.has(slug))
    .sort((one, other) => Number(lastSeen.get(one.slug)) - Number(lastSeen.get(other.slug)));
  const first: (puzzles: Written[]) => { written: Written }[] = (puzzles) =>
    puzzles.slice(0, 1).map((written) => ({ written }));
  const levels = wish.level ? [aim] : [...scheme.levels].sort(nearerFirst);
  return {
    atLevel: first(unseen.filter((puzzle) => puzzle.level === aim && needsNoWait(puzzle))),
    unseen: first(unseen),
    seen: first(seen),
    // A puzzle that has been answered would not count again, so it is no review.
    others: first(unseen.filter(needsNoWait)),
    wishes: levels.map((level) => ({ wish: { ...wish, level } })),
  };
}

/** @returns The latest last. */
function metSoFar({ attempts, shown }: Situation): Met[] {
  const here = new Set(shown.map(({ position }) => position));
  return [...attempts.filter(({ position }) => !here.has(position)), ...shown];
}

const wishOf: (filters: Filters) => Wish = ({ theme, level, rules, kind, rule }) => ({
  theme,
  level,
  rules,
  kind,
  rule,
});

function isNarrow(filters: Filters) {
  return Object.values(filters).some(Boolean);
}

function fits({ theme, level, ruleSets, suits, question }: Written, wish: Wish) {
  const rules = wish.plain ? suits : ruleSets;
  const has = { theme: [theme], level: [level], rules, kind: [question.position.kind], rule: [question.rules[0]] };
  return Object.entries(has).every(([name, values]) => {
    const wanted = wish[name as keyof Wish];
    return wanted === undefined || values.some((value) => value === wanted);
  });
}
