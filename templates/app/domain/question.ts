// How far a learner has got with a question, and what the build has stored of its outcomes.
import type { OutcomeData, QuestionData } from "engine-types";

/** Plain JSON that means the same in every language. */
export type State = {
  /** An answer that is being put together. */
  draft: unknown;
  /** The one whose verdict is on show, or null. */
  answer: unknown;
  /** Whether that answer's result has been reported. */
  judged: boolean;
  hints: number;
  missed: boolean;
  solved: boolean;
  solutionSeen: boolean;
};

export type Result = {
  correct: boolean;
  /** No wrong answer came before. */
  firstTry: boolean;
  /** How many were opened. */
  hints: number;
  solutionSeen: boolean;
  /** A hint or the solution was opened first. */
  helped: boolean;
  /** The deciding one first. */
  rules: string[];
};

export function restored(saved: unknown): State {
  const { draft = null, answer = null, judged, hints, missed, solved, solutionSeen } = Object(saved) as Partial<State>;
  return {
    draft,
    answer,
    judged: judged === true,
    hints: Math.max(0, Number(hints) || 0),
    missed: missed === true,
    solved: solved === true,
    solutionSeen: solutionSeen === true,
  };
}

export const isAnswered = (state?: Partial<State> | null) => Boolean(state?.solved || state?.missed);

export const needsEngine = (data: QuestionData) => !data.outcomes && !data.parts;

/** An outcome that settles the answer: not a move on the way, nor a "not legal" that still owes its reason. */
export const isFinal = (outcome: OutcomeData) => outcome.correct !== null && !outcome.next;

export function resultOf({ missed, hints, solutionSeen }: State, correct: boolean, rules: string[]): Result {
  return { correct, firstTry: !missed, hints, solutionSeen, helped: hints > 0 || solutionSeen, rules };
}

/** The choice that leads on to the reasons, if the answer is that choice or one of them. */
export function wayToReasons({ why, outcomes = {} }: QuestionData, answer: unknown) {
  const way = Object.keys(outcomes).find((id) => outcomes[id].next);
  return answer === way || why?.choices.some(({ id }) => id === answer) ? way : undefined;
}

/** What stays of an answer when the learner tries again: the part of it that was sound. */
export function soundPart(data: QuestionData, answer: unknown, { correct, board, stuck }: OutcomeData): unknown {
  if (correct) return null;
  return board ? board.moves.slice(0, stuck ? -1 : undefined) : (wayToReasons(data, answer) ?? null);
}

/** What the engine said of this answer at build time, if it is made of fixed choices. */
export function storedOutcome({ outcomes, parts }: QuestionData, answer: unknown): OutcomeData | undefined {
  if (outcomes) return Object.entries(outcomes).find(([id]) => id === answer)?.[1];
  if (!parts || !Array.isArray(answer)) return undefined;
  const misjudged = Object.keys(parts).filter((id) => parts[id].belongs !== answer.includes(id));
  const told = misjudged.flatMap((id) => parts[id].blocks);
  const rules = new Set(told.flatMap((block) => ("rule" in block ? [block.rule] : [])));
  const blocks = [...told.filter((block) => !("rule" in block)), ...[...rules].map((rule) => ({ rule }))];
  const correct = misjudged.length === 0;
  return { correct, verdict: correct ? "legal" : "illegal", blocks, explained: correct, misjudged };
}
