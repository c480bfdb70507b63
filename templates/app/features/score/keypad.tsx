// The dialog in which a round is scored. Its keypad has two faces: a key for each rank, or digits and signs.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { JOKER } from "../../domain/cards";
import type { Entry } from "../../domain/score/entry";
import { numberOf } from "../../domain/score/sheet";
import { pricesFor, tables } from "../../domain/score/tables";
import { erased, FIELD, keyName, MINUS, PLUS, readSum, textOf, withKey, withText } from "../../domain/score/typing";
import { number, t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Segments } from "../../ui/one-of";
import type { Pad } from "./pad";
import { field, nameOf, Problem, scoreOf, sentence, signed } from "./words";

type Props = { pad: Pad; entry: Entry };

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const sign = (key: string) => (key === JOKER ? <Icon name={JOKER} /> : key);

export function Keypad({ pad, entry }: Props) {
  const { sheet, round, seats, draft, next } = entry;
  const title = sentence("score.entry.title", { n: numberOf(sheet, round.id), name: nameOf(sheet, draft.player) });
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.children[seats.indexOf(draft.player)]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [draft.player]);
  // The browser has closed the dialog already, so a hand that is refused cannot hold it open.
  const escape = () => {
    entry.over = true;
    entry.done();
  };
  return (
    <Dialog id="entry" aria-labelledby="entry-title" onClose={pad.on(escape)}>
      <form noValidate onSubmit={pad.on(() => entry.finish())}>
        <header>
          <h2 id="entry-title" tabIndex={-1} aria-live="polite" aria-atomic="true" data-focus>
            {title}
          </h2>
          <Button look="quiet" id="entry-cancel" onClick={pad.on(() => pad.cancelEntry(entry))}>
            {t("score.cancel")}
          </Button>
          <Button look="quiet" id="entry-done" onClick={pad.on(() => entry.done())}>
            {t("score.entry.done")}
          </Button>
        </header>
        <div class="seats" role="group" aria-label={t("score.entry.players")} ref={strip}>
          {seats.map((player) => (
            <button
              key={player}
              type="button"
              aria-pressed={player === draft.player}
              onClick={pad.on(() => entry.moveTo(player))}
            >
              {nameOf(sheet, player)} <b>{round.hands[player] ? scoreOf(sheet, round.hands[player]) : "–"}</b>
            </button>
          ))}
        </div>
        <Problem of="entry" refusal={pad.told.refusal} />
        <div class="felt">
          <Counted pad={pad} entry={entry} />
          <Segments
            name="face"
            look="faces"
            label={t("score.entry.faces")}
            values={["cards", "digits"]}
            chosen={draft.digits ? "digits" : "cards"}
            labelOf={(face) => t(`score.entry.face.${face}`)}
            onPick={(face) => pad.act(() => entry.turn(face === "digits"))}
          />
          <Keys pad={pad} entry={entry} />
        </div>
        <div class="choices">
          {round.hands[draft.player] && (
            <Button
              id="entry-clear"
              icon="clear"
              aria-label={t("score.entry.clear")}
              title={t("score.entry.clear")}
              onClick={pad.on(() => entry.clear())}
            />
          )}
          <Button look="gold" id="went-out" icon="right" onClick={pad.on(() => entry.finish({ out: true }))}>
            {t("score.entry.out")}
          </Button>
          <Button type="submit" look="primary" id="entry-save">
            {next === undefined ? t("score.entry.save") : [t("score.entry.next"), <Icon name="next" />]}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** The cards tapped, and the field. */
function Counted({ pad, entry }: Props) {
  const { cards, digits, selected } = entry.draft;
  const text = textOf(entry.sheet, entry.draft);
  const sums = /[+−\p{Pd}]/u.test(text) ? readSum(text.replace(/[−\p{Pd}]$/u, "")) : null;
  const total = sums ? sums.plus - sums.minus : NaN;
  const sum = Number.isFinite(total) && t(sums?.plus ? "score.entry.sum" : "score.entry.bonus", { n: signed(total) });
  const input = useRef<HTMLInputElement>(null);
  // The field looks selected just when a digit would take its place.
  useLayoutEffect(() => {
    const box = input.current;
    if (box && box === document.activeElement && selected) box.select();
    else if (box && box === document.activeElement && box.selectionStart !== box.selectionEnd)
      box.selectionStart = text.length;
    else if (box && box !== document.activeElement) box.scrollLeft = box.scrollWidth;
  });
  return (
    <div class={sum ? "counted adding" : "counted"}>
      <div class="left-in-hand">
        {cards.length > 0 && (
          <div dir="ltr">
            {cards.map((key) => (
              <span class={`held-card k-${key}`} role="img" aria-label={keyName(key)}>
                {sign(key)}
              </span>
            ))}
          </div>
        )}
        {sum && <p class="sum">{sum}</p>}
        {!sum && !cards.length && <p>{t(digits ? "score.entry.prompt_digits" : "score.entry.prompt")}</p>}
      </div>
      <label>
        {t("score.entry.points")}
        <input
          {...field(FIELD, pad.told.refusal)}
          ref={input}
          name="points"
          class={selected && text ? "selected" : undefined}
          inputMode="none"
          dir="ltr"
          enterKeyHint="next"
          aria-describedby="entry-problem"
          value={text}
          onFocus={({ currentTarget }) => selected && currentTarget.select()}
          // A phone's own number keys may lack a plus, so the field raises the pad's.
          onClick={pad.on(() => entry.turn(true, selected))}
          onInput={({ currentTarget }) =>
            pad.act(() => entry.type(withText(entry.sheet, entry.draft, currentTarget.value)))
          }
        />
      </label>
      <p class="unseen" role="status">
        {cards.length ? t("score.entry.count", { cards: cards.length, n: text }) : text}
      </p>
    </div>
  );
}

function Keys({ pad, entry }: Props) {
  const { digits } = entry.draft;
  const prices = pricesFor(entry.sheet);
  const digit = (name: string | number, text: string, label?: string) => (
    <button
      key={text}
      type="button"
      data-digit={name}
      aria-label={label}
      onClick={pad.on(() => entry.type(withKey(entry.draft, text)))}
    >
      {text}
    </button>
  );
  const rank = (key: string) => (
    <button key={`k-${key}`} type="button" class={`k-${key}`} data-key={key} onClick={pad.on(() => entry.tap(key))}>
      <span aria-hidden="true">
        {sign(key)}
        {key !== String(prices[key]) && <small>{number(prices[key])}</small>}
      </span>
      <span class="unseen">{keyName(key)}</span>
    </button>
  );
  return (
    <div data-keys class="keypad" dir="ltr" role="group" aria-label={t("score.entry.keypad")}>
      {digits
        ? [
            ...DIGITS.map((n) => digit(n, number(n))),
            digit("-", MINUS, t("score.entry.minus")),
            digit("+", PLUS, t("score.entry.plus")),
          ]
        : tables.keys.map(rank)}
      <button
        type="button"
        class="undo"
        aria-label={t(digits ? "score.entry.erase" : "score.entry.undo")}
        onClick={pad.on(() => entry.type(erased(entry.draft, digits)))}
      >
        <Icon name="erase" />
      </button>
    </div>
  );
}
