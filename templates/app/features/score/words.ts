// Names and sentences. A name is what somebody typed, in any script, so it always sits in a <bdi>.
import { el, type Child } from "../../ui/dom";
import { nameOf as nameOfGame, startOf } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { inflected, number, t } from "../../platform/text";
import { MINUS } from "../../domain/score/sums";
import { pointsOf } from "./tables";
import type { Hand, Round, Sheet } from "../../domain/score/sheet";

const LONGEST_NAME = 40;

export function plainName({ names }: { names: string[] }, seat: number) {
  return names[seat] || t("score.player", { n: seat + 1 });
}

export function nameOf(sheet: { names: string[] }, seat: number) {
  return el("bdi", {}, plainName(sheet, seat));
}

/** Like `t`, for facts that are elements. */
export function sentence(key: string, facts: Record<string, number | Child | Child[]> = {}): Child[] {
  return inflected(key, facts)
    .split(/\{(\w+)\}/)
    .flatMap((part, place) => {
      const fact = place % 2 ? facts[part] : part;
      return typeof fact === "number" ? number(fact) : fact;
    });
}

export function listed(items: Child[]): Child[] {
  return items.flatMap((item, place) => [
    place > 0 && t(place === items.length - 1 ? "language.and" : "language.comma"),
    item,
  ]);
}

/** Points that may be below nought. The sign stays on the left of the digits in right-to-left text too. */
export function signed(points: number) {
  return points < 0 ? `\u2066${MINUS}${number(-points)}\u2069` : number(points);
}

/** What is written for a hand: its points, or that it went out for none. */
export function scoreOf(sheet: Sheet, hand: Hand) {
  const points = pointsOf(sheet, hand);
  return points ? signed(points) : t("score.sheet.out");
}

export function rulesName(sheet: Sheet) {
  return [nameOfGame(sheet), !startOf(sheet) && t("score.sheet.house")].filter(Boolean).join(t("language.comma"));
}

/** What a round asks for: its contract, or the table's own name for it. */
export function plainTitle({ contract, name }: Round) {
  return contract ? terms().contractNames[contract] : (name ?? "");
}

export function titleOf(round: Round) {
  const title = plainTitle(round);
  return round.contract
    ? el("span", { class: "contract-name" }, title)
    : el("span", { class: "contract-name own" }, el("bdi", {}, title));
}

export function tidy(typed: string) {
  return typed.replace(/\s+/g, " ").trim();
}

export function requireShort(name: string, field: HTMLElement) {
  if ([...name].length > LONGEST_NAME) throw new Refusal("long_name", { most: LONGEST_NAME }, field);
}

/** Why something that was entered cannot be taken. */
export class Refusal extends Error {
  told: Child[];
  field: HTMLElement | undefined;

  /**
   * @param problem The end of a `score.problem.…` message.
   * @param field Where to mend it.
   */
  constructor(problem: string, facts: Record<string, number | Child> = {}, field?: HTMLElement) {
    super(problem);
    this.told = sentence(`score.problem.${problem}`, facts);
    this.field = field;
  }
}

/** Runs `action`, and tells in `element` of its refusal, or of nothing. */
export function attempt(element: HTMLElement, action: () => void) {
  element.replaceChildren();
  element.closest("form, dialog")?.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    element.append(el("span", {}, error.told));
    error.field?.setAttribute("aria-invalid", "true");
    error.field?.focus();
  }
}
