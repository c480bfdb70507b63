// Gets a puzzle: the one that an address names, or the next for this learner.
import { home } from "../../platform/address";
import { EngineFailed, ask, state } from "../../platform/engine/client";
import { DAILY_PUZZLES } from "../../domain/progress/history";
import { finishMistake } from "../../domain/progress/practice";
import { positionName } from "../../domain/progress/record";
import { t } from "../../platform/text";
import { loadBank, type Written } from "./bank";
import { candidates, reviews, type Mistake, type Situation, type Wish } from "./choosing";
import { dayName, readDay } from "../../domain/trainer/days";
import type { Question } from "../question/types";
import type { Block, Text } from "../../ui/old-blocks";

export type Puzzle = {
  address: string;
  title: string;
  slug: string | null;
  level: number | null;
  question: Question;
  note?: Text;
  /** The one that it was made to test. */
  rule?: string;
  /** The filters that it was chosen to fit, as a query; or REVIEWS. */
  chosenBy?: string;
  review?: boolean;
  /** The id of the learner's own mistake that it comes from. */
  mistake?: string;
  /** Its place among that day's five, from 0. */
  daily?: { day: string; place: number };
};
/** Why there is no puzzle. */
export type Lack = { lack: "no_engine" | "no_bank" | "nothing_fits" | "no_reviews" | "bad_link"; blocks?: Block[] };

export const TRAINER = `${home()}puzzles/`;
/** The query that asks for reviews alone. */
export const REVIEWS = "review";

export function fromWritten({ slug, title, level, question, note }: Written): Puzzle {
  return { address: `${TRAINER}${slug}/`, slug, title, level, question, note };
}

export async function writtenPuzzle(slug: string): Promise<Puzzle | Lack> {
  const bank = await loadBank();
  const written = bank?.find((puzzle) => puzzle.slug === slug);
  return written ? fromWritten(written) : { lack: bank ? "bad_link" : "no_bank" };
}

/** A link is one of the daily five only if it holds that very position, which one from another release may not. */
export async function linkedPuzzle(query: URLSearchParams): Promise<Puzzle | Lack> {
  const puzzle = await fromEngine("linked", { link: Object.fromEntries(query) });
  const day = readDay(query.get("daily"));
  if (!day || "lack" in puzzle) return puzzle;
  const number = Number(query.get("number"));
  if (Number.isInteger(number) && number >= 1 && number <= DAILY_PUZZLES) {
    const ofDay = await dailyPuzzle(day, number - 1);
    if ("question" in ofDay && positionName(ofDay.question.position) === positionName(puzzle.question.position))
      return ofDay;
  }
  return { ...puzzle, address: `${puzzle.address}&daily=${day}`, title: t("trainer.daily", { date: dayName(day) }) };
}

/** @param place From 0. */
export async function dailyPuzzle(day: string, place: number): Promise<Puzzle | Lack> {
  const puzzle = await fromEngine("daily", { date: day, number: place + 1 });
  if ("lack" in puzzle) return puzzle;
  const address = `${puzzle.address}&daily=${day}&number=${place + 1}`;
  return { ...puzzle, address, title: t("trainer.five.title", { date: dayName(day) }), daily: { day, place } };
}

/** @param onWait Called if the puzzle has to wait for the engine. */
export async function nextPuzzle(
  learner: Omit<Situation, "bank" | "engineReady" | "now">,
  onWait: () => void,
): Promise<Puzzle | Lack> {
  const bank = learner.filters.fresh ? [] : await loadBank();
  const engineReady = state().status === "ready";
  if (!bank && !engineReady) return { lack: "no_bank" };
  const situation = { ...learner, bank: bank ?? [], engineReady, now: Date.now() };
  const onlyReviews = learner.reviews === "only";
  let why: Lack = { lack: onlyReviews ? "no_reviews" : "nothing_fits" };
  for (const { review, ...source } of onlyReviews ? reviews(situation) : candidates(situation)) {
    if ("written" in source) return { ...fromWritten(source.written), review };
    if (!engineReady) onWait();
    const made = await ("wish" in source ? wishedPuzzle(source.wish) : ownPuzzle(source.mistake));
    if ("question" in made) return { ...made, review };
    if (made.lack === "no_engine") why = made;
  }
  return why;
}

async function wishedPuzzle(wish: Wish): Promise<Puzzle | Lack> {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const made = await fromEngine("generate", { ...wish, seed });
  return "lack" in made ? made : { ...made, rule: wish.rule };
}

async function ownPuzzle({ id, puzzle }: Mistake): Promise<Puzzle | Lack> {
  const made = await fromEngine("recalled", { position: puzzle.position });
  if ("question" in made) return { ...made, mistake: id };
  // One that the engine refuses would be due for ever. It stays in the record.
  if (made.lack === "bad_link") finishMistake(id);
  return made;
}

async function fromEngine(call: any, fields: Record<string, unknown>): Promise<Puzzle | Lack> {
  try {
    const { found, link, level, question, error, blocks } = await ask(call, fields);
    if (!found) return error ? { lack: "bad_link", blocks } : { lack: "nothing_fits" };
    return {
      address: `${TRAINER}?${new URLSearchParams(link)}`,
      slug: null,
      title: t("trainer.fresh"),
      level,
      question,
    };
  } catch (error) {
    if (!(error instanceof EngineFailed)) throw error;
    return { lack: "no_engine" };
  }
}
