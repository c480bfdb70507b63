// After the answer: change any card, and watch the engine's verdict change.
import { drawText, drawVerdict } from "../../ui/old-blocks";
import { drawRow } from "../../ui/old-cards";
import { button, el, fill, icon } from "../../ui/dom";
import { state } from "../../platform/engine/client";
import { cardPicker } from "../../ui/old-picker";
import { t } from "../../platform/text";
import { askWhenAble } from "./judge";
import { drawTags } from "./parts";
import type { Question } from "./types";

const MOST_IN_A_ROW = 15;

export function explore(data: Question, onClose: () => void): { element: HTMLElement; focus: () => void } {
  const rows = data.rows.map(({ row, label, field = "" }) => ({ cards: row.map(({ card }) => card), label, field }));
  let chosen = { row: rows.find(({ field }) => field === "card") ?? rows[0], place: 0 };
  let asked = 0;

  const table = el("div", { class: rows.length > 2 ? "question-rows is-crowded" : "question-rows" });
  const verdict = el("div", { "aria-live": "polite" });
  const picker = cardPicker(replace, chosen.row.cards[0].slice(-1));
  const add = button([icon("new"), t("question.add_card")], addCard, "on-felt");
  const remove = button([icon("clear"), t("question.remove_card")], removeCard, "on-felt");

  const canAdd = () => chosen.row.field !== "card" && chosen.row.cards.length < MOST_IN_A_ROW;
  const canRemove = () => chosen.row.cards.length > 1;
  const focus = () => (table.querySelector("[aria-pressed=true]") as HTMLElement).focus();

  function replace(card: string) {
    chosen.row.cards[chosen.place] = card;
    changed();
  }

  function addCard() {
    if (!canAdd()) return;
    chosen.row.cards.splice(chosen.place, 0, chosen.row.cards[chosen.place]);
    chosen.place++;
    changed();
  }

  function removeCard() {
    if (!canRemove()) return;
    chosen.row.cards.splice(chosen.place, 1);
    chosen.place = Math.min(chosen.place, chosen.row.cards.length - 1);
    changed();
  }

  function drawChangeable(row: (typeof rows)[number]) {
    const cards = drawRow(row.cards, (place) => ({
      "aria-pressed": String(row === chosen.row && place === chosen.place),
      onclick() {
        chosen = { row, place };
        draw();
        focus();
      },
    }));
    return el("div", { class: "shown" }, row.label && el("span", { class: "label" }, drawText(row.label)), cards);
  }

  function draw() {
    fill(table, rows.map(drawChangeable));
    add.setAttribute("aria-disabled", String(!canAdd()));
    remove.setAttribute("aria-disabled", String(!canRemove()));
  }

  function position() {
    const changes = rows.map(({ field, cards }) => {
      const alike = rows.filter((row) => row.field === field).map((row) => row.cards.join(" "));
      return [field, Array.isArray(data.position[field]) ? alike : cards.join(" ")];
    });
    return { ...data.position, ...Object.fromEntries(changes) };
  }

  async function changed() {
    draw();
    const turn = ++asked;
    if (state().status !== "ready") fill(verdict, drawVerdict([{ say: [t("question.waiting")] }], null));
    const { legal, blocks, error } = await askWhenAble("verdict", { position: position() });
    if (turn !== asked) return;
    const judged = { "data-verdict": legal ? "legal" : "illegal" };
    fill(verdict, error ? drawVerdict(blocks, "unclear") : drawVerdict(blocks, legal ? "good" : "bad", judged));
  }

  changed();
  const guide = el("span", { class: "label" }, t("question.explore_how"));
  const actions = el("div", { class: "actions" }, add, remove);
  const felt = el("div", { class: "felt" }, drawTags(data), table, guide, picker, actions);
  const back = button([icon("undo"), t("question.back")], onClose, "quiet");
  return { element: el("div", { class: "question-explore" }, felt, verdict, back), focus };
}
