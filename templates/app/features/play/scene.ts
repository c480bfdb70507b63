// The types that pass between the table and whatever answers it.
import type { Lesson } from "../../ui/lesson-link";
import type { Block, Text } from "../../ui/old-blocks";
import type { Face } from "../../ui/old-cards";
import type { OwnPuzzle } from "../../domain/progress/history";

export type Fields = Record<string, unknown>;
export type Bot = {
  name: string;
  level: string;
  cards: number;
  holds: string;
  down: boolean;
  playing: boolean;
  dealer: boolean;
  did: Text[];
};
/** All that the table draws, as the engine's `scene` makes it. */
export type Scene = {
  title: string;
  rules: string;
  contract: Text;
  slots: { name: string; size: number; example?: string[] }[];
  status: "draw" | "play" | "wait" | "over";
  prompt: Text;
  /** Whether they are on. */
  tips?: boolean;
  /** Stands in for the prompt. */
  tip?: Text | null;
  /** Something seen earlier that bears on this move. */
  reminder?: Text | null;
  bots: Bot[];
  stock: number;
  discard: string | null;
  table: { owner: string; kind: string; faces: Face[] }[];
  hand: Face[];
  /** The sizes of the starts on melds with which the hand begins. */
  groups?: number[];
  order: "suit" | "rank" | "melds";
  down: boolean;
  log: Text[];
  can_undo: boolean;
  scores: { names: string[]; rounds: { round: number; points: number[] }[]; totals: number[]; winners: number[] };
  /** With `back`, a trial's. */
  summary: { heading: string; blocks: Block[]; hands: { faces: Face[] }[]; final: boolean; back?: string } | null;
  review?: RoundReview | null;
  /** Those that can be stepped through. */
  ended_rounds?: number[];
};
export type Ended = {
  id: string;
  /** Null if the round cannot be reviewed. */
  choices: number;
  mistakes: number;
  /** Null unless a whole game has ended. */
  won: boolean | null;
  puzzles: OwnPuzzle[];
};
export type Told = { blocks: Block[]; lesson: Lesson | null };
export type Decision = {
  move: number;
  code: string;
  turn: string;
  contract: Text;
  pose: Block[];
  hand: Face[];
  discard: string | null;
  table: Scene["table"];
  /** By the next player. */
  taken: Text | null;
  answer: Told;
};
export type RoundReview = {
  round: number;
  heading: string | null;
  blocks: Block[];
  praised: boolean;
  decisions: Decision[];
};
export type Steps = {
  contract: Text;
  names: string[];
  tables: Scene["table"][];
  steps: {
    said: Text;
    seat: number | null;
    drawn: string | null;
    hands: string[];
    stock: number;
    discard: string | null;
    table: number;
    own_turn: boolean;
    mistake: Told | null;
  }[];
};
export type Answer = {
  /** After a change. */
  scene?: Scene;
  blocks?: Block[];
  error?: { code: string; field?: string };
  /** The code of the reason against an illegal move. */
  refusal?: string;
  /** A joker's two ends. */
  options?: { label: string; faces: Face[]; move: Fields; settled: number }[];
  /** A discard that is made only once the learner is sure. */
  doubted?: Fields;
  groups?: string[][];
  /** For a legal move that is no better than the one under review. */
  tone?: "bad";
  /** What is said of one that is. */
  found?: Block[];
  /** Only with the move that ends a real round. */
  ended?: Ended;
  /** Where the coach's suggestion is taught. */
  lesson?: Lesson | null;
  /** The coach's suggestion. */
  move?: Fields | null;
};

export {};
