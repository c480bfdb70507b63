// The two faces of the keypad: a key for each rank, or digits and signs.
import { JOKER } from "../../ui/old-cards";
import { el, icon } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { keyName } from "./hands";
import { MINUS, PLUS } from "../../domain/score/sums";
import { TABLES, type Prices } from "./tables";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

function sign(key: string) {
  return key === JOKER ? icon(JOKER) : key;
}

export function rankKeys(prices: Prices, onKey: (key: string) => void) {
  return TABLES.keys.map((key) =>
    el(
      "button",
      { type: "button", class: `k-${key}`, "data-key": key, onclick: () => onKey(key) },
      el(
        "span",
        { "aria-hidden": "true" },
        sign(key),
        key !== String(prices[key]) && el("small", {}, number(prices[key])),
      ),
      el("span", { class: "unseen" }, keyName(key)),
    ),
  );
}

export function digitKeys(onKey: (text: string) => void) {
  const key: (name: string | number, text: string, label?: string) => HTMLElement = (name, text, label) =>
    el(
      "button",
      { type: "button", class: "digit", "data-digit": name, "aria-label": label, onclick: () => onKey(text) },
      text,
    );
  return [
    ...DIGITS.map((digit) => key(digit, number(digit))),
    key("-", MINUS, t("score.entry.minus")),
    key("+", PLUS, t("score.entry.plus")),
  ];
}

export function heldCards(cards: string[]) {
  const held = cards.map((key) =>
    el("span", { class: `held-card k-${key}`, role: "img", "aria-label": keyName(key) }, sign(key)),
  );
  return el("div", { dir: "ltr" }, held);
}
