// The joker questions for a table with house options. The build wrote each answer with the cases that have it.
import { gameOf } from "../../domain/house/game";
import { findAll } from "../../ui/dom";
import type { FitTo } from "./follow";

export const fitAnswers: FitTo = (choice) => {
  const { settings, inForce } = gameOf(choice);
  const isOurCase = ({ dataset: { options = "[]", cases = "[]" } }: HTMLElement) => {
    const switches = (JSON.parse(options) as string[]).map((name) => Number(settings[name]));
    return (JSON.parse(cases) as string[]).includes([choice.rules, ...switches].join(" "));
  };
  return (part) => {
    const { rule } = part.dataset;
    if (part.matches(".dispute")) return (!rule || inForce.has(rule)) && findAll("[data-cases]", part).some(isOurCase);
    return rule === undefined ? isOurCase(part) : inForce.has(rule);
  };
};
