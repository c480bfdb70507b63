// A puzzle as the trainer holds it, and how it stands at the reader's table.
import type { Posed, QuestionData, Text } from "engine-types";
import type { Choice, Options } from "../house/choice";
import { startOf } from "../house/game";
import { terms } from "../house/options";

/** engine/loba/quiz/puzzles/other_rules.py says what each means. */
export type Fit = Posed["fit"];
type Asked = Omit<Posed, "link" | "fit">;

/** builder/loba_site/pages/puzzles.py writes these. */
export type Written = Asked & {
  slug: string;
  title: string;
  theme: string;
  /** Those that it asks about. */
  ruleSets: string[];
  note: Text;
  reliesOn: string[];
  /** At each table that has a name. */
  fits: Record<string, Fit>;
  /** The house options that may stop it from holding, or null if any may. */
  swayedBy: string[] | null;
};

export type Puzzle = Asked & {
  address: string;
  title: string;
  written?: Written;
  /** Missing until the engine has said. */
  fit?: Fit;
  /** The one that it was made to test. */
  rule?: string;
  /** The filters that it was chosen to fit, as a query; or "review". */
  chosenBy?: string;
  review?: boolean;
  /** The id of the learner's own mistake that it comes from. */
  mistake?: string;
  /** Its place among that day's five, from 0. */
  daily?: { day: string; place: number };
};

/** The reader's rules, tidied. If they have set none, these are the usual ones and nothing can differ from them. */
export type Table = { choice: Choice; isSet: boolean };

/** What the build knows of a written puzzle at this table. */
export function knownFit({ fits, swayedBy }: Written, choice: Choice): Fit | undefined {
  const start = startOf(choice);
  if (start) return fits[start];
  const isSafe = swayedBy && !swayedBy.some((option) => option in choice.options);
  return isSafe && fits[choice.rules] === "holds" ? "holds" : undefined;
}

/** Whether the table may well judge it otherwise, so that a miss says nothing of the learner. */
export function mayDiffer({ fit }: Puzzle, { isSet }: Table) {
  return isSet && (fit ?? "differs") === "differs";
}

/** The rules that it is judged by, or null if it compares rule sets. */
export function rulesOf({ fit, question: { position } }: Puzzle, { choice }: Table): Choice | null {
  if (position.kind === "which") return null;
  return fit === "holds" ? choice : { rules: String(position.rules ?? terms().usual), options: optionsOf(position) };
}

/**
 * One that holds at the table is judged there, so cards that the learner changes are too. It then needs no tags for
 * its rule set and options, with which a context begins.
 */
export function questionAt({ fit, question }: Puzzle, { choice }: Table): QuestionData {
  if (fit !== "holds") return question;
  const context = question.context.slice(1 + Object.keys(optionsOf(question.position)).length);
  return { ...question, context, position: { ...question.position, ...choice } };
}

const optionsOf = (position: QuestionData["position"]) => (position.options ?? {}) as Options;
