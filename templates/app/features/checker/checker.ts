// The checker's one state: a question, which the address holds too, and the engine's answer to it.
import type { Checked, Face, Refusal } from "engine-types";
import { isCard } from "../../domain/cards";
import { type Choice, faultOf } from "../../domain/house/choice";
import { gameOf, tidy } from "../../domain/house/game";
import { setAddress } from "../../platform/address";
import { EngineFailed, ask, state } from "../../platform/engine/client";
import { afterPaint, pause } from "../../platform/waiting";
import type { ComponentChild } from "preact";
import type { Redraw } from "../../ui/view";
import { ASKS, type Field, fieldsOf, type Question, STAGES, toQuery } from "./query";
import { facesOf, spell } from "./spelt";

/** The cards wait this long for their verdict. Drawn first, they would hold it up by a frame or two. */
const ONE_FRAME_MS = 16;

export class Checker {
  question: Question;
  /** As the chip gave it, with the options that this rule set has no use for. */
  choice: Choice;
  /** The field that the picker fills. */
  active: Field = "cards";
  showsSeen = false;
  answer: Checked | Refusal | "waiting" | "no_engine" = "waiting";
  /** What came of copying the link. */
  shared: ComponentChild = null;
  redraw: Redraw = () => {};
  /** The engine's spelling of what was typed in each field. */
  #read: Partial<Record<Field, { text: string; spelt: string }>> = {};

  constructor(question: Question) {
    this.question = question;
    this.choice = { rules: question.rules, options: question.options };
    this.#aim();
  }

  /** The question with each value that no control offers, as a link may hold, brought to one that does. */
  get offered(): Question {
    const { ask, stage, round } = this.question;
    return {
      ...this.question,
      ...tidy(this.choice),
      ask: ASKS.includes(ask) ? ask : ASKS[0],
      stage: STAGES.includes(stage) ? stage : STAGES[0],
      round: Math.max(1, Math.min(Math.floor(Number(round)) || 1, gameOf(this.choice).rounds.length)),
    };
  }

  /** The first field that must be filled before there can be a verdict. */
  get lacking() {
    return fieldsOf(this.question.ask).find((field) => field !== "seen" && !this.question[field].trim());
  }

  /** Tapped cards are known at once. Only the engine can read other text. */
  faces(field: Field): Face[] {
    const text = this.question[field];
    return facesOf(isPlain(text) ? text : (this.#read[field]?.spelt ?? ""));
  }

  async change(part: Partial<Question>, focus?: string) {
    this.question = { ...this.offered, ...part };
    this.shared = null;
    if (part.ask) this.#aim();
    await this.judge(focus);
    // A new address is work for the browser, which would delay the verdict that a finger is waiting for.
    if (!document.hidden) await afterPaint();
    setAddress(`?${toQuery(this.question)}`);
  }

  choose(choice: Choice) {
    this.choice = choice;
    return this.change({});
  }

  activate(field: Field, focus?: string) {
    if (field === this.active) return;
    this.active = field;
    this.redraw(focus);
  }

  toggleSeen() {
    this.showsSeen = !this.showsSeen;
    this.active = this.showsSeen ? "seen" : "cards";
    this.redraw();
  }

  /** Puts these cards in a field, spelt so that they can mean nothing else. */
  put(field: Field, faces: Face[], focus?: string) {
    const spelt = spell(faces);
    this.#read[field] = { text: spelt, spelt };
    return this.change({ [field]: spelt }, focus);
  }

  pick(card: string) {
    const field = this.active;
    if (field === "card") return this.put(field, [{ card }]);
    if (this.#isRead(field)) return this.put(field, [...this.faces(field), { card }]);
    return this.change({ [field]: `${this.question[field].trim()} ${card}` });
  }

  /** Takes back the last card, or the last word of text that cannot be read. */
  erase() {
    if (this.active === "card" && !this.question.card.trim()) this.active = "cards";
    const field = this.active;
    if (this.#isRead(field)) return this.put(field, this.faces(field).slice(0, -1));
    return this.change({ [field]: this.question[field].replace(/\s*\S+\s*$/, "") });
  }

  clear(field: Field) {
    this.active = field;
    return this.change(field === "seen" ? { seen: "" } : { cards: "", card: "", seen: "" });
  }

  /** Draws the question at once, and again with its answer, which the promise does not wait for. */
  async judge(focus?: string) {
    if (state().status !== "ready" || this.lacking) this.answer = "waiting";
    const answered = this.#ask(this.question);
    const isQuick = await Promise.race([answered.then(() => true), pause(ONE_FRAME_MS)]);
    this.redraw(focus);
    if (!isQuick) void answered.then(() => this.redraw());
  }

  async #ask(asked: Question) {
    try {
      const typed = fieldsOf(asked.ask).filter((field) => !isPlain(asked[field]));
      const [answer, ...read] = await Promise.all([
        this.lacking || faultOf(asked) ? ("waiting" as const) : ask("check", asked),
        ...typed.map((field) => ask("read", { text: asked[field], suitless: asked.ask === "score" })),
      ]);
      if (asked !== this.question) return;
      this.answer = answer;
      typed.forEach((field, at) => {
        const one = read[at];
        this.#read[field] = { text: asked[field], spelt: "error" in one ? "" : one.cards };
      });
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
      this.answer = "no_engine";
      this.#read = {};
    }
  }

  #isRead(field: Field) {
    const [text, read] = [this.question[field], this.#read[field]];
    return isPlain(text) || (read?.text === text && read.spelt !== "");
  }

  /** Whoever turns to a lay-off with a meld in place means the next card as the one to try. */
  #aim() {
    this.showsSeen = this.question.seen !== "";
    this.active = this.question.ask === "layoff" && this.question.cards.trim() ? "card" : "cards";
  }
}

const isPlain = (text: string) => text.split(" ").every((name) => !name || isCard(name));
