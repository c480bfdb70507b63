// Brings every question on the page to life, and keeps its answer through a reload or a language switch.
import { findAll } from "../dom.js";
import { warm } from "../engine/client.js";
import { mountQuestion } from "./mount.js";

/** @param {string} key */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is blocked, or holds something else.
  }
}

/**
 * @param {string} key
 * @param {unknown} state
 */
function remember(key, state) {
  try {
    sessionStorage.setItem(key, JSON.stringify(state));
  } catch {
    // The question works just as well; it only starts afresh on the next page.
  }
}

const questions = findAll("[data-question]");
for (const element of questions) {
  const data = JSON.parse(element.dataset.question ?? "");
  const key = `loba.question.${element.id}.${JSON.stringify(data.position)}`;
  mountQuestion(element, data, { state: recall(key), onState: (state) => remember(key, state) });
}
if (questions.length) warm();
