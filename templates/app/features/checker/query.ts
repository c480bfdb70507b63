// The checker's question as an address. Links are public, so these names keep their meaning.
import { fromAddress, namesRules, toAddress, type Options } from "../../domain/house/choice";
import { readNumber } from "../../platform/text";

export type Question = {
  ask: string;
  /** The meld or the hand. */
  cards: string;
  /** The card to lay off. */
  card: string;
  stage: string;
  round: number | string;
  rules: string;
  options: Options;
};

/**
 * What cannot be read is passed on as it is, for the engine to name.
 * @param usual What the address need not say. Its rules serve only if the address has no cards or rules.
 */
export function fromQuery(query: URLSearchParams, usual: Question): Question {
  const text = (name: "ask" | "cards" | "card" | "stage" | "round") => query.get(name) || String(usual[name]);
  const { rules, options } = query.get("cards") || query.get("card") || namesRules(query) ? fromAddress(query) : usual;
  return {
    ask: text("ask"),
    cards: text("cards"),
    card: text("card"),
    stage: text("stage"),
    round: readNumber(text("round")) ?? text("round"),
    rules,
    options,
  };
}

export function toQuery(question: Question) {
  const { ask, cards, card, stage, round } = question;
  const query = new URLSearchParams(ask === "meld" ? { cards } : { ask, cards });
  if (ask === "layoff") query.set("card", card);
  if (ask === "solve") query.set("round", String(round));
  if (ask === "meld" && stage !== "opening") query.set("stage", stage);
  return `${query}&${toAddress(question)}`;
}
