// The lessons and the rules, each with how far the learner has come in it.
import type { Attempt, Progress } from "../../domain/progress/record";
import { MASTERY, standingOn } from "../../domain/progress/standing";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Icon } from "../../ui/controls";

export type Lesson = { slug: string; title: string; part: string; optional: boolean };
export type Theme = { name: string; emblem: string; rules: string[] };

/** Optional lessons count only where there are no others. */
export function tally(lessons: Lesson[], record: Progress) {
  const counted = lessons.every(({ optional }) => optional) ? lessons : lessons.filter(({ optional }) => !optional);
  const done = counted.map(({ slug }) => record.lessons.includes(slug));
  return { done, n: done.filter(Boolean).length, of: done.length };
}

export function Lessons({ lessons, record }: { lessons: Lesson[]; record: Progress }) {
  return (
    <div class="lesson-parts">
      {[...new Set(lessons.map(({ part }) => part))].map((part) => {
        const own = lessons.filter((lesson) => lesson.part === part);
        const { done, n, of } = tally(own, record);
        return (
          <details class="panel lessons-of" data-part={part} key={part}>
            <summary>
              <span class="name">{t(`learn.part.${part}`)}</span>{" "}
              <span class="state">
                {n > 0 ? t("progress.part", { n, of }) : own.every(({ optional }) => optional) && t("learn.optional")}
              </span>
              <Icon name="down" />
              <span class="steps" aria-hidden="true">
                {done.map((isDone) => (
                  <span class={isDone ? "is-done" : ""} />
                ))}
              </span>
            </summary>
            <ul class="checklist">
              {own.map(({ slug, title, optional }) => {
                const isDone = record.lessons.includes(slug);
                return (
                  <li key={slug} data-lesson={slug} class={isDone ? "is-done" : ""}>
                    {line(`learn/${slug}/`, title, isDone ? t("course.done") : optional && t("learn.optional"))}
                  </li>
                );
              })}
            </ul>
          </details>
        );
      })}
    </div>
  );
}

export function Rules({ themes, attempts }: { themes: Theme[]; attempts: Attempt[] }) {
  return (
    <div class="by-theme">
      {themes.map(({ name, emblem, rules }) => (
        <section class="panel" key={name}>
          <header>
            <span class="emblem" aria-hidden="true">
              {emblem.split(" ").map((card) => (
                <span class={`card c-${card}`} />
              ))}
            </span>
            <h2>
              <a href={`${home()}puzzles/?theme=${name}`}>
                {t(`themes.name.${name}`)}
                <Icon name="next" />
              </a>
            </h2>
          </header>
          <ul class="checklist">
            {rules.map((rule) => {
              const { status, streak } = standingOn(attempts, rule);
              return (
                <li key={rule} data-rule={rule} data-status={status} class={status === "mastered" ? "is-done" : ""}>
                  {line(
                    `puzzles/?rule=${rule}`,
                    t(`rule.${rule}`),
                    t(`progress.status.${status}`, { n: streak, of: MASTERY }),
                  )}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}

function line(address: string, name: string, state: string | false) {
  return (
    <a href={home() + address}>
      <span class="tick">
        <Icon name="right" />
      </span>
      <span class="name">{name}</span> <span class="state">{state}</span>
    </a>
  );
}
