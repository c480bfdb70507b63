// Answering with a typed number. The engine reads the digits, in whatever script.
import { el } from "../../ui/dom";
import { t } from "../../platform/text";
import type { Host, Input, Question } from "./types";

export function typeNumber(_: Question, host: Host): Input {
  const field = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    dir: "ltr",
    maxlength: 12,
    required: true,
    value: typeof host.draft === "string" && host.draft,
  });
  field.addEventListener("input", () => host.keep(field.value));
  function onsubmit(event: Event) {
    event.preventDefault();
    if (field.value.trim()) host.submit(field.value);
    else field.focus();
  }
  const check = el("button", { class: "button primary question-check" }, t("question.check"));
  const label = el("label", {}, t("question.points"), field);
  return { controls: el("form", { class: "question-number", novalidate: true, onsubmit }, label, check) };
}
