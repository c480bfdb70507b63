// The days practised, some weeks at a time. A day without practice is only a day: nothing counts streaks.
import { el, fill, find } from "../../ui/dom";
import { t } from "../../platform/text";
import { noonOf, shortDate, writeDate } from "../../domain/progress/dates";
import { dayOf } from "../../domain/progress/history";

const WEEKS = 5;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @returns Draws it for these days, which are in order. */
export function calendar(): (days: string[]) => void {
  const [earlier, later] = [find("#earlier"), find("#later")];
  let days: string[] = [];
  let pagesBack = 0;

  function draw() {
    const today = noonOf(dayOf());
    const intoWeek = (today.getDay() - Number(t("overview.days.first_of_week")) + 7) % 7;
    const first = daysAfter(today, 7 - intoWeek - 7 * WEEKS * (pagesBack + 1));
    const weeks = Array.from({ length: WEEKS }, (_, week) => WEEK.map((day) => daysAfter(first, 7 * week + day)));
    const names = weeks[0].map((date) => {
      return el(
        "th",
        { scope: "col" },
        shownAndSaid(writeDate(date, { weekday: "narrow" }), writeDate(date, { weekday: "long" })),
      );
    });
    const rows = weeks.map((week) =>
      el(
        "tr",
        {},
        week.map((date) => drawDay(date, days)),
      ),
    );
    fill(find(".calendar"), el("thead", {}, el("tr", {}, names)), el("tbody", {}, rows));
    const span = t("overview.days.span", { from: shortDate(first), to: shortDate(daysAfter(first, 7 * WEEKS - 1)) });
    if (find("#weeks").textContent !== span) fill(find("#weeks"), span);
    earlier.setAttribute("aria-disabled", String(!days.length || days[0] >= dayOf(first.getTime())));
    later.setAttribute("aria-disabled", String(pagesBack === 0));
  }

  for (const button of [earlier, later]) {
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") === "true") return;
      pagesBack += button === earlier ? 1 : -1;
      draw();
    });
  }
  return (practised) => {
    days = practised;
    draw();
  };
}

function drawDay(date: Date, days: string[]) {
  const [day, today] = [dayOf(date.getTime()), dayOf()];
  const practised = days.includes(day);
  const look = practised ? "is-practised" : day > today ? "is-to-come" : "";
  const said = practised ? t("overview.days.practised", { date: shortDate(date) }) : shortDate(date);
  const face = el(
    "span",
    { class: `day ${look}`, "data-day": day },
    shownAndSaid(writeDate(date, { day: "numeric" }), said),
  );
  return el("td", { "aria-current": day === today && "date" }, face);
}

const shownAndSaid: (shown: string, said: string) => Node[] = (shown, said) => [
  el("span", { "aria-hidden": "true" }, shown),
  el("span", { class: "unseen" }, said),
];

const daysAfter: (date: Date, count: number) => Date = (date, count) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + count, 12);
