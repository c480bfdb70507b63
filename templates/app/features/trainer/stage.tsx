// Draws the trainer: one line, and under it a puzzle, a day's result, or why there is neither.
import { useLayoutEffect } from "preact/hooks";
import { dayOf } from "../../domain/progress/history";
import { progress, store } from "../../domain/progress/progress";
import { levelOf } from "../../domain/progress/standing";
import { isAnswered } from "../../domain/question";
import { dayName, openPlaces } from "../../domain/trainer/days";
import { queryOf } from "../../domain/trainer/filters";
import { questionAt, rulesOf } from "../../domain/trainer/puzzle";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Lesson, Sentence, Verdict } from "../../ui/blocks";
import { Button, Icon } from "../../ui/controls";
import { StorageNotice } from "../../ui/storage-notice";
import { RulesChip } from "../house/chip";
import { Question } from "../question/question";
import { DayResult, Steps } from "./daily";
import { FilterButton, filterLabels } from "./filters";
import { type Posing, REVIEWS, type Screen, type Trainer } from "./trainer";

type Props = { trainer: Trainer };

export function Stage({ trainer }: Props) {
  const { screen, puzzle, setup, table } = trainer;
  const day = "day" in screen ? screen.day : puzzle?.daily?.day;
  const title = day
    ? t("trainer.five.title", { date: dayName(day) })
    : puzzle?.mistake
      ? t("trainer.own")
      : (puzzle?.title ?? setup.title);
  const rules = puzzle ? rulesOf(puzzle, table) : !day && table.choice;
  useLayoutEffect(() => void (document.title = setup.titled.replace("{title}", () => title)), [title]);
  return (
    <>
      <div class="stage">
        <StorageNotice store={store} />
        <header class={`puzzle-head ${puzzle?.daily ? "has-five" : ""}`}>
          <h1 tabIndex={-1} data-focus>
            {title}
          </h1>
          {puzzle?.daily && <Steps trainer={trainer} day={puzzle.daily.day} current={puzzle.daily.place} />}
          {rules && <RulesChip choice={rules} />}
          {!day && <FilterButton trainer={trainer} />}
        </header>
        {"puzzle" in screen ? (
          <Posed key={screen.key} trainer={trainer} posing={screen} />
        ) : (
          <>
            {"day" in screen ? (
              <DayResult trainer={trainer} day={screen.day} />
            ) : (
              <Lacking trainer={trainer} screen={screen} />
            )}
            <div class="onward">
              <WayOn trainer={trainer} label={day ? "five.train" : "next"} />
            </div>
          </>
        )}
        <p class="actions sidelines">
          <a href={`${home()}progress/`}>
            {t("trainer.level")}{" "}
            <b data-fact="level">{t(`themes.level.${levelOf(progress().attempts, setup.scheme)}`)}</b>
          </a>
          {puzzle && (
            <Button look="quiet" icon="link" id="share" onClick={() => trainer.share(puzzle)}>
              {t("trainer.share")}
            </Button>
          )}
          <span role="status">{trainer.shared}</span>
        </p>
      </div>
      <Tabs trainer={trainer} current={day ? "daily" : "train"} />
    </>
  );
}

function Posed({ trainer, posing }: Props & { posing: Posing }) {
  const { puzzle, state, news, wasInDoubt } = posing;
  const { table, filters, setup } = trainer;
  const { written, daily, fit, slip } = puzzle;
  const answered = isAnswered(state);
  // A puzzle from the list or from a link owes nothing to the filters, and may not fit them.
  const labels = [
    daily && t("trainer.five.title", { date: dayName(daily.day) }),
    t(`themes.level.${puzzle.level}`),
    puzzle.mistake ? t("trainer.own_note") : puzzle.review && t("trainer.review"),
    ...(puzzle.chosenBy === queryOf(filters) ? filterLabels({ ...filters, level: undefined }) : []),
  ];
  const wayOn = daily && !openPlaces(daily.day).length ? "five.see_result" : answered ? "next" : "skip";
  return (
    <>
      {/* Once it has been shown the line stays, so that nothing moves under a finger. */}
      {table.isSet && (wasInDoubt || fit === "differs") && (
        <p class="other-rules" role="status" data-fit={fit ?? "unknown"}>
          <Icon name={fit === "agrees" ? "right" : "warning"} />
          {t(`trainer.fit.${fit ?? "unknown"}`)}
        </p>
      )}
      <Question
        data={questionAt(puzzle, table)}
        saved={state}
        onState={(changed) => trainer.answering(posing, changed)}
        onResult={(result) => trainer.answered(posing, result)}
        note={
          <>
            {written && (
              <div class="question-note trap">
                <span class="label">
                  <Icon name="hint" /> {t("trainer.trap")}
                </span>
                <p>
                  <Sentence text={written.note} />
                </p>
              </div>
            )}
            <Lesson link={slip ? setup.taught[slip] : null} />
          </>
        }
        tools={
          answered && (
            <Button look="quiet" icon="again" data-tool="afresh" onClick={() => trainer.tryAfresh()}>
              {t("trainer.afresh")}
            </Button>
          )
        }
        onward={
          <>
            <p>
              <span id="labels">{!news && labels.filter(Boolean).join(t("language.comma"))}</span>
              <b id="outcome" role="status">
                {news}
              </b>
            </p>
            <WayOn trainer={trainer} label={wayOn} primary={answered} />
          </>
        }
      />
    </>
  );
}

function WayOn({ trainer, label, primary }: Props & { label: string; primary?: boolean }) {
  return (
    <Button id="next" look={primary ? "primary" : "quiet"} onClick={() => trainer.moveOn()}>
      {t(`trainer.${label}`)}
      <Icon name="next" />
    </Button>
  );
}

function Lacking({ trainer, screen }: Props & { screen: Exclude<Screen, Posing | { day: string }> }) {
  const lack = "lack" in screen ? screen : undefined;
  const why = "lack" in screen ? screen.lack : screen.waiting;
  const mayClear = (why === "nothing_fits" || why === "no_engine") && queryOf(trainer.filters) !== "";
  return (
    <div role="status" data-lack={why}>
      <Verdict
        blocks={[{ say: [t(`trainer.${why}`)] }, ...(lack?.blocks ?? [])]}
        tone={!lack ? null : why === "no_reviews" ? "good" : "unclear"}
      >
        {why === "no_bank" && <Button onClick={lack?.again}>{t("status.retry")}</Button>}
        {mayClear && <Button onClick={() => trainer.filter({})}>{t("trainer.filter.clear")}</Button>}
      </Verdict>
    </div>
  );
}

/** A tab that leads to this same page changes the puzzle in place. */
function Tabs({ trainer, current }: Props & { current: string }) {
  const { puzzle, setup } = trainer;
  const inPlace: Record<string, (() => unknown) | undefined> = {
    daily: () => trainer.resumeDaily(dayOf()),
    train: () => (!puzzle || puzzle.daily || puzzle.chosenBy === REVIEWS ? trainer.showNext() : scrollTo(0, 0)),
  };
  const open = (name: string) => (event: MouseEvent) => {
    if (!inPlace[name] || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    inPlace[name]();
  };
  return (
    <nav class="puzzle-tabs" aria-label={setup.title}>
      {setup.tabs.map(({ name, address, label }) => (
        <a
          key={name}
          href={home() + address}
          data-tab={name}
          aria-current={name === current && "page"}
          onClick={open(name)}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
