// Where the practice game is stored.
import { Store } from "../../platform/storage/store";
import type { Choice } from "../../domain/house/choice";

/** Only the engine reads a save. The page borrows the set-up from it for the next game. */
export type Save = {
  format: number;
  opponents: string[];
  round: number;
  last_round: number;
  scores: number[][];
  tips?: boolean;
} & Choice;

export const KEY = "loba.game";
export const FORMAT = 3;

/** @param open May throw, for a save that the engine has refused. */
export function gameStore(open: (save: Save) => Save = (save) => save): Store<Save> {
  return new Store(KEY, FORMAT, (data) => open(data as Save));
}
