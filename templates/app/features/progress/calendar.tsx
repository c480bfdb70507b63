// The days practised, some weeks at a time. A day without practice is only a day: nothing counts streaks.
import { useState } from "preact/hooks";
import { noonOf, shortDate, writeDate } from "../../domain/progress/dates";
import { dayOf } from "../../domain/progress/history";
import { t } from "../../platform/text";
import { Button } from "../../ui/controls";

const WEEKS = 5;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const daysAfter = (date: Date, count: number) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + count, 12);

/** `days` are in order. */
export function Calendar({ days }: { days: string[] }) {
  const [pagesBack, setPagesBack] = useState(0);
  const today = noonOf(dayOf());
  const intoWeek = (today.getDay() - Number(t("overview.days.first_of_week")) + 7) % 7;
  const first = daysAfter(today, 7 - intoWeek - 7 * WEEKS * (pagesBack + 1));
  const weeks = Array.from({ length: WEEKS }, (_, week) => WEEK.map((day) => daysAfter(first, 7 * week + day)));
  const turner = (id: string, icon: string, by: number, can: boolean) => (
    <Button
      look="quiet"
      id={id}
      icon={icon}
      aria-label={t(`overview.days.${id}`)}
      aria-disabled={!can}
      onClick={() => can && setPagesBack(pagesBack + by)}
    />
  );
  return (
    <section class="panel">
      <h2 id="days-title">{t("overview.days.title")}</h2>
      <table class="calendar" aria-labelledby="days-title weeks">
        <thead>
          <tr>
            {weeks[0].map((date) => (
              <th scope="col">
                {shownAndSaid(writeDate(date, { weekday: "narrow" }), writeDate(date, { weekday: "long" }))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((date) => (
                <Day date={date} days={days} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="weeks" data-keys>
        {turner("earlier", "previous", 1, days[0] < dayOf(first.getTime()))}
        <span id="weeks" role="status">
          {t("overview.days.span", { from: shortDate(first), to: shortDate(daysAfter(first, 7 * WEEKS - 1)) })}
        </span>
        {turner("later", "next", -1, pagesBack > 0)}
      </p>
    </section>
  );
}

function Day({ date, days }: { date: Date; days: string[] }) {
  const [day, today] = [dayOf(date.getTime()), dayOf()];
  const practised = days.includes(day);
  const said = practised ? t("overview.days.practised", { date: shortDate(date) }) : shortDate(date);
  return (
    <td aria-current={day === today ? "date" : undefined}>
      <span class={`day ${practised ? "is-practised" : day > today ? "is-to-come" : ""}`} data-day={day}>
        {shownAndSaid(writeDate(date, { day: "numeric" }), said)}
      </span>
    </td>
  );
}

function shownAndSaid(shown: string, said: string) {
  return [<span aria-hidden="true">{shown}</span>, <span class="unseen">{said}</span>];
}
