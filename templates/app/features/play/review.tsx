// The review at the end of a round: one decision at a time, with its answer held back until the learner has looked.
import type { ReviewedDecision, RoundReview } from "engine-types";
import { waitingMistakes } from "../../domain/progress/practice";
import { home } from "../../platform/address";
import { number, t } from "../../platform/text";
import { Blocks, Lesson, Sentence, Verdict } from "../../ui/blocks";
import { Card, Row } from "../../ui/cards";
import { Button, Link } from "../../ui/controls";
import { StillMelds } from "./board";
import type { Play } from "./play";

export function Review({ play, review }: { play: Play; review: RoundReview }) {
  const { round, heading, accuracy, decisions } = review;
  const { at, answered, credit } = play.reviewed;
  const decision = decisions[at];
  const waiting = decisions.findIndex((_, index) => !answered[index]);
  const replay = (mode: "trial" | "decision") => () => play.beginTrial({ mode, round, start: decision.move });
  const button = (id: string, label: string, onClick: () => unknown, look = "") => (
    <Button key={id} id={id} look={look} onClick={onClick}>
      {t(`play.${label}`)}
    </Button>
  );
  return (
    <>
      <section id="review" class={review.praised ? "review is-clean" : "review"} aria-label={t("play.review.title")}>
        <div class="review-head">
          {accuracy !== null && (
            <p id="accuracy" class="accuracy" style={{ "--share": `${accuracy}%` }}>
              <b>{t("play.review.percent", { n: accuracy })}</b> {t("play.review.accuracy")}
            </p>
          )}
          <div>
            {heading && <h4 id="review-heading">{heading}</h4>}
            <small id="review-counts">{review.counts}</small>
          </div>
        </div>
        <Blocks blocks={review.blocks} />
        {decision && (
          <div id="decision" class="decision" data-code={decision.code}>
            {decisions.length > 1 && (
              <div id="decisions" class="decisions" role="group" aria-labelledby="review-heading">
                {decisions.map(({ turn }, index) => (
                  <Button
                    title={turn}
                    aria-pressed={index === at}
                    data-answered={answered[index]}
                    onClick={() => play.turnTo(index)}
                  >
                    {number(index + 1)}
                  </Button>
                ))}
              </div>
            )}
            {!answered[at] && <Blocks blocks={decision.pose} />}
            <div id="decision-position" class="position" onClick={replay("decision")}>
              <Position {...decision} />
            </div>
            {answered[at] && (
              <div id="decision-answer" tabIndex={-1}>
                <Verdict
                  blocks={[...(credit[at] ?? []), ...decision.answer.blocks]}
                  tone={answered[at] === "found" ? "good" : null}
                  data-answered={answered[at]}
                >
                  <Lesson link={decision.answer.lesson} />
                </Verdict>
              </div>
            )}
            <p class="actions">
              {!answered[at] && button("find-better", "review.find", replay("decision"), "gold")}
              {!answered[at] && button("show-better", "show_me", () => play.answer())}
              {answered[at] &&
                waiting >= 0 &&
                button("next-decision", "review.next", () => play.turnTo(waiting), "gold")}
              {answered[at] && button("try-decision", "review.play_on", replay("trial"))}
            </p>
          </div>
        )}
      </section>
      {heading && (
        <Button id="step-through" look="quiet" icon="play" onClick={() => play.stepThrough(round)}>
          {t("play.review.steps")}
        </Button>
      )}
      {decision && waitingMistakes().length > 0 && (
        <Link id="own-puzzles" look="quiet" href={`${home()}puzzles/?review`} icon="puzzles">
          {t("play.review.puzzles")}
        </Link>
      )}
    </>
  );
}

function Position({ turn, contract, hand, discard, table, taken }: ReviewedDecision) {
  return (
    <>
      {[[turn, " · ", ...contract], taken].map(
        (text) =>
          text && (
            <p class="label">
              <Sentence text={text} />
            </p>
          ),
      )}
      <StillMelds melds={table} />
      <div class="held" dir="ltr">
        {discard && (
          <span class="on-offer">
            <Card card={discard} />
            <small>{t("play.discards.name")}</small>
          </span>
        )}
        <Row cards={hand} />
      </div>
    </>
  );
}
