// The ways of answering. Each gives what goes on the table, and the controls that go beside it.
import type { OutcomeData, QuestionChoice, QuestionData } from "engine-types";
import type { ComponentChild } from "preact";
import { type State, wayToReasons } from "../../domain/question";
import { number, t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Card, Row } from "../../ui/cards";
import { Button } from "../../ui/controls";
import { Hand } from "./felt";

type Asking = {
  data: QuestionData;
  /** Its draft may come from an earlier visit, and is not to be trusted. */
  state: State;
  /** The last that the engine gave. */
  outcome?: OutcomeData;
  keep: (draft: unknown) => void;
  submit: (answer: unknown, draft?: unknown) => void;
};
type Input = { felt?: ComponentChild; controls?: ComponentChild };

/** More cards than this are a whole hand. */
const MOST_OFFERED = 6;

const listIn = (draft: unknown): unknown[] => (Array.isArray(draft) ? draft : []);

/** Cards lie on the felt, and words go beside it. With `picked`, each choice is a switch. */
function offer(
  choices: QuestionChoice[],
  label: string,
  pick: (id: string, place: number) => void,
  picked?: unknown[],
) {
  const asButton = (place: number) => {
    const { id } = choices[place];
    return { "data-choice": id, "aria-pressed": picked?.includes(id), onClick: () => pick(id, place) };
  };
  const cards = choices.flatMap(({ card }) => card ?? []);
  if (!cards.length) {
    const buttons = choices.map(({ id, text = [] }, place) => (
      <Button key={id} look="question-choice" {...asButton(place)}>
        <span class="words">
          <Sentence text={text} />
        </span>
      </Button>
    ));
    return { controls: <div class={`question-choices ${picked ? "long ticks" : ""}`}>{buttons}</div> };
  }
  return {
    felt: (
      <Hand label={label} size={cards.length}>
        <Row cards={cards} button={asButton} />
      </Hand>
    ),
  };
}

function choice({ data, state, submit }: Asking): Input {
  const { choices = [], why, hand } = data;
  if (why && wayToReasons(data, state.answer)) {
    return {
      controls: (
        <fieldset class="question-reasons">
          <legend class="unseen">
            <Sentence text={why.prompt} />
          </legend>
          {offer(why.choices, "", submit).controls}
        </fieldset>
      ),
    };
  }
  return {
    felt: hand && (
      <Hand label={t("question.hand")} size={hand.length}>
        <span class="row wrap" dir="ltr">
          {hand.map((face) => (
            <Card card={face} />
          ))}
        </span>
      </Hand>
    ),
    ...offer(choices, t(choices.length > MOST_OFFERED ? "question.pick_from_hand" : "question.pick_one"), submit),
  };
}

function several({ data: { choices = [] }, state, keep, submit }: Asking): Input {
  const ids = choices.map(({ id }) => id);
  const picked = ids.filter((id) => listIn(state.draft).includes(id));
  const toggle = (tapped: string) => keep(ids.filter((id) => picked.includes(id) !== (id === tapped)));
  const { felt, controls } = offer(choices, t("question.pick_all_cards"), toggle, picked);
  return {
    felt,
    controls: (
      <>
        {controls && <p class="note">{t("question.pick_all")}</p>}
        {controls}
        <Button look="primary question-check" onClick={() => submit(picked)}>
          {t(picked.length ? "question.check" : "question.none")}
        </Button>
      </>
    ),
  };
}

