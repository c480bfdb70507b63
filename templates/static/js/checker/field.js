// A field of cards, which can be typed or tapped in, with its cards pictured above it.
import { cardName, drawRow, isCard } from "../cards.js";
import { el, fill, find, findAll } from "../dom.js";
import { EngineFailed, ask } from "../engine/client.js";
import { t } from "../text.js";

export class CardsField {
  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange Called when a tap has changed the text.
   */
  constructor(element, onChange) {
    this.element = element;
    this.onChange = onChange;
    this.input = /** @type {HTMLInputElement} */ (find("input", element));
    this.held = find(".held", element);
    find(".clear", element).addEventListener("click", () => this.set([]));
  }

  /** @param {string[]} cards */
  set(cards) {
    this.input.value = cards.join(" ");
    this.onChange();
  }

  /** @param {string} card */
  add(card) {
    this.set([this.input.value.trim(), card].filter(Boolean));
  }

  /** Pictures the cards. Tapped ones show at once; only the engine can read other text. */
  async draw() {
    const text = this.input.value;
    let cards = text.split(" ").filter(Boolean);
    if (!cards.every(isCard)) {
      try {
        const answer = await ask("judge", { request: { ask: "parse", cards: text } });
        if (text !== this.input.value) return;
        cards = answer.cards?.split(" ").filter(Boolean) ?? [];
      } catch (error) {
        if (!(error instanceof EngineFailed)) throw error;
        cards = [];
      }
    }
    const focused = findAll("button", this.held).findIndex((card) => card === document.activeElement);
    const row = drawRow(cards, (place) => ({
      "aria-label": t("check.remove", { card: cardName(cards[place]) }),
      onclick: () => this.set(cards.filter((_, other) => other !== place)),
    }));
    fill(this.held, cards.length ? row : el("p", { dir: document.dir }, t("check.empty")));
    if (focused >= 0) {
      const left = findAll("button", this.held);
      (left[focused] ?? left.at(-1) ?? find(".clear", this.element)).focus();
    }
  }
}
