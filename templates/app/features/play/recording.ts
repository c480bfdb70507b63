// Adds a round that has just ended to the learner's progress.
import { recordGame, recordMistake, recordRound } from "../../domain/progress/practice";
import type { Ended } from "./scene";

export function recordEnd({ id, choices, mistakes, won, puzzles }: Ended) {
  if (choices) recordRound(id, mistakes);
  if (won !== null) recordGame(id, won);
  for (const puzzle of puzzles) recordMistake(puzzle);
}
