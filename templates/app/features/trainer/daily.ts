// How a day's five stand: the steps over each puzzle, and the result to share.
import { home } from "../../platform/address";
import { button, el, find, icon } from "../../ui/dom";
import { dayOf } from "../../domain/progress/history";
import { dailyResults } from "../../domain/progress/practice";
import { SIGNS } from "../progress/summary";
import { shareText } from "../../ui/old-share-text";
import { number, t } from "../../platform/text";
import { dayName } from "../../domain/trainer/days";

/** Shows one of the five, or with no place the result. */
export type Open = (day: string, place: number | undefined) => void;

/** They differ in shape as well as colour. */
const EMOJI = { right: "✅", hinted: "💡", wrong: "❌" };

const levels: number[] = JSON.parse(find("#trainer").dataset.dailyLevels ?? "");

/** The places that have no answer yet, from 0. */
export function openPlaces(day: string) {
  return dailyResults(day).flatMap((result, place) => (result ? [] : place));
}

/** A button for each puzzle, with how it went. */
export function drawSteps(day: string, open: Open, current?: number) {
  return dailyResults(day).map((result, place) => {
    const step = button(
      [number(place + 1), result && icon(SIGNS[result])],
      () => open(day, place),
      `is-${result ?? "open"}`,
    );
    const facts = {
      n: place + 1,
      level: levelName(place),
      result: t(result ? `progress.result.${result}` : "trainer.five.open"),
    };
    step.setAttribute("aria-label", t("trainer.five.step", facts));
    if (place === current) step.setAttribute("aria-current", "step");
    return step;
  });
}

export function drawResult(day: string, open: Open) {
  const left = openPlaces(day);
  const steps = drawSteps(day, open).map((step, place) => el("span", {}, step, levelName(place)));
  const felt = el(
    "div",
    { class: "felt" },
    el("p", { class: "five-score" }, left.length ? outOfFive(levels.length - left.length) : score(day)),
    el("p", {}, t(left.length ? "trainer.five.begun" : "trainer.five.done")),
    el("div", { class: "five" }, steps),
  );
  const resume = button(t("trainer.five.resume"), () => open(day, left[0]), "primary");
  return el(
    "div",
    { class: "five-result" },
    felt,
    left.length ? el("p", { class: "actions" }, resume) : drawEnding(day, open),
  );
}

function drawEnding(day: string, open: Open) {
  const status = el("p", { role: "status" });
  const share = button([icon("link"), t("trainer.five.share")], () => shareText(resultText(day), status), "primary");
  const today = day !== dayOf() && button(t("trainer.five.today"), () => open(dayOf(), openPlaces(dayOf())[0]));
  return [
    el("p", { class: "actions" }, share, today),
    status,
    el("p", { class: "note" }, t("trainer.five.no_spoilers")),
    !today && el("p", { class: "note" }, t("trainer.five.tomorrow")),
  ];
}

/** It names no card, kind or answer. */
function resultText(day: string) {
  const marks = dailyResults(day).map((result) => result && EMOJI[result]);
  // A chat guesses each line's direction from its first letter, and the marks are no letters.
  const direction = document.dir === "rtl" ? "\u200f" : "";
  const heading = t("trainer.five.heading", { date: dayName(day) });
  return [heading, `${direction}${marks.join("")} ${score(day)}`, `${home()}puzzles/?daily`].join("\n");
}

const score: (day: string) => string = (day) =>
  outOfFive(dailyResults(day).filter((result) => result !== "wrong").length);
const outOfFive: (n: number) => string = (n) => t("trainer.five.score", { n, of: levels.length });
const levelName: (place: number) => string = (place) => t(`themes.level.${levels[place]}`);
