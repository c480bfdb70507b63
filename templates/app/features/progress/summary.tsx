// The learner's standing at a glance, in the trainer and on the progress page.
import type { ComponentChild } from "preact";
import type { Attempt } from "../../domain/progress/record";
import { counted, levelOf, standingOn, type Scheme } from "../../domain/progress/standing";
import { t } from "../../platform/text";
import { Icon } from "../../ui/controls";

const LATEST_SHOWN = 10;
/** The icon of each result. */
export const SIGNS = { right: "right", hinted: "hint", wrong: "wrong" };

export function Summary({ attempts, scheme }: { attempts: Attempt[]; scheme: Scheme }) {
  const n = scheme.rules.filter((rule) => standingOn(attempts, rule).status === "mastered").length;
  const marks = counted(attempts)
    .slice(-LATEST_SHOWN)
    .map(({ result }) => {
      const name = t(`progress.result.${result}`);
      return (
        <span class={`mark is-${result}`} role="img" aria-label={name} title={name}>
          <Icon name={SIGNS[result]} />
        </span>
      );
    });
  return (
    <dl class="summary-facts">
      {fact("level", t(`themes.level.${levelOf(attempts, scheme)}`))}
      {n > 0 && fact("mastered", t("progress.part", { n, of: scheme.rules.length }))}
      {marks.length > 0 && fact("latest", marks)}
    </dl>
  );
}

function fact(name: string, value: ComponentChild) {
  return (
    <div class={name}>
      <dt>{t(`progress.${name}`)}</dt>
      <dd data-fact={name}>{value}</dd>
    </div>
  );
}