/** The draft holds, for each slot, the places in the hand of its cards; and the slot that is being filled. */
function cards({ data: { hand = [], slots = [] }, state, keep, submit }: Asking): Input {
  const [kept, chosen] = listIn(state.draft);
  const melds = slots.map((_, slot) =>
    listIn(listIn(kept)[slot])
      .map(Number)
      .filter((place) => hand[place]),
  );
  const active = slots[Number(chosen)] ? Number(chosen) : 0;
  const isContract = slots.length > 1;
  const slotOf = (place: number) => melds.findIndex((meld) => meld.includes(place));

  function toggle(place: number) {
    const slot = slotOf(place);
    const next = melds.map((meld, at) =>
      slot < 0 && at === active ? [...meld, place] : meld.filter((one) => one !== place),
    );
    const inTurn = slots.map((_, step) => (active + step) % slots.length);
    keep([next, slot < 0 ? (inTurn.find((at) => next[at].length < slots[at].size) ?? active) : slot]);
  }

  const nameOf = (slot: number) => <Sentence text={[`${number(slot + 1)}. `, ...slots[slot].label]} />;
  const faces = hand.map((face, place) =>
    isContract && slotOf(place) >= 0 ? { ...face, note: number(slotOf(place) + 1) } : face,
  );
  const asButton = (place: number) => ({
    "data-card": hand[place].card,
    "aria-pressed": slotOf(place) >= 0,
    onClick: () => toggle(place),
  });
  const answer = melds.map((meld) => meld.map((place) => hand[place].card).join(" "));
  return {
    felt: (
      <>
        {isContract && (
          <div class="question-table">
            {melds.map((meld, slot) => (
              <button
                type="button"
                class="question-meld"
                data-slot={slot}
                aria-pressed={slot === active}
                onClick={() => keep([melds, slot])}
              >
                <span class="label">{nameOf(slot)}</span>
                <span class="row" dir="ltr">
                  {Array.from({ length: Math.max(meld.length, slots[slot].size) }, (_, at) =>
                    at < meld.length ? (
                      <Card card={hand[meld[at]]} />
                    ) : (
                      <span class="face">
                        <span class="card vacant" />
                      </span>
                    ),
                  )}
                </span>
              </button>
            ))}
          </div>
        )}
        <Hand label={t(isContract ? "question.fill_slots" : "question.pick_cards")} size={hand.length}>
          <Row cards={faces} button={asButton} />
        </Hand>
        <p class="unseen" role="status">
          {isContract && kept !== undefined && [t("question.filling"), " ", nameOf(active)]}
        </p>
      </>
    ),
    controls: (
      <Button look="primary question-check" onClick={() => submit(answer)}>
        {t("question.check")}
      </Button>
    ),
  };
}

/** Pick a card, then the meld to lay it off on. The draft is the card's place, or -1 if a meld was tapped first. */
function moves({ data, state: { draft, answer }, outcome, keep, submit }: Asking): Input {
  const { board = data.board, ends } = (answer !== null && outcome) || {};
  if (!board) return {};
  const picked = typeof draft === "number" ? board.hand[draft] : undefined;
  const layOff = (meld: number) => (picked ? submit([...board.moves, { card: picked.card, meld }], null) : keep(-1));
  const asButton = (place: number) => ({
    "data-card": board.hand[place].card,
    "aria-pressed": place === draft,
    onClick: () => keep(place === draft ? null : place),
  });
  const guide = picked ? "pick_meld" : draft === -1 ? "card_first" : ends ? "hand" : "pick_card";
  const takeBack = (icon: string, label: string, count: number) => (
    <Button icon={icon} aria-disabled={!board.moves.length} onClick={() => submit(board.moves.slice(0, -count), null)}>
      {t(label)}
    </Button>
  );
  return {
    felt: (
      <>
        <div class="question-table">
          {board.table.map((meld, at) => (
            <button type="button" class="question-meld" data-meld={at} onClick={() => layOff(at)}>
              <Row cards={meld} />
            </button>
          ))}
        </div>
        {ends && (
          <div class="question-ends" role="group" aria-label={t("question.which_end")}>
            <span class="label">{t("question.which_end")}</span>
            {ends.map(({ move, text, row }) => (
              <button
                type="button"
                class="question-meld"
                data-result={move.result}
                onClick={() => submit([...board.moves, move], null)}
              >
                <span class="label">
                  <Sentence text={text} />
                </span>
                <Row cards={row} />
              </button>
            ))}
          </div>
        )}
        <Hand label={t(`question.${guide}`)} size={board.hand.length}>
          <Row cards={board.hand} button={asButton} />
        </Hand>
      </>
    ),
    controls: (
      <div class="actions">
        {takeBack("undo", "question.undo", 1)}
        {takeBack("again", "question.restart", board.moves.length)}
      </div>
    ),
  };
}

/** The engine reads the digits, in whatever script. */
function typed({ state: { draft }, keep, submit }: Asking): Input {
  const text = typeof draft === "string" ? draft : "";
  function send(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const field = event.currentTarget.querySelector("input");
    if (field?.value.trim()) submit(field.value);
    else field?.focus();
  }
  return {
    controls: (
      <form class="question-number" noValidate onSubmit={send}>
        <label>
          {t("question.points")}
          <input
            inputMode="numeric"
            autoComplete="off"
            enterKeyHint="done"
            dir="ltr"
            maxLength={12}
            required
            value={text}
            onInput={({ currentTarget }) => keep(currentTarget.value)}
          />
        </label>
        <button class="button primary question-check">{t("question.check")}</button>
      </form>
    ),
  };
}

export const INPUTS = { choice, several, cards, moves, number: typed };
