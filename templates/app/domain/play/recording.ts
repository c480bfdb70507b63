// What the engine said at build time about the guided round, and how to look a move up in it.
import type { TableAnswer, TableMove as Move, TableScene as Scene, Text } from "engine-types";
import { split } from "../cards";

export type Step = {
  id: string;
  /** Such as "Turn 2 of 5". */
  turn: string;
  /** Before the move. Its prompt is the step's sentence. */
  scene: Scene;
  /** Null in a bot's turn. */
  move: Move | null;
  /** For the name of each other move, a place among the recording's answers. */
  answers: Record<string, number>;
};
export type Recording = {
  steps: Step[];
  end: Scene;
  answers: TableAnswer[];
  /** What to say once cards are chosen. `other` and `stray` have an empty row for the card. */
  then: Record<Move["do"] | "other" | "stray" | "mixed", Text>;
  /** The messages under `first` that the page shows itself. */
  labels: Record<string, string>;
};

/** The same text however the cards and melds are ordered. The builder's pages/first_round.py names moves alike. */
export function nameOf(move: Move) {
  const melds = move.melds?.map((meld) => meld.split(" ").sort().join(" ")).sort();
  return [move.do, move.from, move.card, move.meld, melds?.join(",")].filter((part) => part !== undefined).join(" ");
}

/** The cards that a move takes from the hand. */
export function cardsOf({ card, melds = [] }: Move) {
  return card ? [card] : melds.flatMap((meld) => meld.split(" "));
}

/** Puts each chosen card in the meld that the step has for it, and any other where there is room. */
export function shareOut(chosen: string, melds: string[]) {
  const wanted = melds.map((meld) => meld.split(" "));
  const waiting = split(chosen);
  const groups = wanted.map((cards) =>
    cards.filter((card) => waiting.includes(card) && waiting.splice(waiting.indexOf(card), 1)),
  );
  for (const card of waiting) (groups.find((group, at) => group.length < wanted[at].length) ?? groups[0]).push(card);
  return groups;
}
