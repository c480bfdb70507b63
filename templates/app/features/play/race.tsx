// The plot above the steps: a lane of bars for each player, and a bar for each turn.
// It is a grid whose cells say their figures in words, so it is its own text equivalent.
import type { RaceTurn, RoundSteps } from "engine-types";
import { number, t } from "../../platform/text";
import { Icon } from "../../ui/controls";
import { Portrait } from "./seats";

/** How many columns have room for their figures, on a phone and on a wide screen. */
const ROOMY = { phone: 22, wide: 44 };
const MOST_TICKS = 12;

/** A turn is shown at its mistake, or else as it ended. */
const stepOf = ({ slip, last }: RaceTurn) => slip ?? last;

type Props = { told: RoundSteps; at: number; onStep: (step: number) => void };

export function Race({ told: { race, names, portraits }, at, onStep }: Props) {
  const holds = ({ first, last }: RaceTurn) => first <= at && at <= last;
  // Every lane holds the deal, and there the learner's is the one in hand.
  const lane = race.find(({ seat, turns }) => (at ? turns.some(holds) : !portraits[seat])) ?? race[0];
  const column = lane.turns.findIndex(holds);
  const inOrder = race.flatMap(({ turns }) => turns).sort((a, b) => a.first - b.first);
  const columns = race[0].turns.length;
  const tick = [1, 2, 5, 10].find((every) => columns / every <= MOST_TICKS) ?? 20;

  const reading = (seat: number, { stage, cards }: RaceTurn, turn: number) =>
    t(turn ? "play.race.after" : "play.race.dealt", {
      name: names[seat],
      turn,
      standing: t(`play.race.stage.${stage}`, { n: cards }),
    });

  function onKey(event: KeyboardEvent) {
    const goals: Record<string, RaceTurn | undefined> = {
      ArrowLeft: lane.turns[column - 1],
      ArrowRight: lane.turns[column + 1],
      ArrowUp: inOrder.filter(({ last }) => last < at).at(-1),
      ArrowDown: inOrder.find(({ first }) => first > at),
      Home: inOrder[0],
      End: inOrder.at(-1),
    };
    if (!(event.key in goals) || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const goal = goals[event.key];
    if (goal) onStep(stepOf(goal));
  }

  return (
    <div class="race">
      <p id="race-reading" class="reading">
        {at ? reading(lane.seat, lane.turns[column], column) : t("play.race.how")}
      </p>
      <div
        id="race"
        class={`lanes ${columns > ROOMY.wide ? "is-packed" : columns > ROOMY.phone ? "is-tight" : ""}`}
        role="grid"
        dir="ltr"
        tabIndex={0}
        aria-label={t("play.race.title")}
        aria-describedby="race-keys"
        aria-activedescendant={`race-${lane.seat}-${column}`}
        style={{ "--columns": String(columns), "--most": String(Math.max(1, ...inOrder.map(({ cards }) => cards))) }}
        data-keys
        onKeyDown={onKey}
      >
        {race.map(({ seat, turns }) => (
          <div key={seat} role="row" class={portraits[seat] ? "lane" : "lane is-own"}>
            <b role="rowheader">
              <Portrait of={portraits[seat]} />
              {names[seat]}
            </b>
            {turns.map((turn, index) => (
              <span
                key={index}
                id={`race-${seat}-${index}`}
                role="gridcell"
                aria-selected={holds(turn)}
                data-stage={turn.stage}
                style={{ "--cards": String(turn.cards) }}
                onClick={() => onStep(stepOf(turn))}
              >
                <span class="unseen">
                  {reading(seat, turn, index)} {turn.slip && t("play.race.has_slip")}
                </span>
                {turn.stage === "out" ? <Icon name="right" /> : <small aria-hidden="true">{number(turn.cards)}</small>}
                <i class="stack" />
                {turn.slip && <i class="slip-mark" />}
              </span>
            ))}
          </div>
        ))}
        <div class="lane ticks" aria-hidden="true">
          <b>{t("play.race.turn")}</b>
          {race[0].turns.map((_, turn) => (
            <span key={turn}>{turn % tick === 0 && number(turn)}</span>
          ))}
        </div>
      </div>
      <p class="key" aria-hidden="true">
        {["short", "down"].map((stage) => (
          <span key={stage} data-stage={stage}>
            <i class="stack" />
            {t(`play.race.key.${stage}`)}
          </span>
        ))}
        {inOrder.some(({ slip }) => slip) && (
          <span>
            <i class="slip-mark" />
            {t("play.race.key.slip")}
          </span>
        )}
      </p>
      <p id="race-keys" class="keys">
        {t("play.race.keys")}
      </p>
    </div>
  );
}
