// The checker's question as an address. Links are public, so these names keep their meaning.
import { readNumber } from "../text.js";

/**
 * @typedef {object} Question
 * @property {string} ask
 * @property {string} cards The meld or the hand.
 * @property {string} card The card to lay off.
 * @property {string} stage
 * @property {number | string} round
 * @property {string} rules
 * @property {import("../rules-form.js").Options} options
 */

/**
 * What cannot be read is passed on as it is, for the engine to name.
 * @param {URLSearchParams} query
 * @param {Question} usual What the address need not say.
 * @param {string[]} optionNames
 * @returns {Question}
 */
export function fromQuery(query, usual, optionNames) {
  /** @param {string} text */
  const value = (text) => (text === "true" || text === "false" ? text === "true" : (readNumber(text) ?? text));
  /** @param {"ask" | "cards" | "card" | "stage" | "round" | "rules"} name */
  const text = (name) => query.get(name) || String(usual[name]);
  const given = [...query].filter(([name]) => optionNames.includes(name));
  return {
    ask: text("ask"),
    cards: text("cards"),
    card: text("card"),
    stage: text("stage"),
    round: readNumber(text("round")) ?? text("round"),
    rules: text("rules"),
    options: Object.fromEntries(given.map(([name, text]) => [name, value(text)])),
  };
}

/**
 * @param {Question} question
 * @returns {URLSearchParams}
 */
export function toQuery({ ask, cards, card, stage, round, rules, options }) {
  const query = new URLSearchParams(ask === "meld" ? { cards } : { ask, cards });
  if (ask === "layoff") query.set("card", card);
  if (ask === "solve") query.set("round", String(round));
  query.set("rules", rules);
  if (ask === "meld" && stage !== "opening") query.set("stage", stage);
  for (const [name, value] of Object.entries(options)) query.set(name, String(value));
  return query;
}
