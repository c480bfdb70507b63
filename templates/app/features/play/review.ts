// The review at the end of a round: one decision at a time, with its answer held back until the learner has looked.
import { drawBlocks, drawText, drawVerdict, type Block } from "../../ui/old-blocks";
import { drawFace, drawRow } from "../../ui/old-cards";
import { el, fill, find, icon } from "../../ui/dom";
import { waitingMistakes } from "../../domain/progress/practice";
import { recall, remember } from "../../platform/storage/tab-memory";
import { number, t } from "../../platform/text";
import { drawLesson } from "../../ui/lesson-link";
import type { Decision, RoundReview } from "./scene";

const MEMORY = "loba.review";

export class Review {
  element = find("#review");
  #review: RoundReview | null = null;
  #at = 0;
  /** By decision: how its answer came to be open. */
  #answered: ("found" | "shown" | null)[] = [];
  /** By decision: what was said of the learner's own better move. */
  #credit: Block[][] = [];

  constructor(on: {
    decision: (round: number, move: number) => void;
    trial: (round: number, move: number) => void;
    steps: (round: number) => void;
  }) {
    const listen: (id: string, act: (review: RoundReview) => void) => void = (id, act) =>
      find(id, this.element).addEventListener("click", () => this.#review && act(this.#review));
    for (const id of ["#find-better", "#decision-position"]) {
      listen(id, ({ round, decisions }) => on.decision(round, decisions[this.#at].move));
    }
    listen("#try-decision", ({ round, decisions }) => on.trial(round, decisions[this.#at].move));
    listen("#step-through", ({ round }) => on.steps(round));
    listen("#show-better", () => this.answer(null));
    listen("#next-decision", () => this.#turnTo(this.#waiting()));
  }

  /** @param review That of the scene which the table has just drawn. */
  show(review: RoundReview | null | undefined) {
    this.#review = review ?? null;
    this.element.hidden = !review;
    if (!review) return;
    find("#review-place").append(this.element);
    const kept = recall(MEMORY);
    const isKept = kept?.of === this.#identity && Array.isArray(kept.answered) && review.decisions[kept.at];
    this.#at = isKept ? kept.at : 0;
    this.#answered = isKept ? kept.answered : [];
    if (!isKept) this.#credit = [];
    this.#draw();
  }

  /**
   * Opens the answer to the decision on show.
   * @param found What the engine said of the learner's better move, if there was one.
   */
  answer(found: Block[] | null) {
    this.#answered[this.#at] = found ? "found" : (this.#answered[this.#at] ?? "shown");
    if (found) this.#credit[this.#at] = found;
    this.#draw();
    find("#decision-answer").focus({ preventScroll: true });
    find("#decision").scrollIntoView({ block: "start" });
  }

  /** The same in every language, and different for another round. */
  get #identity() {
    return JSON.stringify(this.#review?.decisions.map(({ move, hand }) => [move, hand]));
  }

  /** The first decision whose answer is still held back, or -1. */
  #waiting() {
    return this.#review?.decisions.findIndex((_, index) => !this.#answered[index]) ?? -1;
  }

  #turnTo(index: number) {
    this.#at = index;
    this.#draw();
    find("#decisions [aria-pressed=true]").focus({ preventScroll: true });
    find("#review-heading").scrollIntoView({ block: "nearest" });
  }

  #draw() {
    if (!this.#review) return;
    const { heading, blocks, decisions, praised } = this.#review;
    remember(MEMORY, { of: this.#identity, at: this.#at, answered: this.#answered });
    this.element.classList.toggle("is-clean", praised);
    fill(find("#review-heading"), praised && icon("right"), heading).hidden = !heading;
    fill(find("#review-says"), drawBlocks(blocks));
    fill(
      find("#decisions"),
      decisions.map((decision, index) => this.#drawTab(decision, index)),
    ).hidden = decisions.length < 2;
    find("#step-through").hidden = !heading;
    find("#own-puzzles").hidden = !decisions.length || !waitingMistakes().length;
    find("#decision").hidden = !decisions.length;
    if (decisions.length) this.#drawDecision(decisions[this.#at]);
  }

  #drawTab: (decision: Decision, index: number) => HTMLElement = ({ turn }, index) =>
    el(
      "button",
      {
        type: "button",
        class: "button",
        "aria-pressed": String(index === this.#at),
        "data-answered": this.#answered[index],
        "data-tap-key": `decision-${index}`,
        title: turn,
        onclick: () => this.#turnTo(index),
      },
      number(index + 1),
    );

  #drawDecision(decision: Decision) {
    const answered = this.#answered[this.#at];
    Object.assign(find("#decision").dataset, { code: decision.code, tapSubject: decision.move });
    fill(find("#decision-pose"), drawBlocks(decision.pose)).hidden = Boolean(answered);
    fill(find("#decision-position"), drawPosition(decision));
    find("#decision-open").hidden = Boolean(answered);
    find("#decision-closed").hidden = !answered;
    find("#next-decision").hidden = this.#waiting() < 0;
    const { blocks, lesson } = decision.answer;
    const credit = answered === "found" ? (this.#credit[this.#at] ?? []) : [];
    const answer =
      answered && drawVerdict([...credit, ...blocks], credit.length ? "good" : null, { "data-answered": answered });
    if (answer && lesson) answer.append(drawLesson(lesson));
    fill(find("#decision-answer"), answer);
  }
}

function drawPosition({ turn, contract, hand, discard, table, taken }: Decision) {
  const melds = table.map(({ faces }) => el("span", { class: "meld" }, drawRow(faces)));
  return [
    el("p", { class: "label" }, `${turn} · `, drawText(contract)),
    taken && el("p", { class: "label" }, drawText(taken)),
    melds.length > 0 && el("div", { class: "melds", dir: "ltr" }, melds),
    el(
      "div",
      { class: "held", dir: "ltr" },
      discard && el("span", { class: "on-offer" }, drawFace(discard), el("small", {}, t("play.discards.name"))),
      drawRow(hand),
    ),
  ];
}
