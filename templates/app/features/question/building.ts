// Answering with cards from a hand, sorted into one meld or several.
import { drawText } from "../../ui/old-blocks";
import { drawRow } from "../../ui/old-cards";
import { el, fill } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { checkButton, handOf, redraw } from "./parts";
import type { Host, Input, Question } from "./types";

const IN_HAND = -1;

export function pickCards({ hand = [], slots = [] }: Question, host: Host): Input {
  const kept = Array.isArray(host.draft) ? host.draft : [];
  /** For each slot, the places in the hand of its cards, in the order picked. */
  const melds: number[][] = slots.map((_, slot) =>
    Array.isArray(kept[slot]) ? kept[slot].filter((place) => hand[place]) : [],
  );
  const several = slots.length > 1;
  let active = nextWithRoom(0);

  const row = drawRow(hand, (place) => ({ "data-card": hand[place].card, onclick: () => toggle(place) }));
  const slotButtons = slots.map((_, slot) =>
    el("button", { type: "button", class: "question-meld", "data-slot": slot, onclick: () => choose(slot) }),
  );
  const told = el("p", { class: "unseen", role: "status" });

  function slotOf(place: number) {
    return melds.findIndex((meld) => meld.includes(place));
  }

  function nextWithRoom(from: number) {
    const inTurn = slots.map((_, step) => (from + step) % slots.length);
    return inTurn.find((slot) => melds[slot].length < slots[slot].size) ?? from;
  }

  function nameOf(slot: number) {
    return [`${number(slot + 1)}. `, ...drawText(slots[slot].label)];
  }

  function choose(slot: number) {
    active = slot;
    draw();
  }

  function toggle(place: number) {
    const slot = slotOf(place);
    if (slot === IN_HAND) melds[active].push(place);
    else melds[slot] = melds[slot].filter((other) => other !== place);
    choose(slot === IN_HAND ? nextWithRoom(active) : slot);
    if (several) fill(told, t("question.filling"), " ", nameOf(active));
    host.keep(melds);
  }

  function draw() {
    [...row.children].forEach((card, place) => {
      const slot = slotOf(place);
      redraw(card, { ...hand[place], note: several && slot !== IN_HAND ? number(slot + 1) : undefined });
      card.setAttribute("aria-pressed", String(slot !== IN_HAND));
    });
    slotButtons.forEach((slotButton, slot) => {
      const cards = drawRow(melds[slot].map((place) => hand[place]));
      for (let count = melds[slot].length; count < slots[slot].size; count++) {
        cards.append(el("span", { class: "face" }, el("span", { class: "card vacant" })));
      }
      fill(slotButton, el("span", { class: "label" }, nameOf(slot)), cards);
      slotButton.setAttribute("aria-pressed", String(slot === active));
    });
  }

  draw();
  return {
    felt: [
      several && el("div", { class: "question-table" }, slotButtons),
      handOf(t(several ? "question.fill_slots" : "question.pick_cards"), row),
      told,
    ],
    controls: checkButton(() => host.submit(melds.map((meld) => meld.map((place) => hand[place].card).join(" ")))),
  };
}
