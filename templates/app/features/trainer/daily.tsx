// How a day's five stand: the steps over each puzzle, and the result to share.
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { DAILY_PUZZLES, dayOf } from "../../domain/progress/history";
import { dailyResults } from "../../domain/progress/practice";
import { dayName, openPlaces } from "../../domain/trainer/days";
import { number, t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { shareText } from "../../ui/share";
import { SIGNS } from "../progress/summary";
import { trainerAddress } from "./supply";
import type { Trainer } from "./trainer";

type Props = { trainer: Trainer; day: string };

/** They differ in shape as well as colour. */
const EMOJI = { right: "✅", hinted: "💡", wrong: "❌" };

const outOfFive = (n: number) => t("trainer.five.score", { n, of: DAILY_PUZZLES });
const score = (day: string) => outOfFive(dailyResults(day).filter((result) => result === "right").length);

/** A button for each puzzle, with how it went. Without a `current` one, each has its level under it. */
export function Steps({ trainer, day, current }: Props & { current?: number }) {
  return (
    <div class="five" role="group" aria-label={t("trainer.five.title", { date: dayName(day) })}>
      {dailyResults(day).map((result, place) => {
        const level = t(`themes.level.${trainer.setup.dailyLevels[place]}`);
        const facts = { n: place + 1, level, result: t(result ? `progress.result.${result}` : "trainer.five.open") };
        return (
          <span key={place}>
            <Button
              look={`is-${result ?? "open"}`}
              aria-label={t("trainer.five.step", facts)}
              aria-current={place === current && "step"}
              onClick={() => trainer.showDaily(day, place)}
            >
              {result ? <Icon name={SIGNS[result]} /> : number(place + 1)}
            </Button>
            {current === undefined && level}
          </span>
        );
      })}
    </div>
  );
}

export function DayResult({ trainer, day }: Props) {
  const [shared, setShared] = useState<ComponentChild>();
  const left = openPlaces(day).length;
  return (
    <div class="five-result">
      <div class="felt">
        <p class="five-score">{left ? outOfFive(DAILY_PUZZLES - left) : score(day)}</p>
        <p>{t(left ? "trainer.five.begun" : "trainer.five.done")}</p>
        <Steps trainer={trainer} day={day} />
      </div>
      <p class="actions">
        {left ? (
          <Button look="primary" onClick={() => trainer.resumeDaily(day)}>
            {t("trainer.five.resume")}
          </Button>
        ) : (
          <Button look="primary" icon="link" onClick={() => shareText(resultText(day)).then(setShared)}>
            {t("trainer.five.share")}
          </Button>
        )}
        {day !== dayOf() && <Button onClick={() => trainer.resumeDaily(dayOf())}>{t("trainer.five.today")}</Button>}
      </p>
      <p role="status">{shared}</p>
      {!left && <p class="note">{t("trainer.five.no_spoilers")}</p>}
      {!left && day === dayOf() && <p class="note">{t("trainer.five.tomorrow")}</p>}
    </div>
  );
}

/** It names no card, kind or answer. */
function resultText(day: string) {
  const marks = dailyResults(day).map((result) => result && EMOJI[result]);
  // A chat guesses each line's direction from its first letter, and the marks are no letters.
  const direction = document.dir === "rtl" ? "\u200f" : "";
  const heading = t("trainer.five.heading", { date: dayName(day) });
  return [heading, `${direction}${marks.join("")} ${score(day)}`, trainerAddress("daily")].join("\n");
}
