// After the answer: change any card, and watch the engine's verdict change.
import type { CardsVerdict, QuestionData, Refusal } from "engine-types";
import { useLayoutEffect, useState } from "preact/hooks";
import { namesOf, tell } from "../../domain/telling";
import { t } from "../../platform/text";
import { Sentence, Verdict } from "../../ui/blocks";
import { Row } from "../../ui/cards";
import { Button } from "../../ui/controls";
import { Picker } from "../../ui/picker";
import { Felt, Told } from "./felt";
import { askWhenAble } from "./judge";

const MOST_IN_A_ROW = 15;

export function Explore({ data, onClose }: { data: QuestionData; onClose: () => void }) {
  const { fields = [], position } = data;
  const [rows, setRows] = useState(() => data.rows.map(({ row }) => row.map(({ card }) => ({ card }))));
  const [[chosen, place], choose] = useState([Math.max(fields.indexOf("card"), 0), 0]);
  const [verdict, setVerdict] = useState<CardsVerdict | Refusal>();

  useLayoutEffect(() => {
    let isLatest = true;
    const changes = fields.map((field) => {
      const alike = rows.filter((_, at) => fields[at] === field).map(namesOf);
      return [field, Array.isArray(position[field]) ? alike : alike[0]];
    });
    const changed = { ...position, ...Object.fromEntries(changes) };
    askWhenAble("verdict", { position: changed }).then((found) => isLatest && setVerdict(found));
    return () => void (isLatest = false);
  }, [rows]);

  const cards = rows[chosen];
  const canAdd = fields[chosen] !== "card" && cards.length < MOST_IN_A_ROW;
  function becomes(...others: { card: string }[]) {
    const changed = cards.flatMap((face, at) => (at === place ? others : face));
    setRows(rows.map((row) => (row === cards ? changed : row)));
    choose([chosen, Math.min(place + Number(others.length > 1), changed.length - 1)]);
  }

  const telling = tell(
    rows.map((row) => ({ row })),
    verdict?.blocks ?? [],
    { withLead: false },
  );
  const [yes, no] = data.choices ?? [];
  return (
    <div class="question-body question-explore">
      <Felt data={data} rows={[]}>
        <div class={rows.length > 2 ? "question-rows is-crowded" : "question-rows"} data-keys>
          {rows.map((row, at) => (
            <div class="shown">
              <span class="label">
                <Sentence text={data.rows[at].label ?? []} />
              </span>
              {/* The cards stay where the learner put them, so they take only the marks of a picture in that order. */}
              <Row
                cards={telling.rows.find((told) => namesOf(told.row) === namesOf(row))?.row ?? row}
                button={(one) => ({ "aria-pressed": at === chosen && one === place, onClick: () => choose([at, one]) })}
              />
            </div>
          ))}
        </div>
        <Picker onPick={(card) => becomes({ card })} firstSuit={cards[0].card.slice(-1)} />
      </Felt>
      <div class="question-side">
        <div aria-live="polite">
          {!verdict ? (
            <Verdict blocks={[{ say: [t("question.waiting")] }]} tone={null} />
          ) : "error" in verdict ? (
            <Verdict blocks={verdict.blocks} tone="unclear" />
          ) : (
            <Told
              telling={telling}
              tone={verdict.legal ? "good" : "bad"}
              data-verdict={verdict.legal ? "legal" : "illegal"}
            >
              <span>
                <Sentence text={(verdict.legal ? yes : no).text ?? []} />
              </span>
            </Told>
          )}
        </div>
        <p class="note">{t("question.explore_how")}</p>
        <div class="actions question-tools">
          <Button
            look="quiet"
            icon="new"
            aria-disabled={!canAdd}
            onClick={() => canAdd && becomes(cards[place], cards[place])}
          >
            {t("question.add_card")}
          </Button>
          <Button
            look="quiet"
            icon="clear"
            aria-disabled={cards.length < 2}
            onClick={() => cards.length > 1 && becomes()}
          >
            {t("question.remove_card")}
          </Button>
          <Button look="quiet" icon="undo" data-tool="back" onClick={onClose}>
            {t("question.back")}
          </Button>
        </div>
      </div>
    </div>
  );
}
