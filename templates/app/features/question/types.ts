// The shapes that engine/loba/quiz gives, and what the parts of the widget expect of each other.
import type { Block, Text } from "../../ui/old-blocks";
import type { Face } from "../../ui/old-cards";
import type { Child } from "../../ui/dom";

export type Choice = { id: string; text?: Text; card?: string };
export type Move = { card: string; meld: number; result?: string };
export type Board = { table: Face[][]; hand: Face[]; moves: Move[] };
/** `field` is set if the learner may change it. */
export type Row = { row: Face[]; label?: Text; field?: string };

export type Question = {
  position: { kind: string } & Record<string, unknown>;
  rules: string[];
  context: Text[];
  prompt: Text;
  rows: Row[];
  input: "choice" | "several" | "cards" | "moves" | "number";
  choices?: Choice[];
  why?: { prompt: Text; choices: Choice[] };
  hand?: Face[];
  slots?: { label: Text; size: number }[];
  board?: Board;
  outcomes?: Record<string, Outcome>;
  parts?: Record<string, { belongs: boolean; blocks: Block[] }>;
  hints: Block[][];
  solution: Block[];
};

export type Outcome = {
  /** Null while moves are under way; missing if the answer was unreadable. */
  correct?: boolean | null;
  blocks: Block[];
  verdict?: "legal" | "illegal";
  /** The worked solution follows the blocks. */
  explained?: boolean;
  next?: "why";
  misjudged?: string[];
  board?: Board;
  ends?: { move: Move; text: Text; row: Face[] }[];
  error?: { code: string };
};

/** What an input tells the widget. */
export type Host = {
  /** What it last kept, on an earlier visit. Not to be trusted. */
  draft: unknown;
  /** The learner has changed an answer that is not yet given. */
  keep: (draft: unknown) => void;
  submit: (answer: unknown) => void;
};

/** A way of answering. */
export type Input = {
  /** Goes on the table. */
  felt?: Child | Child[];
  /** Goes under it. */
  controls?: Child | Child[];
  /** Goes after a first verdict that asks for more. */
  follow?: HTMLElement;
  show?: (answer: any, outcome: Outcome) => void;
};

export type Result = {
  id: string;
  kind: string;
  correct: boolean;
  /** No wrong answer came before. */
  firstTry: boolean;
  /** How many were opened. */
  hints: number;
  solutionSeen: boolean;
  /** The deciding one first. */
  rules: string[];
};

export {};
