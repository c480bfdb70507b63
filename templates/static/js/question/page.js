// Brings every question on the page to life, and keeps its answer through a reload or a language switch.
import { findAll } from "../dom.js";
import { warm } from "../engine/client.js";
import { recall, remember } from "../tab-memory.js";
import { mountQuestion } from "./mount.js";

const questions = findAll("[data-question]");
for (const element of questions) {
  const data = JSON.parse(element.dataset.question ?? "");
  const key = `loba.question.${element.id}.${JSON.stringify(data.position)}`;
  mountQuestion(element, data, { state: recall(key), onState: (state) => remember(key, state) });
}
if (questions.length) warm();
