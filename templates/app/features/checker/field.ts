// A field of cards, which can be typed or tapped in, with its cards pictured above it.
import { cardName, drawRow, isCard } from "../../ui/old-cards";
import { fill, find, findAll } from "../../ui/dom";
import { EngineFailed, ask } from "../../platform/engine/client";
import { t } from "../../platform/text";

export class CardsField {
  element: HTMLElement;
  onChange: () => void;
  whenEmpty: HTMLElement;
  input: HTMLInputElement;
  held: HTMLElement;

  /** The cards last read, and the text that they were read from. */
  #read = { text: "", cards: [] as string[] };

  /**
   * @param onChange Called when a tap has changed the text.
   * @param whenEmpty Shown in place of cards.
   */
  constructor(element: HTMLElement, onChange: () => void, whenEmpty: HTMLElement) {
    this.element = element;
    this.onChange = onChange;
    this.whenEmpty = whenEmpty;
    this.input = find("input", element) as HTMLInputElement;
    this.held = find(".held", element);
  }

  get isEmpty() {
    return !this.input.value.trim();
  }

  set(cards: string[]) {
    this.input.value = cards.join(" ");
    this.onChange();
  }

  add(card: string) {
    this.set([this.input.value.trim(), card].filter(Boolean));
  }

  /** Takes back the last card, or the last word of text that cannot be read. */
  erase() {
    const { text, cards } = this.#read;
    const parts = text === this.input.value && cards.length ? cards : this.input.value.trim().split(/\s+/);
    this.set(parts.slice(0, -1));
  }

  /**
   * Pictures the cards. Tapped ones show at once; only the engine can read other text.
   * @param toScore In a hand to score, "K Q 5H" has one heart, and so cannot be pictured.
   */
  async draw(toScore: boolean = false) {
    const text = this.input.value;
    let cards = text.split(" ").filter(Boolean);
    if (!cards.every(isCard)) {
      try {
        const answer = await ask("judge" as any, { request: { ask: "parse", cards: text } });
        const scored = toScore ? await ask("judge" as any, { request: { ask: "score", hand: text } }) : {};
        if (text !== this.input.value) return;
        cards = scored.suitless ? [] : (answer.cards?.split(" ").filter(Boolean) ?? []);
      } catch (error) {
        if (!(error instanceof EngineFailed)) throw error;
        cards = [];
      }
    }
    const grew = cards.length > this.#read.cards.length;
    this.#read = { text, cards };
    const focused = findAll("button", this.held).findIndex((card) => card === document.activeElement);
    const row = drawRow(cards, (place) => ({
      "aria-label": t("check.remove", { card: cardName(cards[place]) }),
      onclick: () => this.set(cards.filter((_, other) => other !== place)),
    }));
    fill(this.held, cards.length ? row : this.whenEmpty);
    if (grew) this.held.scrollLeft = this.held.scrollWidth;
    if (focused >= 0) {
      const left = findAll("button", this.held);
      (left[focused] ?? left.at(-1) ?? find("#clear")).focus({ preventScroll: true });
    }
  }
}
