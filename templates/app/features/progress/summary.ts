// The learner's standing at a glance, in the trainer and on the progress page.
import { el, icon } from "../../ui/dom";
import { t } from "../../platform/text";
import { counted, levelOf, standingOn, type Scheme } from "../../domain/progress/standing";
import type { Attempt } from "../../domain/progress/record";

const LATEST_SHOWN = 10;
/** The icon of each result. */
export const SIGNS = { right: "right", hinted: "hint", wrong: "wrong" };

export function drawSummary(attempts: Attempt[], scheme: Scheme) {
  const mastered = scheme.rules.filter((rule) => standingOn(attempts, rule).status === "mastered");
  const marks = counted(attempts)
    .slice(-LATEST_SHOWN)
    .map(({ result }) => {
      const name = t(`progress.result.${result}`);
      return el(
        "span",
        { class: `mark is-${result}`, role: "img", "aria-label": name, title: name },
        icon(SIGNS[result]),
      );
    });
  return el(
    "dl",
    { class: "summary-facts" },
    fact("level", t(`themes.level.${levelOf(attempts, scheme)}`)),
    fact("mastered", t("progress.part", { n: mastered.length, of: scheme.rules.length })),
    marks.length > 0 && fact("latest", marks),
  );
}

function fact(name: string, value: string | Node[]) {
  return el("div", { class: name }, el("dt", {}, t(`progress.${name}`)), el("dd", { "data-fact": name }, value));
}
