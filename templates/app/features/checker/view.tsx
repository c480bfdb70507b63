// Draws the checker.
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../../domain/house/game";
import { t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { DiscardTable } from "../../ui/discards";
import { Segments, Select } from "../../ui/one-of";
import { Picker } from "../../ui/picker";
import { copyAddress } from "../../ui/share";
import { RulesChip } from "../house/chip";
import { Answer, marksOf } from "./answer";
import type { Checker } from "./checker";
import { ASKS, type Field, fieldsOf, hasRound, STAGES } from "./query";
import { Faces, nameOf } from "./spelt";

export function CheckerView({ checker }: { checker: Checker }) {
  const { ask, stage, round } = checker.offered;
  const { answer } = checker;
  const rounds = hasRound(ask) ? gameOf(checker.choice).rounds : [];
  const discards = typeof answer === "object" && "discards" in answer && ask === "discards" && answer.discards;
  const share = async () => {
    checker.shared = await copyAddress();
    checker.redraw();
  };
  return (
    <>
      <Segments
        name="ask"
        look="asks"
        label={t("check.question")}
        values={ASKS}
        chosen={ask}
        labelOf={(one) => t(`check.ask.${one}`)}
        onPick={(ask) => checker.change({ ask })}
      />
      <div class="settings">
        {ask === "meld" && (
          <Select
            name="stage"
            aria-label={t("check.stage.title")}
            values={STAGES}
            chosen={stage}
            labelOf={(one) => t(`check.stage.${one}`)}
            onPick={(stage) => checker.change({ stage })}
          />
        )}
        {hasRound(ask) && (
          <Select
            name="round"
            aria-label={t("check.round.title")}
            values={rounds.map((_, at) => at + 1)}
            chosen={Number(round)}
            labelOf={(n) => t("check.round.number", { n, name: rounds[n - 1].name })}
            onPick={(round) => checker.change({ round })}
          />
        )}
        <RulesChip choice={checker.choice} onChange={(choice) => checker.choose(choice)} />
      </div>
      <div class="felt board">
        <div class="fields">
          <CardsField checker={checker} field="cards" />
          {ask === "layoff" && <CardsField checker={checker} field="card" />}
        </div>
        <div id="picker">
          <Picker
            onPick={(card) => checker.pick(card)}
            eraser={{ label: t("check.erase"), onErase: () => checker.erase() }}
          />
        </div>
      </div>
      <div class="outcome">
        <div id="answer" aria-live="polite">
          <Answer checker={checker} />
        </div>
        {discards && <p class="note only-a-count">{t("check.only_a_count")}</p>}
        {ask === "discards" && (
          <details class="fold seen" open={checker.showsSeen}>
            <summary
              onClick={(event) => {
                event.preventDefault();
                checker.toggleSeen();
                event.currentTarget.parentElement?.scrollIntoView({ block: "nearest" });
              }}
            >
              {t("check.seen")}
            </summary>
            <div class="felt board">
              <CardsField checker={checker} field="seen" />
            </div>
          </details>
        )}
        {discards && <DiscardTable rows={discards} />}
        <p class="actions">
          <Button look="quiet" id="share" icon="link" onClick={share}>
            {t("check.share")}
          </Button>
          <span id="shared" role="status">
            {checker.shared}
          </span>
        </p>
      </div>
    </>
  );
}

/** Cards can be typed or tapped in, and are pictured above their text. A tap on one takes it out. */
function CardsField({ checker, field }: { checker: Checker; field: Field }) {
  const { question } = checker;
  const faces = checker.faces(field);
  const held = useRef<HTMLDivElement>(null);
  const count = useRef(0);
  useLayoutEffect(() => {
    if (held.current && faces.length > count.current) held.current.scrollLeft = held.current.scrollWidth;
    count.current = faces.length;
  });
  const remove = (place: number) => {
    const left = faces.filter((_, other) => other !== place);
    const next = `[data-field=${field}] .face:nth-child(${Math.min(place + 1, left.length)})`;
    return checker.put(field, left, left.length ? next : "#clear");
  };
  const hasRival = fieldsOf(question.ask).length > 1;
  const activate = () => checker.activate(field);
  return (
    <div
      class={hasRival && checker.active === field ? "cards-field is-active" : "cards-field"}
      data-field={field}
      onClick={activate}
      onFocusIn={activate}
    >
      <label for={`field-${field}`}>{t(`check.label.${field === "cards" ? checker.offered.ask : field}`)}</label>
      <div class="held" ref={held} data-keys dir={faces.length ? "ltr" : undefined}>
        {faces.length ? (
          <Faces
            faces={(field === "cards" && marksOf(checker)) || faces}
            button={(place) => ({
              "aria-label": t("check.remove", { card: nameOf(faces[place]) }),
              onClick: () => remove(place),
            })}
          />
        ) : field === "card" ? (
          <Icon name="new" />
        ) : (
          !question[field].trim() && <p>{t(`check.empty.${field === "cards" ? checker.offered.ask : field}`)}</p>
        )}
      </div>
      <div class="typing">
        <input
          id={`field-${field}`}
          name={field}
          dir="auto"
          value={question[field]}
          placeholder={t(`check.placeholder.${field === "card" ? field : "cards"}`)}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="done"
          onInput={({ currentTarget }) => checker.change({ [field]: currentTarget.value })}
          onKeyDown={({ key, currentTarget }) =>
            key === "Enter" && matchMedia("(hover: none)").matches && currentTarget.blur()
          }
        />
        {field !== "card" && (
          <Button
            look="on-felt"
            id={field === "cards" ? "clear" : undefined}
            icon="clear"
            aria-disabled={!(field === "seen" ? question.seen : question.cards || question.card || question.seen)}
            aria-label={t("check.clear")}
            onClick={() => checker.clear(field)}
          />
        )}
      </div>
    </div>
  );
}
