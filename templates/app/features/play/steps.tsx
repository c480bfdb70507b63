// Steps through a round that has ended, with every hand open.
import type { Face, RoundStep, Taught } from "engine-types";
import { split } from "../../domain/cards";
import { number, t } from "../../platform/text";
import { Blocks, Sentence } from "../../ui/blocks";
import { Row } from "../../ui/cards";
import { Button, Icon } from "../../ui/controls";
import { Piles, StillMelds } from "./board";
import { Lesson } from "./coach";
import type { Play, Stepping } from "./play";
import { useWholeScreen } from "./screen";
import { Portrait } from "./seats";

export function Steps({ play, stepping: { round, at, told } }: { play: Play; stepping: Stepping }) {
  useWholeScreen();
  const { names, portraits, steps, tables } = told;
  const [step, last] = [steps[at], steps.length - 1];
  const playFrom = (start: number) => play.beginTrial({ mode: "trial", round, start });

  /** The nearest step that way which begins one of the learner's turns, or shows a mistake. */
  function stop(way: 1 | -1) {
    let index = at + way;
    while (steps[index] && !steps[index].own_turn && !steps[index].mistake) index += way;
    return index;
  }
  function onKey({ key, target, altKey, metaKey }: KeyboardEvent) {
    if (key === "Escape") play.leave();
    const rightwards = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!rightwards || altKey || metaKey || (target as Element).matches("input, select")) return;
    play.stepTo(at + (document.dir === "rtl" ? -rightwards : rightwards));
  }
  const goals = { previous_turn: stop(-1), previous: at - 1, next: at + 1, next_turn: stop(1) };

  return (
    <section
      id="replay"
      class="replay"
      tabIndex={-1}
      aria-label={t("play.review.steps")}
      data-players={names.length}
      onKeyDown={onKey}
    >
      <div class="bar">
        <select
          id="replay-round"
          aria-label={t("play.scores.round")}
          value={round}
          onChange={({ currentTarget }) => play.stepThrough(Number(currentTarget.value))}
        >
          {play.table?.scene.ended_rounds?.map((n) => (
            <option value={n}>{`${t("play.scores.round")} ${number(n)}`}</option>
          ))}
        </select>
        <h2>
          <span>
            <Sentence text={told.contract} />
          </span>
        </h2>
        <Button id="leave-replay" look="on-felt" icon="wrong" aria-label={t("play.coach.close")} onClick={play.leave} />
      </div>
      <div id="replay-board" class="replay-board" role="group" tabIndex={0} aria-label={t("play.review.board")}>
        {step.mistake && <Slip key={at} {...step.mistake} onAgain={() => playFrom(at - 1)} />}
        <ul id="replay-hands" class="open-hands">
          {names.map((name, seat) => (
            <li key={seat} aria-current={seat === step.seat || undefined}>
              <b>
                <Portrait of={portraits[seat]} />
                {name}
              </b>
              <Row cards={openHand(step, seat)} />
            </li>
          ))}
        </ul>
        <StillMelds melds={tables[step.table]} />
      </div>
      <div class="middle">
        <Piles stock={step.stock} discard={step.discard} />
        <p id="replay-said" class="prompt" aria-live="polite">
          <span>
            <Sentence text={step.said} />
          </span>
        </p>
      </div>
      <div class="timeline">
        <div class="marks">
          {steps.map(({ mistake }, index) => mistake && <span style={`inset-inline-start:${(100 * index) / last}%`} />)}
        </div>
        <input
          type="range"
          id="replay-step"
          max={last}
          value={at}
          aria-label={t("play.review.step")}
          onInput={({ currentTarget }) => play.stepTo(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="tools">
        {Object.entries(goals).map(([name, goal]) => {
          const [[way, isFar], label] = [name.split("_"), t(`play.review.go.${name}`)];
          return (
            <Button
              id={`replay-${name}`}
              look="on-felt stepper"
              icon={way}
              title={label}
              aria-label={label}
              data-keys
              onClick={() => play.stepTo(goal)}
            >
              {isFar && <Icon name={way} />}
            </Button>
          );
        })}
        <Button id="replay-play" look="gold" aria-disabled={at === last} onClick={() => at < last && playFrom(at)}>
          {t("play.review.play_on")}
        </Button>
      </div>
    </section>
  );
}

function openHand({ hands, seat: mover, drawn }: RoundStep, seat: number): (Face | string)[] {
  const cards = split(hands[seat]);
  const marked = seat === mover && drawn ? cards.lastIndexOf(drawn) : -1;
  return cards.map((card, place) => (place === marked ? { card, mark: "new" } : card));
}

/** The mistake in the move that led to a step. Folded, it leaves the hands in sight. */
function Slip({ blocks: [lead, ...why], lesson, onAgain }: Taught & { onAgain: () => void }) {
  return (
    <details id="replay-mistake" class="slip">
      <summary>{"say" in lead && <Sentence text={lead.say} />}</summary>
      <Blocks blocks={why} />
      <Lesson link={lesson} />
      <p class="actions">
        <Button onClick={onAgain}>{t("play.play_again")}</Button>
      </p>
    </details>
  );
}
