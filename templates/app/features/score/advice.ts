// What to tell a table that has more players than the game is made for.
import { el } from "../../ui/dom";
import { terms } from "../../domain/house/options";
import { t } from "../../platform/text";
import { PACK_SIZE, TABLES, stockAfter } from "./tables";

/** A paragraph for each way in which these rounds are crowded. */
export function crowdAdvice(players: number, rounds: { contract: string | null; dealt: number }[]) {
  const dealt = Math.max(...rounds.map((round) => round.dealt));
  const stock = stockAfter(players, dealt);
  const facts = { most: TABLES.mostPlayers, players, pack: PACK_SIZE, dealt, stock };
  const advice = [];
  if (stock <= 1) advice.push(t("score.advice.no_stock", facts));
  else if (players > TABLES.mostPlayers) advice.push(t("score.advice.stock", facts));
  for (const [code, { seats }] of Object.entries(terms().contracts)) {
    const isCrowded = seats < Math.min(players, TABLES.mostPlayers) && rounds.some(({ contract }) => contract === code);
    if (isCrowded) advice.push(t("score.advice.seats", { contract: terms().contractNames[code], most: seats }));
  }
  return advice.map((text) => el("p", {}, text));
}
