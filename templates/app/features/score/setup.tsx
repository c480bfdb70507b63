// The form for a new game. During a game it lets players join, leave and change seats.
import { gameOf } from "../../domain/house/game";
import { nextRound, plainName, reseated, startOf, withNewcomer } from "../../domain/score/lineup";
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  counted,
  hasScores,
  numberOf,
  playersOf,
  type Sheet,
} from "../../domain/score/sheet";
import { dealOf } from "../../domain/score/tables";
import { home } from "../../platform/address";
import { isolate, number, t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { Segments, Select } from "../../ui/one-of";
import { RulesChip } from "../house/chip";
import type { Form, Pad } from "./pad";
import { crowdAdvice, field, nameOf, Problem } from "./words";

type Props = { pad: Pad; form: Form; set: (change: Partial<Form>, focus?: string) => void };

const upTo = (count: number) => [...Array(count).keys()];

export function Setup({ pad, form }: Omit<Props, "set">) {
  const set: Props["set"] = (change, focus) =>
    pad.act(() => {
      pad.form = { ...form, ...change };
      if (focus) pad.focus(focus);
    });
  const props = { pad, form, set };
  const { editing, seats, choice } = form;
  const rounds = editing
    ? counted(editing).filter((round) => !hasScores(round))
    : gameOf(choice).rounds.map(({ code, deal }) => ({ contract: code, dealt: deal }));
  return (
    <form id="setup" noValidate onSubmit={pad.on(() => pad.submit(form))}>
      {!editing && (
        <p class="note">
          {t("score.intro")} <a href={`${home()}guides/before-the-first-deal/`}>{t("score.setup.guide")}</a>
        </p>
      )}
      <div class="panel">
        <h2 tabIndex={-1} data-focus>
          {t(editing ? "score.setup.edit" : "score.setup.new")}
        </h2>
        {!editing && <RulesChip choice={choice} onChange={(choice) => set({ choice })} />}
        {!editing && <Count {...props} />}
        <fieldset class="names">
          <legend>{t("score.setup.names")}</legend>
          {seats.map((player) => (
            <Seat key={player} {...props} player={player} />
          ))}
          <p class="note">{t("score.setup.order")}</p>
        </fieldset>
        {editing && <Comings {...props} sheet={editing} />}
        <Dealer {...props} />
        <div class="advice" id="setup-advice" role="status">
          {rounds.length > 0 && crowdAdvice(seats.length, rounds)}
        </div>
      </div>
      <div class="thumb">
        <Problem of="setup" refusal={pad.told.refusal} />
        <Button type="submit" look="primary" id="start">
          {t(editing ? "score.setup.save" : "score.setup.start")}
        </Button>
        {pad.sheets.sheet && (
          <Button id="setup-cancel" onClick={pad.on(() => pad.showSheet())}>
            {t("score.cancel")}
          </Button>
        )}
      </div>
    </form>
  );
}

function Count({ form, set }: Props) {
  return (
    <fieldset>
      <legend>{t("score.setup.count")}</legend>
      <Segments
        name="players"
        values={upTo(MOST_PLAYERS + 1).slice(FEWEST_PLAYERS)}
        chosen={form.seats.length}
        labelOf={number}
        onPick={(n) => set({ seats: upTo(n) })}
      />
    </fieldset>
  );
}

function Seat({ pad, form, set, player }: Props & { player: number }) {
  const { editing, names, seats, starts } = form;
  const seat = seats.indexOf(player);
  const others = seats.filter((other) => other !== player);
  const name = isolate(plainName(names, player));
  const start = startOf(form, player);
  // A phone's "next" key is Enter, which would start the game after the first name.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    set(
      {},
      start ? `#start-${player}` : seat + 1 < seats.length ? `#name-${seats[seat + 1]}` : "[name=dealer], #start",
    );
  };
  const moveTo = (place: number) =>
    set({ seats: [...others.slice(0, place), player, ...others.slice(place)] }, `#seat-${player}`);
  return (
    <div class="seat">
      {editing ? (
        <Select
          id={`seat-${player}`}
          aria-label={t("score.setup.seat", { name })}
          values={upTo(seats.length)}
          chosen={seat}
          labelOf={(place) => number(place + 1)}
          onPick={moveTo}
        />
      ) : (
        <span class="round-number" aria-hidden="true">
          {number(seat + 1)}
        </span>
      )}
      <input
        {...field(`name-${player}`, pad.told.refusal)}
        name="name"
        value={names[player] ?? ""}
        aria-label={plainName([], player)}
        placeholder={plainName([], player)}
        autocapitalize="words"
        spellcheck={false}
        enterKeyHint="next"
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => set({ names: Object.assign([...names], { [player]: currentTarget.value }) })}
      />
      {editing && (
        <Button
          look="quiet"
          id={`leave-${player}`}
          aria-label={t("score.setup.leaves", { name })}
          onClick={() => set({ seats: others }, "#join")}
        >
          {t("score.setup.leave")}
        </Button>
      )}
      {start && (
        <label class="start">
          <span>
            {t(start.arriving ? "score.setup.starts_with" : "score.setup.carried")}
            {start.arriving && <small>{t("score.setup.suggested")}</small>}
          </span>
          <input
            {...field(`start-${player}`, pad.told.refusal)}
            inputMode="numeric"
            dir="ltr"
            value={start.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => set({ starts: { ...starts, [player]: currentTarget.value } })}
          />
        </label>
      )}
    </div>
  );
}

/** The ways to the table, for a newcomer and for those who have left. */
function Comings({ form, set, sheet }: Props & { sheet: Sheet }) {
  const isFull = form.seats.length >= MOST_PLAYERS;
  const left = playersOf(sheet).filter((player) => !form.seats.includes(player));
  const join = () => {
    const joined = withNewcomer(form);
    set(joined, `#name-${joined.seats.at(-1)}`);
  };
  const back = (player: number) => () => set({ seats: [...form.seats, player] }, `#seat-${player}`);
  return (
    <div class="comings">
      {left.map((player) => (
        <p key={player}>
          <span>
            {nameOf(form, player)} <span class="tag">{t("score.sheet.left")}</span>
          </span>
          <Button look="quiet" id={`back-${player}`} disabled={isFull} onClick={back(player)}>
            {t("score.setup.back")}
          </Button>
        </p>
      ))}
      {left.length > 0 && <p class="note">{t("score.setup.left")}</p>}
      {isFull ? (
        <p class="note">{t("score.setup.full", { most: MOST_PLAYERS })}</p>
      ) : (
        <Button id="join" icon="new" onClick={join}>
          {t("score.setup.join")}
        </Button>
      )}
    </div>
  );
}

function Dealer({ form: { editing, names, seats, dealer }, set }: Props) {
  const sheet = editing && reseated(editing, seats);
  const round = sheet && nextRound(sheet);
  if ((sheet && !round) || !seats.length) return null;
  const due = sheet && round ? dealOf(sheet, round).dealer : "";
  return (
    <label class="first-dealer">
      {sheet && round ? t("score.setup.deals", { n: numberOf(sheet, round.id) }) : t("score.setup.dealer")}
      <select
        name="dealer"
        value={dealer !== null && seats.includes(dealer) ? dealer : due}
        onChange={({ currentTarget: { value } }) => set({ dealer: value ? Number(value) : null })}
      >
        {!sheet && <option value="">{t("score.setup.random")}</option>}
        {seats.map((player) => (
          <option key={player} value={player} dir="auto">
            {plainName(names, player)}
          </option>
        ))}
      </select>
    </label>
  );
}
