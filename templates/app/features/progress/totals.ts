// What the learner has done in all: lessons, puzzles, days and games.
import { el } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { noonOf, shortDate } from "../../domain/progress/dates";
import { puzzleTotals } from "../../domain/progress/practice";
import type { Progress } from "../../domain/progress/record";

/** @param lessons The slugs of all that there are. */
export function drawTotals(record: Progress, lessons: string[]) {
  const { days, games } = record;
  const puzzles = puzzleTotals(record);
  const won = games.filter((game) => game.won).length;
  return [
    total(
      "lessons",
      lessons.filter((slug) => record.lessons.includes(slug)).length,
      t("overview.total.of", { n: lessons.length }),
    ),
    total("puzzles", puzzles.all, puzzles.all > 0 && t("overview.total.right", { n: puzzles.right })),
    total("days", days.length, days.length > 0 && t("overview.total.since", { date: shortDate(noonOf(days[0])) })),
    total("games", games.length, games.length > 0 && t("overview.total.won", { n: won })),
  ];
}

function total(name: string, count: number, more: string | false) {
  const value = el("dd", { "data-total": name }, el("strong", {}, number(count)), " ", more);
  return el("div", {}, el("dt", {}, t(`overview.total.${name}`)), value);
}
