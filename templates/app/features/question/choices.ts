// Answering from fixed choices: one of them, or all that belong.
import { drawText } from "../../ui/old-blocks";
import { drawFace } from "../../ui/old-cards";
import { el, fill, icon } from "../../ui/dom";
import { t } from "../../platform/text";
import { checkButton, handOf, redraw } from "./parts";
import type { Choice, Host, Input, Question } from "./types";

/** More cards than this are a whole hand. */
const MOST_OFFERED = 6;

/** A choice as a button: a card, or words. */
class ChoiceButton {
  choice: Choice;
  element: HTMLElement;

  constructor(choice: Choice, onPick: (id: string) => void) {
    this.choice = choice;
    const attributes = { "data-choice": choice.id, "aria-pressed": "false", onclick: () => onPick(choice.id) };
    this.element = choice.card ? drawFace(choice.card, attributes) : el("button", { type: "button", ...attributes });
    this.mark(null);
  }

  press(pressed: boolean) {
    this.element.setAttribute("aria-pressed", String(pressed));
  }

  mark(mark: "right" | "wrong" | "missed" | null) {
    const { card, text = [] } = this.choice;
    if (card) {
      const note = mark === "missed" ? t("question.missed") : undefined;
      redraw(this.element, { card, note, mark: mark === "wrong" ? "fault" : undefined });
    } else {
      const said = mark && el("span", { class: mark === "missed" ? "tag" : "unseen" }, t(`question.${mark}`));
      const sign = mark === "missed" ? said : mark && [icon(mark), said];
      fill(this.element, el("span", { class: "words" }, drawText(text)), sign);
      this.element.className = `button question-choice ${mark ?? ""}`;
    }
  }
}

/**
 * Cards lie on the felt, and words go under it.
 * @param label For cards.
 * @param look For words.
 */
function arrange(buttons: ChoiceButton[], label: string, look: string) {
  const elements = buttons.map(({ element }) => element);
  if (!buttons[0].choice.card) return { controls: el("div", { class: `question-choices ${look}` }, elements) };
  return { felt: handOf(label, el("span", { class: "row wrap", dir: "ltr" }, elements)) };
}

export function oneChoice({ choices = [], why, hand }: Question, host: Host): Input {
  /** A hand may hold a card twice, and only the one that was tapped goes. */
  let tapped: Choice | undefined;
  const make = (choice: Choice) => {
    return new ChoiceButton(choice, (id) => {
      tapped = choice;
      host.submit(id);
    });
  };
  const first = choices.map(make);
  const reasons = why?.choices.map(make) ?? [];
  const follow = why && el("fieldset", { hidden: true }, el("legend", { class: "unseen" }, drawText(why.prompt)));
  follow?.append(
    el(
      "div",
      { class: "question-choices long" },
      reasons.map(({ element }) => element),
    ),
  );

  return {
    felt:
      hand &&
      handOf(
        t("question.hand"),
        el(
          "span",
          { class: "row wrap", dir: "ltr" },
          hand.map((face) => drawFace(face)),
        ),
      ),
    ...arrange(first, t(first.length > MOST_OFFERED ? "question.pick_from_hand" : "question.pick_one"), ""),
    follow,
    show(answer, outcome) {
      const atReasons = outcome.next === "why" || reasons.some(({ choice }) => choice.id === answer);
      const all = [...first, ...reasons];
      const named = all.filter(({ choice }) => choice.id === answer);
      const given = named.find(({ choice }) => choice === tapped) ?? named[0];
      for (const each of all) {
        const leadsOn = atReasons && each.choice.id === "illegal";
        each.press(leadsOn || each === given);
        if (leadsOn) each.mark("right");
        else if (each === given) each.mark(outcome.correct ? "right" : "wrong");
      }
      // The right reason sends the others away, so that the cards and the verdict share the screen.
      const settled = outcome.correct === true && !outcome.next;
      for (const { element, choice } of reasons) element.hidden = settled && choice.id !== answer;
      if (follow) follow.hidden = !atReasons;
    },
  };
}

export function severalChoices({ choices = [] }: Question, host: Host): Input {
  const picked = new Set(Array.isArray(host.draft) ? host.draft : []);
  const buttons = choices.map((choice) => new ChoiceButton(choice, toggle));
  const answer = () => choices.map(({ id }) => id).filter((id) => picked.has(id));
  const check = checkButton(() => host.submit(answer()));

  function toggle(id: string) {
    if (!picked.delete(id)) picked.add(id);
    for (const each of buttons) each.mark(null);
    draw();
    host.keep(answer());
  }

  function draw() {
    for (const each of buttons) each.press(picked.has(each.choice.id));
    fill(check, t(answer().length ? "question.check" : "question.none"));
  }

  draw();
  const { felt, controls } = arrange(buttons, t("question.pick_all_cards"), "long ticks");
  return {
    felt,
    controls: [controls && el("p", { class: "note" }, t("question.pick_all")), controls, check],
    show(_, { misjudged = [] }) {
      for (const each of buttons) {
        const fault = picked.has(each.choice.id) ? "wrong" : "missed";
        each.mark(misjudged.includes(each.choice.id) ? fault : null);
      }
    },
  };
}
