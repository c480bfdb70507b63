// Draws what the engine says. engine/loba/explain/blocks.py describes the blocks.
import { home } from "../platform/address";
import { chips, drawRow, type Face } from "./old-cards";
import { el, icon, type Attributes, type Child } from "./dom";
import { ruleLinks, t } from "../platform/text";

export type Text = (string | { cards: string } | { typed: string })[];
export type Block = { say: Text; tone?: string } | { row: Face[]; label?: Text } | { rule: string };

const SIGNS = { good: "right", bad: "wrong", unclear: "warning" };
const OPENING = /[([«“‘]+$/;
const CLOSING = /^[.,:;!?…،؛؟)\]»”’]+/;

/** A line may break on either side of cards, so the punctuation that touches them is tied to them. */
export function drawText(text: Text): (Node | string)[] {
  const isCards: (at: number) => boolean = (at) => typeof text[at] === "object" && "cards" in text[at];
  const touching: (at: number, punctuation: RegExp) => string | false | undefined = (at, punctuation) =>
    typeof text[at] === "string" && text[at].match(punctuation)?.[0];
  return text.map((part, at) => {
    if (typeof part === "string")
      return part.replace(isCards(at - 1) ? CLOSING : "", "").replace(isCards(at + 1) ? OPENING : "", "");
    if (!("cards" in part)) return el("bdi", {}, part.typed);
    const [before, after] = [touching(at - 1, OPENING), touching(at + 1, CLOSING)];
    return before || after ? el("span", { class: "tied" }, before, chips(part.cards), after) : chips(part.cards);
  });
}

export function drawBlocks(blocks: Block[]): Child[] {
  return blocks.map((block) => {
    if ("say" in block) return el("p", { class: block.tone ?? "say" }, drawText(block.say));
    if ("rule" in block) return cite(block.rule);
    const label = block.label && el("span", { class: "label" }, drawText(block.label));
    return el("div", { class: "shown" }, label, drawRow(block.row));
  });
}

/**
 * Blocks in a box whose sign and colour tell how they turned out.
 * @param attributes Such as `data-verdict`.
 */
export function drawVerdict(blocks: Block[], tone: keyof typeof SIGNS | null, attributes: Attributes = {}) {
  const sign = tone && el("span", { class: "sign" }, icon(SIGNS[tone]));
  return el("div", { class: `verdict ${tone ?? ""}`, ...attributes }, sign, drawBlocks(blocks));
}

/** Links to a rule, and to its lesson unless that is the page which is open. */
export function cite(rule: string) {
  const rules = ruleLinks();
  if (!rules[rule]) return null;
  const lesson = home() + rules[rule].lesson;
  return el(
    "p",
    { class: "cite" },
    icon("rules"),
    el("a", { href: `${home()}rules/#${rule}` }, t(`rule.${rule}`)),
    rules[rule].ruling && el("span", { class: "tag" }, t("cite.ruling")),
    !location.href.startsWith(lesson) && el("a", { href: lesson }, t("cite.lesson")),
  );
}
