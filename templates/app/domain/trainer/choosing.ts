// Which puzzle should come next. docs/trainer.md gives the order in words.
import type { History } from "../progress/history";
import type { Attempt } from "../progress/record";
import { type Scheme, dueRules, levelOf, standingOn } from "../progress/standing";
import { needsEngine } from "../question";
import { type Filters, matches, queryOf } from "./filters";
import { kindOf, kindsInTurn } from "./mixing";
import type { Fit, Table, Written } from "./puzzle";

export type Mistake = History["mistakes"][number];
/** `plain` keeps to the table's rules. */
export type Wish = Omit<Filters, "fresh"> & { plain?: boolean };
type Source = { written: Written } | { wish: Wish } | { mistake: Mistake };
/** `mustHold` marks a written one that is to be served only if it holds at the table. */
export type Candidate = Source & { review: boolean; mustHold?: boolean };
export type Met = { puzzle: string | null; position: string | null; level: number; mistake?: string };

export type Situation = {
  /** Empty if the learner wants no written puzzle. */
  bank: Written[];
  attempts: Attempt[];
  /** The learner's own, from play, that are not put right yet. */
  mistakes: Mistake[];
  table: Table;
  /** As far as it is known. */
  fitOf: (puzzle: Written) => Fit | undefined;
  scheme: Scheme;
  kinds: string[];
  filters: Filters;
  /** What this page has shown, answered or not, the latest last. */
  shown: Met[];
  engineReady: boolean;
  reviews: "none" | "some" | "only";
  now: number;
};

/** These count for one rule, but neither is practice for the other. */
const DECISIONS = ["discard", "draw"];

/** The best choice first. The engine may have nothing for a wish, and then the next will do. */
export function* candidates(situation: Situation): Generator<Candidate> {
  const { theme, level, rules, kind, rule } = situation.filters;
  const asked = { theme, level, rules, kind, rule };
  if (situation.reviews !== "none" && !rule) yield* reviews(situation, asked);
  if (situation.reviews === "only") return;
  for (const wish of widening(situation, asked)) {
    const { atLevel, wishes, unseen, seen } = sources(situation, wish);
    const rest = situation.engineReady ? [atLevel, wishes, unseen, seen] : [atLevel, unseen, wishes, seen];
    yield* [...mixed(situation, wish), ...rest.flat()].map((source) => ({ ...source, review: false }));
  }
}

/** The learner's own mistakes, and then the missed rules that are due. */
function reviews(situation: Situation, asked: Wish): Candidate[] {
  const { attempts, mistakes, scheme, shown, engineReady, table, now } = situation;
  const isAskedFor = situation.reviews === "only";
  const unshown = mistakes.filter(({ id }) => !shown.some(({ mistake }) => mistake === id));
  const own = queryOf(situation.filters) ? [] : unshown.map((mistake) => ({ mistake }));
  const due = dueRules(attempts, scheme, now).flatMap((rule) => {
    const kind = missedDecision(attempts, rule) ?? asked.kind;
    if (asked.kind && kind !== asked.kind) return [];
    // A rule that the table does not play was missed before its rules were set, and is not pressed on the learner.
    const wishes = widening(situation, { ...asked, rule, kind });
    const welcome = wishes.filter(({ plain, rules }) => plain || rules || isAskedFor || !table.isSet);
    return welcome.length ? [welcome.map((wish) => sources(situation, wish))] : [];
  });
  const all: Source[] = [...own, ...due.flat().flatMap(({ atLevel, wishes }) => [...atLevel, ...wishes])];
  const atOnce = due.flatMap(([{ atLevel, others }]) => [...atLevel, ...others]);
  // A review is worth a wait for the engine only to a learner who has asked for reviews.
  const ready = engineReady ? all : [...atOnce, ...(isAskedFor ? all : [])];
  return ready.map((source) => ({ ...source, review: true }));
}

/** Of the kinds of decision that were missed under this rule, the one that is furthest from being put right. */
function missedDecision(attempts: Attempt[], rule: string): string | undefined {
  const ofKind = (kind: string) => attempts.filter((attempt) => kindOf(attempt) === kind);
  return DECISIONS.map((kind) => ({ kind, ...standingOn(ofKind(kind), rule) }))
    .filter(({ status }) => status === "missed")
    .sort((one, other) => one.streak - other.streak)[0]?.kind;
}

/** The wish under the table's rules and then, as it may have nothing there, under any. */
function widening(situation: Situation, wish: Wish): Wish[] {
  if (wish.rules) return [wish];
  const atTable = { ...wish, plain: true };
  if (!queryOf(wish)) return [atTable];
  // The written puzzles cover what a bare rule set has, so there is no need to wait for the engine to say so.
  const { bank, table, fitOf, engineReady } = situation;
  const onSubject = bank.filter((puzzle) => matches(puzzle, { ...wish, level: undefined }));
  const isForeign = onSubject.length > 0 && !onSubject.some((puzzle) => fitOf(puzzle) === "holds");
  return isForeign && !engineReady && !Object.keys(table.choice.options).length ? [wish] : [atTable, wish];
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
    ...(queryOf(situation.filters) ? written : []),
    ...each.flatMap(({ atLevel, wishes }) => [...atLevel, ...wishes]),
  ];
}

function sources(situation: Situation, wish: Wish) {
  const { bank, attempts, scheme, engineReady, fitOf, table } = situation;
  const aim = wish.level ?? levelOf(attempts, scheme);
  const nearerFirst = (one: number, other: number) => Math.abs(one - aim) - Math.abs(other - aim) || one - other;
  const lastSeen = new Map(metSoFar(situation).map(({ puzzle }, place) => [puzzle, place]));
  const needsNoWait = ({ question }: Written) => engineReady || !needsEngine(question);
  const namesTheRules = ({ ruleSets }: Written) => ruleSets.includes(wish.rules ?? table.choice.rules);
  const mayHold = (puzzle: Written) => (fitOf(puzzle) ?? (engineReady && "holds")) === "holds";

  const fitting = bank.filter((puzzle) => matches(puzzle, wish) && (!wish.plain || mayHold(puzzle)));
  const unseen = fitting
    .filter(({ slug }) => !lastSeen.has(slug))
    .sort((one, other) => Number(namesTheRules(other)) - Number(namesTheRules(one)))
    .sort((one, other) => Number(needsNoWait(other)) - Number(needsNoWait(one)) || nearerFirst(one.level, other.level));
  const seen = fitting
    .filter(({ slug }) => lastSeen.has(slug))
    .sort((one, other) => Number(lastSeen.get(one.slug)) - Number(lastSeen.get(other.slug)));
  const first = (puzzles: Written[]) => puzzles.slice(0, 1).map((written) => ({ written, mustHold: wish.plain }));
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

/** The latest last. */
function metSoFar({ attempts, shown }: Situation): Met[] {
  const here = new Set(shown.map(({ position }) => position));
  return [...attempts.filter(({ position }) => !here.has(position)), ...shown];
}
