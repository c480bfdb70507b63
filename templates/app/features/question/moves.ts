// Answering move by move: pick a card, then the meld to lay it off on. The engine says what comes of it.
import { drawText } from "../../ui/old-blocks";
import { drawRow } from "../../ui/old-cards";
import { button, el, fill, icon } from "../../ui/dom";
import { t } from "../../platform/text";
import { sizeHand } from "./parts";
import type { Board, Host, Input, Outcome, Question } from "./types";

export function playMoves(data: Question, host: Host): Input {
  let board = data.board as Board;
  /** The place in the hand of the card that is picked. */
  let picked: number | null = null;

  const melds = board.table.map((_, meld) =>
    el("button", { type: "button", class: "question-meld", "data-meld": meld, onclick: () => layOff(meld) }),
  );
  const guide = el("span", { class: "label", role: "status" });
  const hand = el("div");
  const ends = el("div", { class: "question-ends", role: "group", "aria-label": t("question.which_end") });
  const undo = button([icon("undo"), t("question.undo")], () => takeBack(1));
  const restart = button([icon("again"), t("question.restart")], () => takeBack(board.moves.length));

  function takeBack(count: number) {
    if (board.moves.length) host.submit(board.moves.slice(0, -count));
  }

  function layOff(meld: number) {
    if (picked === null) fill(guide, t("question.card_first"));
    else host.submit([...board.moves, { card: board.hand[picked].card, meld }]);
  }

  function pick(place: number | null) {
    picked = place;
    hand.querySelectorAll("button").forEach((card, at) => card.setAttribute("aria-pressed", String(at === place)));
    fill(guide, t(place === null ? "question.pick_card" : "question.pick_meld"));
  }

  function asButton(place: number) {
    const onclick = () => {
      pick(place === picked ? null : place);
      host.keep(null);
    };
    return { "data-card": board.hand[place].card, onclick };
  }

  function draw() {
    melds.forEach((meld, index) => fill(meld, drawRow(board.table[index])));
    const done = board.hand.length === 1;
    fill(hand, sizeHand(drawRow(board.hand, done ? undefined : asButton)));
    pick(null);
    if (done) fill(guide, t("question.last_card"));
    for (const each of [undo, restart]) each.setAttribute("aria-disabled", String(!board.moves.length));
  }

  function endButton({ move, text, row }: NonNullable<Outcome["ends"]>[number]) {
    const onclick = () => host.submit([...board.moves, move]);
    const label = el("span", { class: "label" }, drawText(text));
    return el(
      "button",
      { type: "button", class: "question-meld", "data-result": move.result, onclick },
      label,
      drawRow(row),
    );
  }

  draw();
  ends.hidden = true;
  const cards = el("div", { class: "question-hand" }, guide, hand);
  const felt = el("div", {}, el("div", { class: "question-table" }, melds), ends, cards);
  return {
    felt,
    controls: el("div", { class: "actions" }, undo, restart),
    show(_, outcome) {
      const hadFocus = felt.contains(document.activeElement);
      const chosen = picked;
      board = outcome.board ?? board;
      draw();
      fill(ends, el("span", { class: "label" }, t("question.which_end")), outcome.ends?.map(endButton));
      ends.hidden = !outcome.ends;
      if (outcome.ends) {
        pick(chosen);
        fill(guide, t("question.hand"));
      }
      const next = ends.querySelector("button") ?? hand.querySelector("button") ?? undo;
      if (hadFocus) next.focus({ preventScroll: !outcome.ends });
    },
  };
}
