// A keypad of cards: choose a suit, then tap ranks. Its keys are made once, and never move.
import { JOKER, RANKS, SUITS, cardName, index } from "./old-cards";
import { el, fill, icon } from "./dom";
import { t } from "../platform/text";

/**
 * @param onPick Gets the card's canonical name.
 * @param firstSuit The letter of the suit to start on.
 * @param eraser A further key, which takes a card back.
 */
export function cardPicker(
  onPick: (card: string) => void,
  firstSuit: string = SUITS[0],
  eraser?: { label: string; onErase: () => void },
): HTMLElement {
  let cards: string[] = [];
  const keys = [...RANKS, JOKER].map((_, place) =>
    el("button", { type: "button", onclick: () => onPick(cards[place]) }),
  );
  const suits = SUITS.map((suit) =>
    el(
      "button",
      { type: "button", class: `s-${suit}`, "aria-label": t(`cards.suit.${suit}`), onclick: () => show(suit) },
      icon(suit),
    ),
  );
  const erase =
    eraser &&
    el(
      "button",
      { type: "button", class: "erase", "aria-label": eraser.label, onclick: eraser.onErase },
      icon("erase"),
    );

  function show(chosen: string) {
    suits.forEach((button, place) => button.setAttribute("aria-pressed", String(SUITS[place] === chosen)));
    cards = [...RANKS.map((rank) => rank + chosen), JOKER];
    cards.forEach((card, place) => {
      const { rank, suit } = index(card);
      const key = fill(keys[place], icon(suit));
      key.className = `s-${suit}`;
      key.setAttribute("aria-label", cardName(card));
      // The sheet draws the rank: as text, it would be a label that differs from the key's spoken name.
      Object.assign(key.dataset, { card, rank });
    });
  }

  show(SUITS.includes(firstSuit) ? firstSuit : SUITS[0]);
  const attributes = { class: "picker", "data-keys": true, role: "group", "aria-label": t("common.picker") };
  return el(
    "div",
    attributes,
    el("div", { class: "picker-suits" }, suits, erase),
    el("div", { class: "picker-ranks" }, keys),
  );
}
