// The table that a question's cards lie on, and the box that tells the verdict beside it.
import type { CardRow, QuestionData } from "engine-types";
import type { ComponentChildren } from "preact";
import type { Telling } from "../../domain/telling";
import { Blocks, Sentence, type Tone, Verdict } from "../../ui/blocks";

type FeltProps = { data: QuestionData; rows?: CardRow[]; children?: ComponentChildren };

/** Without cards there is no table: only the rule set, and whatever else the answer depends on. */
export function Felt({ data, rows = data.rows, children }: FeltProps) {
  const isCrowded = rows.length > (children ? 1 : 2);
  return (
    <div class={rows.length || children ? "felt" : undefined}>
      <p class="question-tags">
        {data.context.map((label) => (
          <span class="tag">
            <Sentence text={label} />
          </span>
        ))}
      </p>
      {rows.length > 0 && (
        <div class={isCrowded ? "question-rows is-crowded" : "question-rows"}>
          <Blocks blocks={rows} />
        </div>
      )}
      {children}
    </div>
  );
}

/** The cards that the learner plays from. A long hand has smaller cards, and twelve lie in two even lines. */
export function Hand({ label, size, children }: { label: string; size: number; children: ComponentChildren }) {
  return (
    <div class={`question-hand ${size > 5 ? "is-long" : ""} ${size === 12 ? "is-twelve" : ""}`} data-keys>
      <span class="label" role="status">
        {label}
      </span>
      {children}
    </div>
  );
}

type ToldProps = { telling: Telling; tone: Tone; children: ComponentChildren } & Record<`data-${string}`, unknown>;

/** The children are its heading. The reason follows at once. */
export function Told({ telling: { lead, reason, rest }, tone, children, ...data }: ToldProps) {
  return (
    <Verdict blocks={[]} tone={tone} {...data}>
      <p class="lead question-title">{children}</p>
      <p data-reason>
        {lead && (
          <b>
            <Sentence text={lead} />{" "}
          </b>
        )}
        <Sentence text={reason} />
      </p>
      <Blocks blocks={rest} />
    </Verdict>
  );
}
