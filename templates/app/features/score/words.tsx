// Names and sentences. A name is what somebody typed, in any script, so it always sits in a <bdi>.
import type { ComponentChild } from "preact";
import { nameOf as nameOfGame, startOf } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { plainName } from "../../domain/score/lineup";
import type { Refusal } from "../../domain/score/refusal";
import { playersOf, type Hand, type Round, type Sheet } from "../../domain/score/sheet";
import { leaders, packSize, pointsOf, stockAfter, tables, totalOf } from "../../domain/score/tables";
import { written } from "../../domain/score/typing";
import { inflected, number, t } from "../../platform/text";

export const nameOf = ({ names }: { names: string[] }, player: number) => <bdi>{plainName(names, player)}</bdi>;

/** Like `t`, for facts that are elements. */
export function sentence(key: string, facts: Record<string, ComponentChild>) {
  return inflected(key, facts)
    .split(/\{(\w+)\}/)
    .map((part, place) => (place % 2 ? facts[part] : part))
    .map((part) => (typeof part === "number" ? number(part) : part));
}

function listed(items: ComponentChild[]) {
  return items.map((item, at) => [at > 0 && t(at === items.length - 1 ? "language.and" : "language.comma"), item]);
}

/** Points that may be below nought. The sign stays on the left of the digits in right-to-left text too. */
export const signed = (points: number) => (points < 0 ? `\u2066${written(points)}\u2069` : number(points));

/** What is written for a hand: its points, or that it went out for none. */
export function scoreOf(sheet: Sheet, hand: Hand) {
  const points = pointsOf(sheet, hand);
  return hand.out && !points ? t("score.sheet.out") : signed(points);
}

export function rulesName(sheet: Sheet) {
  return [nameOfGame(sheet), !startOf(sheet) && t("score.sheet.house")].filter(Boolean).join(t("language.comma"));
}

/** What a round asks for: its contract, or the table's own name for it. */
export const plainTitle = ({ contract, name }: Round) => (contract ? terms().contractNames[contract] : (name ?? ""));

export function titleOf(round: Round) {
  return (
    <span class={round.contract ? "contract-name" : "contract-name own"}>
      {round.contract ? plainTitle(round) : <bdi>{round.name}</bdi>}
    </span>
  );
}

/** Each name with its total, in a line. */
export function standings(sheet: Sheet) {
  const line = (player: number) => (
    <span class="standing">
      {sentence("score.standing", { name: nameOf(sheet, player), points: <b>{signed(totalOf(sheet, player))}</b> })}
    </span>
  );
  return listed(playersOf(sheet).map(line));
}

/** Names the winner of a finished game, or those who share the win. */
export function winnersOf(sheet: Sheet, when: "now" | "earlier") {
  const names = leaders(sheet).map((player) => nameOf(sheet, player));
  return sentence(`score.${when}.${names.length > 1 ? "winners" : "winner"}`, { names: listed(names) });
}

/** A paragraph for each way in which these rounds are too crowded for the game. */
export function crowdAdvice(players: number, rounds: { contract: string | null; dealt: number }[]) {
  const dealt = Math.max(...rounds.map((round) => round.dealt));
  const stock = stockAfter(players, dealt);
  const facts = { most: tables.mostPlayers, players, pack: packSize(), dealt, stock };
  const advice = [];
  if (stock <= 1) advice.push(t("score.advice.no_stock", facts));
  else if (players > tables.mostPlayers) advice.push(t("score.advice.stock", facts));
  for (const [code, { seats }] of Object.entries(terms().contracts))
    if (seats < Math.min(players, tables.mostPlayers) && rounds.some(({ contract }) => contract === code))
      advice.push(t("score.advice.seats", { contract: terms().contractNames[code], most: seats }));
  return advice.map((text) => <p>{text}</p>);
}

export function Problem({ of, refusal }: { of: string; refusal?: Refusal }) {
  const facts = Object.entries(refusal?.facts ?? {}).map(([key, fact]) => [
    key,
    typeof fact === "string" ? <bdi>{fact}</bdi> : fact,
  ]);
  return (
    <p class="problem" id={`${of}-problem`} role="alert">
      {refusal && <span>{sentence(`score.problem.${refusal.message}`, Object.fromEntries(facts))}</span>}
    </p>
  );
}

/** What every text field of the pad has. */
export function field(id: string, refusal?: Refusal) {
  return { id, autocomplete: "off", "aria-invalid": refusal?.field === id || undefined };
}
