// Answering with a typed number. The engine reads the digits, in whatever script.
import { el } from "../dom.js";
import { t } from "../text.js";

/**
 * @param {import("./types.js").Question} _
 * @param {import("./types.js").Host} host
 * @returns {import("./types.js").Input}
 */
export function typeNumber(_, host) {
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
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (field.value.trim()) host.submit(field.value);
    else field.focus();
  }
  const check = el("button", { class: "button primary question-check" }, t("question.check"));
  const label = el("label", {}, t("question.points"), field);
  return { controls: el("form", { class: "question-number", novalidate: true, onsubmit }, label, check) };
}
