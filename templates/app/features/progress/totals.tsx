// What the learner has done in all. What has not been done is not listed.
import { noonOf, shortDate } from "../../domain/progress/dates";
import { puzzleTotals } from "../../domain/progress/practice";
import type { Progress } from "../../domain/progress/record";
import { number, t } from "../../platform/text";
import { type Lesson, tally } from "./lists";

export function Totals({ record, lessons }: { record: Progress; lessons: Lesson[] }) {
  const { days, games, bestRun } = record;
  const [course, puzzles, deals] = [tally(lessons, record), puzzleTotals(record), Object.values(record.deals)];
  const some = (key: string, n: number) => n > 0 && t(`overview.total.${key}`, { n });
  const totals: [string, number, string | false][] = [
    ["lessons", course.n, some("of", course.of)],
    ["puzzles", puzzles.all, some("right", puzzles.right)],
    ["run", bestRun, t("overview.total.in_test")],
    ["days", days.length, days.length > 0 && t("overview.total.since", { date: shortDate(noonOf(days[0])) })],
    ["games", games.length, some("won", games.filter(({ won }) => won).length)],
    ["deals", deals.length, some("ahead", deals.filter(({ points, bot }) => points < bot).length)],
  ];
  return (
    <dl class="totals" id="totals">
      {totals.map(
        ([name, count, more]) =>
          count > 0 && (
            <div key={name}>
              <dt>{t(`overview.total.${name}`)}</dt>
              <dd data-total={name}>
                <strong>{number(count)}</strong> {more}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
