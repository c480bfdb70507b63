// Small pieces that several parts of the widget draw.
import { drawText } from "../../ui/old-blocks";
import { drawFace } from "../../ui/old-cards";
import { button, el, fill } from "../../ui/dom";
import { t } from "../../platform/text";
import type { Face } from "../../ui/old-cards";
import type { Question } from "./types";

/** The rule set, and whatever else the answer depends on. */
export function drawTags({ context }: Question) {
  return el(
    "p",
    { class: "question-tags" },
    context.map((label) => el("span", { class: "tag" }, drawText(label))),
  );
}

/** Gives a card's button a new face. The button itself stays, and so does the focus. */
export function redraw(card: Element, face: Face) {
  const drawn = drawFace(face);
  fill(card, [...drawn.children]).className = drawn.className;
  card.setAttribute("aria-label", drawn.getAttribute("aria-label") ?? "");
}

/** A long hand has smaller cards, and twelve lie in two even lines. */
export function sizeHand(row: HTMLElement) {
  row.classList.toggle("is-long", row.children.length > 5);
  row.classList.toggle("is-twelve", row.children.length === 12);
  return row;
}

/** The cards that the learner plays from. */
export function handOf(label: string, row: HTMLElement) {
  sizeHand(row);
  return el("div", { class: "question-hand" }, el("span", { class: "label" }, label), row);
}

export function checkButton(onClick: () => void) {
  return button(t("question.check"), onClick, "primary question-check");
}
