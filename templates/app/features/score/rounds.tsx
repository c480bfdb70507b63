// The dialog in which rounds are added, dropped, brought back and named. Each change is saved as a step to undo.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { terms } from "../../domain/house/options";
import { dealFor } from "../../domain/score/plan";
import { readName, Refusal } from "../../domain/score/refusal";
import {
  blankRound,
  counted,
  ended,
  finished,
  hasScores,
  LARGEST_DEAL,
  newId,
  numberOf,
  openRound,
  type Round,
  type Sheet,
  withChange,
  withRound,
} from "../../domain/score/sheet";
import { isolate, number, readNumber, t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import type { Pad } from "./pad";
import { field, plainTitle, Problem, titleOf } from "./words";

type Props = { pad: Pad; sheet: Sheet };

function change({ pad, sheet }: Props, edit: (now: Sheet) => Sheet) {
  pad.sheets.change(sheet, "rounds", (now) => {
    const changed = edit(now);
    if (!counted(changed).length) throw new Refusal("last_round");
    return changed;
  });
}

function ownName(typed: string, id: string) {
  const name = readName(typed, id);
  if (!name) throw new Refusal("no_name", {}, id);
  return name;
}

export function Rounds(props: Props) {
  const { pad, sheet } = props;
  const [isAdding, setAdding] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const current = openRound(sheet);
  useEffect(() => void list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), []);
  const close = pad.on(() => pad.showSheet());
  const end = () => {
    change(props, ended);
    pad.showSheet();
  };
  return (
    <Dialog id="rounds" aria-labelledby="rounds-title" onClose={close}>
      <header>
        <h2 id="rounds-title" tabIndex={-1} data-focus>
          {t("score.rounds.count", { n: counted(sheet).length })}
        </h2>
        <Button look="quiet" id="rounds-done" onClick={close}>
          {t("score.rounds.done")}
        </Button>
      </header>
      <ul ref={list}>
        {sheet.rounds.map((round) => (
          <Row key={round.id} {...props} round={round} isCurrent={round === current} />
        ))}
      </ul>
      <div class="told">
        <p id="rounds-news" role="status">
          {pad.told.rounds}
        </p>
        <Problem of="rounds" refusal={pad.told.refusal} />
      </div>
      {isAdding ? (
        <Adding {...props} onAdded={() => setAdding(false)} />
      ) : (
        <p class="actions">
          <Button id="another-round" icon="new" onClick={() => setAdding(true)}>
            {t("score.rounds.new")}
          </Button>
          {current && finished(sheet).length > 0 && (
            <Button id="end-here" onClick={pad.on(end)}>
              {t("score.rounds.end")}
            </Button>
          )}
        </p>
      )}
    </Dialog>
  );
}

function Row({ round, isCurrent, ...props }: Props & { round: Round; isCurrent: boolean }) {
  const { pad, sheet } = props;
  const { id, dropped } = round;
  const title = isolate(plainTitle(round));
  const action = t(dropped ? "score.rounds.restore" : "score.rounds.drop");
  const toggle = () => {
    change(props, (now) => withChange(now, id, { dropped: !dropped }));
    pad.told.rounds = t(`score.rounds.${dropped ? "restored" : hasScores(round) ? "dropped_scored" : "dropped"}`, {
      title,
    });
  };
  const rename = (typed: string) =>
    change(props, (now) => withChange(now, id, { name: ownName(typed, `name-of-${id}`) }));
  return (
    <li class={dropped ? "dropped" : undefined} aria-current={isCurrent ? "step" : undefined}>
      <span class="round-number">{dropped ? "–" : number(numberOf(sheet, id))}</span>
      {round.contract || dropped ? (
        titleOf(round)
      ) : (
        <input
          {...field(`name-of-${id}`, pad.told.refusal)}
          defaultValue={plainTitle(round)}
          dir="auto"
          aria-label={t("score.rounds.name")}
          onChange={({ currentTarget }) => pad.act(() => rename(currentTarget.value))}
        />
      )}
      <Button
        look="quiet"
        id={`toggle-${id}`}
        aria-label={t("score.rounds.action", { action, title })}
        onClick={pad.on(toggle)}
      >
        {action}
      </Button>
    </li>
  );
}

function Adding({ onAdded, ...props }: Props & { onAdded: () => void }) {
  const { pad, sheet } = props;
  const contracts = Object.keys(terms().contracts);
  const usual = number((openRound(sheet) ?? counted(sheet)[0]).dealt);
  const [form, setForm] = useState({ new_contract: contracts[0], round_name: "", round_dealt: usual, round_place: "" });
  const first = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const bound = (name: keyof typeof form) => ({
    ...field(name, pad.told.refusal),
    name,
    value: form[name],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      setForm((now) => ({ ...now, [name]: value })),
  });

  function add() {
    const [id, contract] = [newId(), form.new_contract || null];
    const name = contract ? null : ownName(form.round_name, "round_name");
    const dealt = contract ? dealFor(sheet, contract) : readNumber(form.round_dealt);
    if (!dealt || dealt > LARGEST_DEAL) throw new Refusal("dealt", { most: LARGEST_DEAL }, "round_dealt");
    change(props, (now) => {
      const round = blankRound(now, id, { contract, name, dealt });
      const before = now.rounds.findIndex((other) => other.id === form.round_place);
      const longer = withRound(now, round, before < 0 ? now.rounds.length : before);
      pad.told.rounds = t("score.rounds.added", { n: numberOf(longer, id), title: isolate(plainTitle(round)) });
      return longer;
    });
    pad.focus(`#toggle-${id}`);
    onAdded();
  }

  return (
    <form noValidate onSubmit={pad.on(add)}>
      <label>
        {t("score.rounds.new")}
        <select {...bound("new_contract")} ref={first}>
          {contracts.map((code) => (
            <option value={code}>{terms().contractNames[code]}</option>
          ))}
          <option value="">{t("score.rounds.own")}</option>
        </select>
      </label>
      {!form.new_contract && (
        <div class="own-round">
          <label>
            {t("score.rounds.name")} <input {...bound("round_name")} dir="auto" />
          </label>
          <label>
            {t("score.now.dealt")} <input {...bound("round_dealt")} inputMode="numeric" />
          </label>
        </div>
      )}
      <div>
        <select {...bound("round_place")} aria-label={t("score.rounds.place")}>
          <option value="">{t("score.rounds.at_end")}</option>
          {counted(sheet).map(
            (round, at) =>
              !hasScores(round) && (
                <option key={round.id} value={round.id}>
                  {t("score.rounds.before", { n: at + 1 })}
                </option>
              ),
          )}
        </select>
        <Button type="submit" look="primary" id="add-round" icon="new">
          {t("score.rounds.add")}
        </Button>
      </div>
    </form>
  );
}
