// One option, asked as a plain question beside its picture.
import { button, el, fill } from "../../../ui/dom";
import { number, t } from "../../../platform/text";
import { optionFault, readValue, type Value } from "../../../domain/house/choice";
import { gameOf, type Game } from "../../../domain/house/game";
import { terms } from "../../../domain/house/options";
import { drawPicture, yesValue, type Picture } from "./picture";

export type Answers = { parts: HTMLElement[]; show: (value: Value) => void };

/** @param onAnswer Hears only of values that the engine would accept. */
export function question(name: string, picture: Picture, onAnswer: (value: Value) => void) {
  const answers = terms().options[name].kind === "switch" ? yesOrNo(name, picture, onAnswer) : aNumber(name, onAnswer);
  const frame = el("div");
  const legend = el("legend", {}, t(`house.ask.${name}`));
  const element = el(
    "fieldset",
    { class: "ask", "data-option": name, "data-tap-subject": name },
    legend,
    frame,
    answers.parts,
  );

  function show(game: Game) {
    element.hidden = game.idle.includes(name);
    fill(frame, drawPicture(name, picture, game));
    answers.show(game.settings[name]);
  }
  return { element, show };
}

function yesOrNo(name: string, picture: Picture, onAnswer: (value: Value) => void): Answers {
  const { least, most } = terms().options[name];
  const yes = yesValue(name, picture);
  const radios = Object.entries({ yes, no: yes === most ? least : most }).map(([word, value]) => {
    const input = el("input", { type: "radio", name, value: word, onchange: () => onAnswer(value) });
    return { value, input, label: el("label", {}, input, el("span", {}, t(`house.say.${word}`))) };
  });
  return {
    parts: [
      el(
        "div",
        { class: "segments" },
        radios.map(({ label }) => label),
      ),
    ],
    show: (now) => radios.forEach(({ input, value }) => (input.checked = value === now)),
  };
}

/** A field, after a button for each value that some start has. */
function aNumber(name: string, onAnswer: (value: Value) => void): Answers {
  const usual = new Set(Object.values(terms().starts).map((start) => Number(gameOf(start).settings[name])));
  const picks = [...usual]
    .sort((a, b) => a - b)
    .map((value) => ({ value, key: button(number(value), () => onAnswer(value)) }));
  const problem = el("p", { class: "problem", id: `${name}-problem`, role: "alert" });
  const input = el("input", {
    name,
    inputmode: "numeric",
    size: 4,
    autocomplete: "off",
    "aria-describedby": problem.id,
  });
  let [before, isTyping] = [0, false];

  function complain(message: string | null) {
    fill(problem, message);
    input.setAttribute("aria-invalid", String(Boolean(message)));
  }

  // On the way to 150 the field holds 15, which must not be what stays.
  input.addEventListener("input", () => {
    const value = readValue(name, input.value);
    const fault = optionFault(terms().usual, name, value);
    complain(fault && input.value.trim() && `${fault} ${t("house.say.stays", { n: before })}`);
    isTyping = true;
    onAnswer(fault ? before : value);
    isTyping = false;
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("blur", () => {
    if (!input.value.trim()) input.value = number(before);
    else if (!problem.textContent) before = Number(readValue(name, input.value));
  });

  const typed = el("label", {}, el("span", { class: "note" }, t("house.say.other")), input);
  return {
    parts: [
      el(
        "div",
        { class: "numbers" },
        picks.map(({ key }) => key),
        typed,
      ),
      problem,
    ],
    show(now) {
      for (const { key, value } of picks) key.setAttribute("aria-pressed", String(value === now));
      if (isTyping) return;
      before = Number(now);
      input.value = number(before);
      complain(null);
    },
  };
}
