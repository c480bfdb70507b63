// What each discard would leave a hand. It needs the sheet "discards".
import type { DiscardRow } from "engine-types";
import type { ComponentChildren } from "preact";
import { number, t } from "../platform/text";
import { Card, Row } from "./cards";

type Props = {
  /** From `discard_table` in the engine, best first. */
  rows: DiscardRow[];
  /** The card that the learner threw. */
  chosen?: string;
  /** More to say in a row. */
  note?: (row: DiscardRow) => ComponentChildren;
};

export function DiscardTable({ rows, chosen, note }: Props) {
  return (
    <div class="discard-table">
      <ol aria-label={t("discards.title")}>
        {rows.map(({ card, missing, live, outs, points, best }, at) => (
          <li key={card} data-discard={card} class={best ? "is-best" : undefined} aria-current={card === chosen}>
            <Card card={card} />
            <p class="figures">
              <b>{missing ? t("discards.short", { n: missing }) : t("discards.ready")}</b>
              {missing > 0 && <span>{t(live ? "discards.live" : "discards.no_outs", { n: live })}</span>}
              <span>{t("discards.points", { n: points })}</span>
              {best && <span class="tag best">{t("discards.best")}</span>}
              {card === chosen && <span class="tag chosen">{t("discards.chosen")}</span>}
              {note?.(rows[at])}
            </p>
            {outs.length > 0 && <Row cards={outs.map((out) => ({ card: out.card, note: `×${number(out.copies)}` }))} />}
          </li>
        ))}
      </ol>
      <p class="note">{t("discards.legend")}</p>
    </div>
  );
}
