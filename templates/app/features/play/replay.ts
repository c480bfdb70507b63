// Steps through a round that has ended, with every hand open.
import { drawBlocks, drawText } from "../../ui/old-blocks";
import { drawFace, drawRow } from "../../ui/old-cards";
import { button, el, fill, find } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { drawLesson } from "../../ui/lesson-link";
import type { Steps, Told } from "./scene";

export type Step = Steps["steps"][number];

export class Replay {
  on: { steps: (round: number) => void; trial: (round: number, move: number) => void; leave: () => void };

  element = find("#replay");
  #slider = find("#replay-step") as HTMLInputElement;
  #rounds = find("#replay-round") as HTMLSelectElement;
  #round: Steps | null = null;
  /** Of the round on show. */
  number = 0;

  constructor(on: { steps: (round: number) => void; trial: (round: number, move: number) => void; leave: () => void }) {
    this.on = on;
    const acts = {
      previous_turn: () => this.#goTo(this.#stop(-1)),
      previous: () => this.#goTo(this.#at - 1),
      next: () => this.#goTo(this.#at + 1),
      next_turn: () => this.#goTo(this.#stop(1)),
      play: () => this.#at < this.#last && on.trial(this.number, this.#at),
    };
    for (const [name, act] of Object.entries(acts)) find(`#replay-${name}`).addEventListener("click", act);
    find("#leave-replay").addEventListener("click", on.leave);
    this.#slider.addEventListener("input", () => this.#draw());
    this.#rounds.addEventListener("change", () => on.steps(Number(this.#rounds.value)));
    this.element.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
      if (key === "Escape") on.leave();
      const rightwards = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!rightwards || altKey || metaKey || target === this.#slider || target === this.#rounds) return;
      this.#goTo(this.#at + (document.dir === "rtl" ? -rightwards : rightwards));
    });
  }

  /**
   * @param which Its number.
   * @param all Those of the rounds that can be stepped through.
   */
  show(round: Steps, which: number, all: number[]) {
    this.#round = round;
    this.number = which;
    const option = (n: number) =>
      el("option", { value: n, selected: n === which }, `${t("play.scores.round")} ${number(n)}`);
    fill(this.#rounds, all.map(option));
    fill(find("#replay-contract"), el("span", {}, drawText(round.contract)));
    this.element.dataset.players = String(round.names.length);
    this.#slider.max = String(this.#last);
    fill(
      find("#replay-marks"),
      round.steps.map(({ mistake }, index) => mistake && drawMark(index / this.#last)),
    );
    this.#goTo(0);
  }

  get #at() {
    return Number(this.#slider.value);
  }

  get #last() {
    return (this.#round?.steps.length ?? 1) - 1;
  }

  /** The nearest step that way which begins one of the learner's turns, or shows a mistake. */
  #stop(way: 1 | -1) {
    const steps = this.#round?.steps ?? [];
    let index = this.#at + way;
    while (steps[index] && !steps[index].own_turn && !steps[index].mistake) index += way;
    return index;
  }

  /** @param index The slider keeps it within the round. */
  #goTo(index: number) {
    this.#slider.value = String(index);
    this.#draw();
  }

  #draw() {
    if (!this.#round) return;
    const { names, steps, tables } = this.#round;
    const step = steps[this.#at];
    fill(
      find("#replay-hands"),
      names.map((name, seat) => drawOpenHand(name, seat, step)),
    );
    fill(
      find("#replay-melds"),
      tables[step.table].map(({ faces }) => el("span", { class: "meld" }, drawRow(faces))),
    );
    fill(find("#replay-piles"), drawPiles(step));
    fill(find("#replay-said"), drawText(step.said));
    fill(find("#replay-mistake"), step.mistake && this.#drawMistake(step.mistake));
    if (step.mistake) find("#replay-board").scrollTop = 0;
    find("#replay-play").setAttribute("aria-disabled", String(this.#at === this.#last));
  }

  /** @param mistake In the move that led to this step. */
  #drawMistake({ blocks, lesson }: Told) {
    const [lead, ...why] = blocks;
    const again = button(t("play.play_again"), () => this.on.trial(this.number, this.#at - 1));
    // Folded, it leaves the hands in sight.
    const summary = el("summary", {}, "say" in lead && drawText(lead.say));
    const more = [...drawBlocks(why), lesson && drawLesson(lesson), el("p", { class: "actions" }, again)];
    return el("details", { class: "slip" }, summary, more);
  }
}

/** @param share How far along the round it lies. */
function drawMark(share: number) {
  const mark = el("span");
  mark.style.insetInlineStart = `${100 * share}%`;
  return mark;
}

function drawOpenHand(name: string, seat: number, step: any) {
  const cards: string[] = step.hands[seat].split(" ").filter(Boolean);
  const drawn = seat === step.seat && step.drawn ? cards.lastIndexOf(step.drawn) : -1;
  const row = drawRow(cards.map((card, place) => (place === drawn ? { card, mark: "new" } : card)));
  return el("li", { class: seat === step.seat && "is-playing" }, el("b", {}, name), row);
}

function drawPiles({ stock, discard }: Step) {
  const back = el("span", { class: stock ? "card c-back" : "gap" }, el("span", { class: "left" }, number(stock)));
  return [
    el("span", { class: "pile" }, back, t("play.stock.name")),
    el("span", { class: "pile" }, discard ? drawFace(discard) : el("span", { class: "gap" }), t("play.discards.name")),
  ];
}
