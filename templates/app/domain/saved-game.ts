// What can be told of a saved practice game without the engine, which alone opens one.
import { fieldsOf } from "../platform/storage/fields";
import { isCard, split } from "./cards";

/** @returns Null if it does not look like a game. */
export function glanceAt(save: unknown) {
  const { round, last_round: last, position, moves } = fieldsOf(save);
  const { phase, hands } = fieldsOf(position);
  if (typeof round !== "number" || !Number.isInteger(round) || typeof phase !== "string") return null;
  const between = phase === "over";
  return {
    round,
    /** Of all seats, in this round. */
    moves: Array.isArray(moves) ? moves.length : 0,
    between,
    over: between && round === last,
    hand: Array.isArray(hands) && typeof hands[0] === "string" ? split(hands[0]).filter(isCard).slice(0, 20) : [],
  };
}

/** Above zero if the first is further on, and below if the second is. Null if there is no telling. */
export function lead(...saves: [unknown, unknown]) {
  const [one, other] = saves.map(glanceAt);
  return (
    one && other && (one.round - other.round || Number(one.between) - Number(other.between) || one.moves - other.moves)
  );
}
