// How a sitting stands, and how it ended.
import type { QuestionData } from "engine-types";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type Item, MISSES_IN_A_RUN, type Sitting, missedIn, rightIn } from "../../domain/exam";
import { progress } from "../../domain/progress/progress";
import { storedOutcome } from "../../domain/question";
import { tellOutcome } from "../../domain/telling";
import { t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Button, Icon } from "../../ui/controls";
import { shareText } from "../../ui/share";
import { Felt, Told } from "../question/felt";

/** In the test, how each question went. In a run, the misses so far. */
function marksOf(sitting: Sitting) {
  if (!sitting.isRun) return sitting.items.map(({ state }) => (state?.solved ? "right" : state?.missed ? "wrong" : ""));
  return Array.from({ length: MISSES_IN_A_RUN }, (_, at) => (at < missedIn(sitting).length ? "wrong" : ""));
}

export function Pips({ sitting }: { sitting: Sitting }) {
  const label = t("exam.standing", { right: rightIn(sitting).length, wrong: missedIn(sitting).length });
  return (
    <span class="pips" role="img" aria-label={label}>
      {marksOf(sitting).map((mark) => (
        <span class={mark && `is-${mark}`}>{mark && <Icon name={mark} />}</span>
      ))}
    </span>
  );
}

type Props = { sitting: Sitting; address: string; shown: (item: Item) => QuestionData };

export function Ending({ sitting, address, shown }: Props) {
  const [said, say] = useState<ComponentChild>(null);
  const [misses, n, best] = [missedIn(sitting), rightIn(sitting).length, progress().bestRun];
  const score = t(sitting.isRun ? "exam.run.score" : "exam.score", { n, of: sitting.items.length });
  const squares = sitting.isRun
    ? ""
    : marksOf(sitting)
        .map((mark) => (mark === "right" ? "🟩" : "🟥"))
        .join("");
  const lines = [t(sitting.isRun ? "exam.run.shared" : "exam.shared", { score }), squares, address];
  return (
    <>
      <div class="felt exam-score" data-score={n}>
        <h2 tabIndex={-1} data-focus>
          {score}
        </h2>
        <Pips sitting={sitting} />
        <p>
          {sitting.isRun
            ? t("exam.run.over", { n: MISSES_IN_A_RUN })
            : t(misses.length ? "exam.invite" : "exam.perfect", { n: MISSES_IN_A_RUN })}
        </p>
        {best > 0 && <p data-best={best}>{t("exam.run.best", { n: best })}</p>}
        <Button
          look="on-felt"
          icon="link"
          id="share"
          onClick={async () => say(await shareText(lines.filter(Boolean).join("\n")))}
        >
          {t("exam.share")}
        </Button>
        <div role="status">{said}</div>
      </div>
      {misses.length > 0 && <h2>{t("exam.misses", { n: misses.length })}</h2>}
      <div class="exam-misses">
        {misses.map((item) => (
          <Miss data={shown(item)} item={item} />
        ))}
      </div>
    </>
  );
}

function Miss({ data, item }: { data: QuestionData; item: Item }) {
  const outcome = storedOutcome(data, item.state?.answer);
  if (!outcome) return null;
  const telling = tellOutcome(data, outcome, null, "");
  const truth = data.choices?.find(({ id }) => id === outcome.verdict)?.text ?? [];
  return (
    <div class="question is-judged">
      <p class="question-prompt">
        <Sentence text={data.prompt} />
      </p>
      <div class="question-body">
        <Felt data={data} rows={telling.rows} />
        <Told telling={telling} tone={item.legal ? "good" : "bad"} data-verdict={outcome.verdict}>
          <span>
            <Sentence text={truth} />
          </span>
        </Told>
      </div>
    </div>
  );
}
