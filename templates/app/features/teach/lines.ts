// The sentences and pictures that hold at a table. Each is named after a rule, and is shown where that is in force.
import type { Game } from "../../domain/house/game";
import { messages, t } from "../../platform/text";
import type { Cards } from "../house/picture";

export type Teaching = { pictures: Record<string, (Cards & { rule: string })[]>; fixed: Record<string, number> };

export function factsOf({ figures, rounds, settings }: Game, { fixed }: Teaching) {
  return {
    ...fixed,
    ...figures,
    real_jokers: Number(settings.real_jokers),
    rounds: rounds.length,
    first: rounds[0].name,
    dealt: rounds[0].deal,
  };
}

/** `part` is such as "aid.says.jokers". */
export function linesOf(part: string, game: Game, data: Teaching) {
  return Object.keys(messages())
    .filter((key) => key.startsWith(`${part}.`) && game.inForce.has(key.split(".")[3]))
    .map((key) => t(key, factsOf(game, data)));
}

export function picturesOf(step: string, game: Game, { pictures }: Teaching) {
  return (pictures[step] ?? []).filter(({ rule }) => game.inForce.has(rule));
}
