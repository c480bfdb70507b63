// Steps through a round that has ended, with every hand open.
import type { Face, RoundStep, Taught } from "engine-types";
import { useState } from "preact/hooks";
import { split } from "../../domain/cards";
import { number, t } from "../../platform/text";
import { Blocks, Lesson, Sentence } from "../../ui/blocks";
import { Row } from "../../ui/cards";
import { Button, Icon } from "../../ui/controls";
import { Select } from "../../ui/one-of";
import { Piles, StillMelds } from "./board";
import type { Play, Stepping } from "./play";
import { Race } from "./race";
import { useIsWide, useRootClass, useWholeScreen } from "./screen";
import { Portrait } from "./seats";
import { Weighing } from "./weighing";

export function Steps({ play, stepping: { round, at, told, weighed } }: { play: Play; stepping: Stepping }) {
  useWholeScreen();
  useRootClass("is-stepping");
  const isWide = useIsWide();
  const [isWhole, onWhole] = useState(false);
  const { names, portraits, steps, tables } = told;
  const [step, last] = [steps[at], steps.length - 1];
  const playFrom = (start: number) => play.beginTrial({ mode: "trial", round, start });

  /** The nearest step that way which begins one of the learner's turns, or has something said of it. */
  function stop(way: 1 | -1) {
    let index = at + way;
    while (steps[index] && !steps[index].own_turn && !steps[index].mistake && !steps[index].weighed) index += way;
    return index;
  }
  function onKey({ key, target, altKey, metaKey }: KeyboardEvent) {
    if (key === "Escape") play.leave();
    const rightwards = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!rightwards || altKey || metaKey || (target as Element).matches("select")) return;
    play.stepTo(at + rightwards);
  }
  const discards = [...steps.keys()].filter((index) => steps[index].weighed);
  const nextDiscard = discards.find((index) => index > at);
  const goals = { previous_turn: stop(-1), previous: at - 1, next: at + 1, next_turn: stop(1) };

  return (
    <section
      id="replay"
      class="replay"
      tabIndex={-1}
      aria-label={t("play.review.steps")}
      data-players={names.length}
      data-step={at}
      data-focus
      onKeyDown={onKey}
    >
      <div class="bar">
        <Select
          id="replay-round"
          aria-label={t("play.scores.round")}
          values={play.table?.scene.ended_rounds ?? []}
          chosen={round}
          labelOf={(n) => `${t("play.scores.round")} ${number(n)}`}
          onPick={(n) => play.stepThrough(n)}
        />
        <h2>
          <span>
            <Sentence text={told.contract} />
          </span>
        </h2>
        <Button id="leave-replay" look="on-felt" icon="wrong" aria-label={t("play.coach.close")} onClick={play.leave} />
      </div>
      <Race told={told} at={at} onStep={(goal) => play.stepTo(goal)} />
      <div id="replay-board" class="replay-board">
        {(isWide || step.mistake || step.weighed) && (
          <div key={at} class="remarks" role="group" tabIndex={0} aria-label={t("play.review.remarks")}>
            {step.mistake && <Slip {...step.mistake} onAgain={() => playFrom(at - 1)} />}
            {step.weighed && (
              <Weighing
                weighed={weighed.get(at)}
                hand={isWide ? undefined : steps[at - 1].hands[portraits.indexOf(null)]}
                isFaulted={Boolean(step.mistake)}
                {...{ isWhole, onWhole }}
              />
            )}
            {!step.mistake && !step.weighed && discards.length > 0 && (
              <div class="waiting">
                <p>{t("play.weighing.waiting")}</p>
                <Button
                  id="replay-discard"
                  look="on-felt"
                  icon="discard"
                  onClick={() => play.stepTo(nextDiscard ?? discards[0])}
                >
                  {t(nextDiscard ? "play.weighing.next" : "play.weighing.first")}
                </Button>
              </div>
            )}
          </div>
        )}
        <div key="cards" class="open-cards" role="group" tabIndex={0} aria-label={t("play.review.board")}>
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
      </div>
      <div class="middle">
        <Piles stock={step.stock} discard={step.discard} />
        <p id="replay-said" class="prompt" aria-live="polite">
          <span>
            <Sentence text={step.said} />
          </span>
        </p>
      </div>
      <div class="tools">
        <div class="steppers" dir="ltr">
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
        </div>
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
