// The checker's question as an address. Links are public, so these names keep their meaning.
import type { CheckRequest } from "engine-types";
import { type Choice, fromAddress, namesRules, toAddress } from "../../domain/house/choice";
import { readNumber } from "../../platform/text";

export type Question = Omit<CheckRequest, "options"> & Choice;
/** The parts of a question that hold cards. */
export type Field = "cards" | "card" | "seen";

export const ASKS = ["meld", "solve", "discards", "layoff", "score"];
export const STAGES = ["opening", "table"];
const USUAL = { ask: ASKS[0], cards: "", card: "", seen: "", stage: STAGES[0], round: "1" };
export const NAMES = Object.keys(USUAL);

export const hasRound = (ask: string) => ask === "solve" || ask === "discards";

export function fieldsOf(ask: string): Field[] {
  return ask === "layoff" ? ["cards", "card"] : ask === "discards" ? ["cards", "seen"] : ["cards"];
}

/**
 * What cannot be read is passed on as it is, for the engine to name.
 * @param own The reader's rules, which serve only if the address has no cards or rules.
 */
export function fromQuery(query: URLSearchParams, own: Choice): Question {
  const text = (name: keyof typeof USUAL) => query.get(name) || USUAL[name];
  return {
    ...(text("cards") || text("card") || namesRules(query) ? fromAddress(query) : own),
    ask: text("ask"),
    cards: text("cards"),
    card: text("card"),
    seen: text("seen"),
    stage: text("stage"),
    round: readNumber(text("round")) ?? text("round"),
  };
}

export function toQuery(question: Question) {
  const { ask, cards, card, seen, stage, round } = question;
  const query = new URLSearchParams(ask === "meld" ? { cards } : { ask, cards });
  if (ask === "layoff") query.set("card", card);
  if (hasRound(ask)) query.set("round", String(round));
  if (ask === "discards" && seen) query.set("seen", seen);
  if (ask === "meld" && stage !== USUAL.stage) query.set("stage", stage);
  return `${query}&${toAddress(question)}`;
}
