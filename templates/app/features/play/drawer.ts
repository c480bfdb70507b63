// The panel in which the coach speaks. It never covers the hand or the piles, so play can go on.
import { drawVerdict, type Block } from "../../ui/old-blocks";
import { el, fill, find, findAll, icon } from "../../ui/dom";
import { t } from "../../platform/text";

export class Sheet {
  fallback: () => HTMLElement | undefined;

  element = find("#sheet");
  /** Whether the learner asked for what is shown, rather than tried a move. */
  isAdvice = false;
  /** Where the focus was before the panel took it. */
  #opener: HTMLElement | null = null;

  /** @param fallback Takes the focus if the opener has gone. */
  constructor(fallback: () => HTMLElement | undefined) {
    this.fallback = fallback;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  show(
    blocks: Block[],
    {
      tone,
      refusal,
      body = [],
      actions = [],
      advice = false,
      unasked = false,
    }: {
      tone?: "bad" | "unclear";
      refusal?: string;
      body?: HTMLElement[];
      actions?: HTMLElement[];
      advice?: boolean;
      unasked?: boolean;
    } = {},
  ) {
    this.isAdvice = advice;
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    if (focused instanceof HTMLElement && !hadFocus) this.#opener = focused;
    const pressed = findAll(".actions .button", this.element).findIndex((action) => action === focused);
    const words = drawVerdict(blocks, tone ?? null, {
      id: "coach-says",
      tabindex: 0,
      "data-verdict": refusal && "illegal",
      "data-reason": refusal,
    });
    words.append(...body);
    const close = el(
      "button",
      { type: "button", class: "button quiet close", "aria-label": t("play.coach.close"), onclick: () => this.close() },
      icon("wrong"),
    );
    fill(this.element, words, actions.length > 0 && el("p", { class: "actions" }, actions), close);
    this.element.hidden = false;
    this.element.dataset.tone = tone ?? "";
    this.element.setAttribute("aria-describedby", words.id);
    this.element.closest(".game")?.setAttribute("data-sheet", refusal ? "refusal" : advice ? "advice" : "other");
    document.body.classList.toggle("is-advised", advice);
    if (unasked && !hadFocus) return;
    ((unasked && actions[pressed]) || this.element).focus({ preventScroll: true });
    // On a phone held sideways the table is taller than the screen.
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param text What has happened since the panel was opened. */
  addNews(text: string) {
    this.element.append(el("p", { class: "since" }, icon("right"), text));
  }

  close() {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element).hidden = true;
    this.element.removeAttribute("aria-describedby");
    this.element.closest(".game")?.removeAttribute("data-sheet");
    document.body.classList.remove("is-advised");
    if (hadFocus) (this.#opener?.isConnected ? this.#opener : this.fallback())?.focus({ preventScroll: true });
  }
}
