// Draws a question from its JSON, has each answer judged, and reports how the learner did.
import { drawBlocks, drawText, drawVerdict } from "../../ui/old-blocks";
import { button, el, fill, icon } from "../../ui/dom";
import { onState as onEngineState, start, state as engineState } from "../../platform/engine/client";
import { t } from "../../platform/text";
import { pickCards } from "./building";
import { oneChoice, severalChoices } from "./choices";
import { judge, needsEngine, prepare } from "./judge";
import { playMoves } from "./moves";
import { typeNumber } from "./number";
import { drawTags } from "./parts";
import type { Outcome, Question, Result } from "./types";
import type { Input } from "./types";

/** How far the learner has got, as plain JSON that means the same in every language. */
export type State = {
  version: number;
  draft: unknown;
  /** The last one given, or null. */
  answer: unknown;
  /** Whether that answer's result has been reported. */
  judged: boolean;
  hints: number;
  missed: boolean;
  solved: boolean;
  solutionSeen: boolean;
};

export type Options = {
  /** Names the question in its results. By default, the element's id. */
  id?: string;
  /** Also sent as the bubbling event `question-result`. */
  onResult?: (result: Result) => void;
  /** Shown once the answer is known. By default, the macro's note. */
  after?: Node | null;
  /** Buttons to stand after the widget's own. */
  tools?: HTMLElement[];
  /** What `onState` last gave. It is put back, and no result is reported twice. */
  state?: unknown;
  onState?: (state: State) => void;
};

const INPUTS = { choice: oneChoice, several: severalChoices, cards: pickCards, moves: playMoves, number: typeNumber };

const FRESH: State = {
  version: 1,
  draft: null,
  answer: null,
  judged: false,
  hints: 0,
  missed: false,
  solved: false,
  solutionSeen: false,
};

/** @param element Its children are replaced. */
export function mountQuestion(element: HTMLElement, data: Question, options: Options = {}): { destroy: () => void } {
  return new Widget(element, data, options);
}

class Widget {
  element: HTMLElement;
  data: Question;
  options: Options;
  state: State;
  turn: number;
  input: Input;
  interim: HTMLDivElement;
  feedback: HTMLDivElement;
  hints: HTMLDivElement;
  solution: HTMLDivElement;
  after: HTMLDivElement;
  engineNote: HTMLParagraphElement;
  hintButton: HTMLButtonElement;
  solutionButton: HTMLButtonElement;
  exploreButton: HTMLButtonElement;
  body: HTMLDivElement;
  stopWatching: () => void;

  constructor(element: HTMLElement, data: Question, options: Options) {
    this.element = element;
    this.data = data;
    this.options = options;
    const kept = options.state as Partial<State> | null | undefined;
    this.state = { ...FRESH, ...(kept?.version === FRESH.version && kept) };
    /** Counts answers, so that a late verdict on an earlier one is dropped. */
    this.turn = 0;
    this.input = INPUTS[data.input](data, {
      draft: this.state.draft,
      keep: (draft) => this.keep(draft),
      submit: (answer) => this.submit(answer),
    });

    this.interim = el("div", { "aria-live": "polite" });
    this.feedback = el("div", { class: "question-feedback", "aria-live": "polite" });
    this.hints = el("div", { "aria-live": "polite" });
    this.solution = el("div", { "aria-live": "polite" });
    this.after = el("div", { hidden: true }, options.after ?? element.querySelector(".question-note"));
    this.engineNote = el("p", { class: "note question-engine", hidden: true });
    this.hintButton = tool("hint", "hint", () => this.openHint());
    this.solutionButton = tool("solution", "learn", () => this.toggleSolution());
    this.exploreButton = tool("explore", "again", () => this.explore());
    this.body = this.drawBody();

    element.classList.add("question");
    fill(element, el("p", { class: "question-prompt" }, drawText(data.prompt)), this.body);
    this.restore();
    prepare(data);
    this.stopWatching = onEngineState(({ status }) => {
      // Once it has been shown the note keeps its room, so that nothing below it moves under a finger.
      this.engineNote.classList.toggle("is-past", status === "ready");
      if (status === "ready" || !needsEngine(data)) return;
      fill(this.engineNote, t(`question.engine.${status}`)).hidden = false;
    });
  }

  drawBody() {
    const { rows } = this.data;
    const crowded = rows.length > (this.input.felt ? 1 : 2);
    const felt = el(
      "div",
      { class: "felt" },
      drawTags(this.data),
      rows.length > 0 && el("div", { class: crowded ? "question-rows is-crowded" : "question-rows" }, drawBlocks(rows)),
      this.input.felt,
    );
    this.solutionButton.hidden = this.data.input === "choice";
    this.solutionButton.setAttribute("aria-expanded", "false");
    this.exploreButton.hidden = true;
    const own = [this.hintButton, this.solutionButton, this.exploreButton];
    const tools = el("div", { class: "actions question-tools" }, own, this.options.tools);
    const { controls, follow } = this.input;
    const asked = [felt, ...[controls].flat(), this.interim, follow, this.feedback];
    return el("div", {}, asked, this.hints, this.after, tools, this.solution, this.engineNote);
  }

  restore() {
    const { answer, solved, solutionSeen } = this.state;
    this.drawHints();
    if (solved || solutionSeen) this.reveal();
    if (solutionSeen && !solved) this.toggleSolution();
    if (answer !== null) this.judge(answer);
  }

