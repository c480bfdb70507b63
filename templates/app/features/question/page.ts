// Brings every question on the page to life, and keeps its answer through a reload or a language switch.
import { findAll } from "../../ui/dom";
import { warm } from "../../platform/engine/client";
import { onReset, progress } from "../../domain/progress/progress";
import { recall, remember } from "../../platform/storage/tab-memory";
import { mountQuestion } from "./mount";

export function mountQuestions() {
  const questions = findAll("[data-question]");
  for (const element of questions) {
    const data = JSON.parse(element.dataset.question ?? "");
    const after = element.querySelector(".question-note");
    const mount = () => {
      const key = `loba.question.${progress().reset}.${element.id}.${JSON.stringify(data.position)}`;
      return mountQuestion(element, data, { after, state: recall(key), onState: (state) => remember(key, state) });
    };
    let widget = mount();
    onReset(() => {
      widget.destroy();
      widget = mount();
    });
  }
  if (questions.length) warm();
}
