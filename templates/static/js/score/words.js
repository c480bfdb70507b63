// Names and sentences. A name is what somebody typed, in any script, so it always sits in a <bdi>.
import { el, find } from "../dom.js";
import { messages, number, t } from "../text.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {{names: string[]}} sheet
 * @param {number} seat
 */
export function plainName({ names }, seat) {
  return names[seat] || t("score.player", { n: seat + 1 });
}

/**
 * @param {{names: string[]}} sheet
 * @param {number} seat
 */
export function nameOf(sheet, seat) {
  return el("bdi", {}, plainName(sheet, seat));
}

/**
 * Like `t`, for facts that are elements.
 * @param {string} key
 * @param {Record<string, number | Child | Child[]>} facts
 * @returns {Child[]}
 */
export function sentence(key, facts = {}) {
  return messages[key].split(/\{(\w+)\}/).flatMap((part, place) => {
    const fact = place % 2 ? facts[part] : part;
    return typeof fact === "number" ? number(fact) : fact;
  });
}

/**
 * @param {Child[]} items
 * @returns {Child[]}
 */
export function listed(items) {
  return items.flatMap((item, place) => [
    place > 0 && t(place === items.length - 1 ? "language.and" : "language.comma"),
    item,
  ]);
}

/**
 * A contract's name and its picture, as the builder drew them.
 * @param {string} contract
 */
export function contractParts(contract) {
  const template = /** @type {HTMLTemplateElement} */ (find(`[data-contract="${contract}"]`));
  const [name, picture] = document.importNode(template.content, true).children;
  return { name, picture };
}

/** Why something that was entered cannot be taken. */
export class Refusal extends Error {
  /**
   * @param {string} problem The end of a `score.problem.…` message.
   * @param {Record<string, number | Child>} [facts]
   * @param {HTMLElement} [field] Where to mend it.
   */
  constructor(problem, facts = {}, field = undefined) {
    super(problem);
    this.told = sentence(`score.problem.${problem}`, facts);
    this.field = field;
  }
}

/**
 * Runs `action`, and tells in `element` of its refusal, or of nothing.
 * @param {HTMLElement} element
 * @param {() => void} action
 */
export function attempt(element, action) {
  element.replaceChildren();
  element.closest("form")?.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    element.append(el("span", {}, error.told));
    error.field?.setAttribute("aria-invalid", "true");
    error.field?.focus();
  }
}
