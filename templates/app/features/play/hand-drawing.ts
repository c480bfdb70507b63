// Draws the learner's hand, and the tray where a contract is put together.
import { cardName, drawFace } from "../../ui/old-cards";
import { el, icon } from "../../ui/dom";
import { t } from "../../platform/text";
import { drawGap } from "./board";
import type { Hand } from "./hand";

const MOST_BESIDE_A_NAME = 6;

/**
 * Cards in the tray keep their places in the hand, so that nothing shifts under the learner's finger.
 * @param groups The sizes of the runs of cards to underline, unless the learner has moved one.
 */
export function drawHand(hand: Hand, onCard: (key: string) => void, groups: number[] = []) {
  const underlines = hand.order ? [] : groups.flatMap((size) => [...Array(size - 1).fill("on"), "end"]);
  return hand.cards.map(({ key, card, mark }, place) =>
    drawFace(
      { card, mark },
      {
        "data-key": key,
        "data-card": card,
        "data-group": underlines[place],
        "data-in-tray": hand.isInTray(key),
        "aria-label": mark ? t("play.drawn", { card: cardName(card) }) : cardName(card),
        "aria-pressed": String(hand.isInTray(key) || hand.isChosen(key)),
        onclick: () => onCard(key),
      },
    ),
  );
}

export function drawTray(hand: Hand, on: { card: (key: string) => void; slot: (index: number) => void }) {
  return (hand.tray ?? []).map((keys, index) => {
    const { name, size, example } = hand.slots[index];
    const choose = () => on.slot(index);
    const label = el(
      "button",
      {
        type: "button",
        class: "slot-name",
        "data-key": `slot-${index}`,
        "aria-pressed": String(index === hand.filling),
        onclick: choose,
      },
      index === hand.filling && icon("next"),
      t("play.tray.slot", { name, have: keys.length, size }),
    );
    const cards = keys.map((key) => {
      const card = hand.nameOf(key);
      const takeBack = t("play.tray.take_back", { card: cardName(card) });
      return drawFace(card, { "data-key": `tray-${key}`, "aria-label": takeBack, onclick: () => on.card(key) });
    });
    const gaps = Array.from({ length: size - keys.length }, (_, place) =>
      drawGap(keys.length ? undefined : example?.[place], choose),
    );
    const isLong = Math.max(size, keys.length) > MOST_BESIDE_A_NAME;
    return el(
      "div",
      { class: isLong ? "slot is-long" : "slot", "data-drop": "slot", "data-index": index },
      label,
      el("div", { class: "slot-cards", dir: "ltr" }, cards, gaps),
    );
  });
}