  destroy() {
    this.turn++;
    this.stopWatching();
    this.body.remove();
    fill(this.element);
  }

  update(change: Partial<State>) {
    this.state = { ...this.state, ...change };
    this.options.onState?.(this.state);
  }

  keep(draft: unknown) {
    if (needsEngine(this.data)) start();
    // Moves build on the last answer. Any other draft replaces it, and the verdict no longer applies.
    if (this.data.input === "moves") return;
    this.turn++;
    this.update({ draft, answer: null });
    fill(this.feedback);
  }

  async submit(answer: unknown) {
    this.update({ answer, judged: false });
    const box = await this.judge(answer);
    const asksMore = box?.parentElement === this.interim;
    (asksMore ? this.input.follow : box?.querySelector(".sign"))?.scrollIntoView({ block: "nearest" });
  }

  async judge(answer: unknown) {
    const turn = ++this.turn;
    if (needsEngine(this.data) && engineState().status !== "ready") {
      fill(this.feedback, drawVerdict([{ say: [t("question.waiting")] }], null));
    }
    const { outcome, by } = await judge(this.data, answer);
    if (turn !== this.turn) return null;
    const box = this.drawOutcome(outcome, by);
    if (outcome.next) {
      fill(this.interim, box);
      fill(this.feedback);
    } else {
      // The first verdict stays while the reasons do, so that they do not move under the finger.
      const first = this.interim.firstElementChild;
      for (const name of ["verdict", "correct", "judge"]) first?.removeAttribute(`data-${name}`);
      fill(this.feedback, box);
    }
    if (!outcome.error) this.input.show?.(answer, outcome);
    if (this.input.follow?.hidden || (outcome.correct && !outcome.next)) fill(this.interim);
    if (typeof outcome.correct === "boolean" && !outcome.next) {
      if (outcome.correct || outcome.explained) this.reveal();
      if (!this.state.judged) this.report(outcome.correct);
    }
    return box;
  }

  drawOutcome({ correct, blocks, verdict, explained, error, next }: Outcome, by: string) {
    if (error) return drawVerdict(blocks, "unclear", { "data-error": error.code });
    if (typeof correct !== "boolean") return el("div", { class: "note" }, drawBlocks(blocks));
    const title = { say: [t(correct ? "question.right" : "question.wrong")], tone: "lead" };
    const attributes = { "data-verdict": verdict, "data-correct": String(correct), "data-judge": by };
    // Half an answer gets a line and no box, which leaves the screen to the cards and the reasons.
    if (next) return el("div", { class: "question-halfway", ...attributes }, drawBlocks(blocks));
    return drawVerdict(
      [title, ...blocks, ...(explained ? this.data.solution : [])],
      correct ? "good" : "bad",
      attributes,
    );
  }

  /** Once it is solved, the learner may try other answers to see what they would have been told. */
  report(correct: boolean) {
    const { hints, missed, solved, solutionSeen } = this.state;
    this.update({ judged: true, solved: solved || correct, missed: missed || !(solved || correct) });
    if (solved) return;
    const { position, rules } = this.data;
    const id = this.options.id ?? this.element.id;
    const result = { id, kind: position.kind, correct, firstTry: !missed, hints, solutionSeen, rules };
    this.options.onResult?.(result);
    this.element.dispatchEvent(new CustomEvent("question-result", { detail: result, bubbles: true }));
  }

  /** The answer is out: hints have had their day, and the note can give nothing away. */
  reveal() {
    this.after.hidden = false;
    this.exploreButton.hidden = !this.data.rows.some(({ field }) => field);
    if (document.activeElement === this.hintButton) this.solutionButton.focus();
    this.hintButton.hidden = this.hints.hidden = true;
  }

  openHint() {
    this.update({ hints: Math.min(this.state.hints + 1, this.data.hints.length) });
    this.drawHints();
  }

  drawHints() {
    const { hints } = this.data;
    const shown = this.hints.children.length;
    hints.slice(shown, this.state.hints).forEach((blocks, index) => {
      const title = t("question.hint_number", { n: shown + index + 1, of: hints.length });
      const label = el("span", { class: "label" }, icon("hint"), " ", title);
      this.hints.append(el("div", { class: "notice question-hint" }, label, drawBlocks(blocks)));
    });
    const more = this.state.hints ? "question.next_hint" : "question.hint";
    const left = this.state.hints < hints.length;
    fill(this.hintButton, icon("hint"), t(left ? more : "question.no_more_hints"));
    this.hintButton.setAttribute("aria-disabled", String(!left));
  }

  toggleSolution() {
    const open = !this.solution.hasChildNodes();
    fill(this.solution, open && drawVerdict(this.data.solution, null));
    this.solutionButton.setAttribute("aria-expanded", String(open));
    this.reveal();
    if (this.state.solutionSeen || this.state.solved) return;
    // An answer that still waits for the engine is reported when it has been judged, and not before.
    const { answer, judged } = this.state;
    this.update({ solutionSeen: true });
    this.report(false);
    if (answer !== null) this.update({ judged });
  }

  async explore() {
    const { explore } = await import("./explore");
    if (!this.body.isConnected) return;
    const view = explore(this.data, () => {
      view.element.replaceWith(this.body);
      this.exploreButton.focus();
    });
    this.body.replaceWith(view.element);
    view.focus();
  }
}

function tool(name: string, sign: string, onClick: () => void) {
  const made = button([icon(sign), t(`question.${name}`)], onClick, "quiet");
  made.dataset.tool = name;
  return made;
}
