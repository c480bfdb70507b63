// Accuracy over time, beside the bots': as a line, in a sentence and as a table.
import { accuracyOverTime } from "../../domain/progress/accuracy";
import { shortDate } from "../../domain/progress/dates";
import type { Round } from "../../domain/progress/history";
import { home } from "../../platform/address";
import { language, number, t } from "../../platform/text";
import { Link } from "../../ui/controls";

/** Each level's accuracy, in per cent. */
export type Bots = Record<string, number>;

const percent = (n: number) => t("overview.plot.percent", { n: n.toLocaleString(language()) });

export function Plot({ rounds, bots }: { rounds: Round[]; bots: Bots }) {
  const plot = accuracyOverTime(rounds);
  return (
    <section class="panel" id="accuracy">
      <h2>{t("overview.plot.title")}</h2>
      {plot.points.length ? (
        <Line {...plot} bots={bots} />
      ) : (
        <div id="no-rounds">
          <p class="muted">
            {t("overview.plot.meaning")} {t("overview.plot.empty")}
          </p>
          <p>
            <Link href={`${home()}play/`} icon="play">
              {t("overview.plot.play")}
            </Link>
          </p>
        </div>
      )}
    </section>
  );
}

function Line({ size, points, trend, bots }: ReturnType<typeof accuracyOverTime> & { bots: Bots }) {
  const values = points.map(({ value }) => value);
  const floor = Math.min(...values, ...Object.values(bots)) - 5;
  const y = (value: number) => (100 * (100 - value)) / (100 - floor);
  const x = (place: number) => (100 * (place + 0.5)) / values.length;
  const dates = new Set([points[0], points[points.length - 1]].map(({ at }) => shortDate(at)));
  return (
    <>
      <div
        class="plot"
        dir="ltr"
        role="img"
        aria-label={t("overview.plot.about", { values: values.map(percent).join(t("language.comma")) })}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {Object.entries(bots).map(([level, value]) => (
            <path key={level} class={`is-${level}`} d={`M0 ${y(value)}H100`} />
          ))}
          <path d={`M${values.map((value, place) => `${x(place)} ${y(value)}`).join("L")}`} />
        </svg>
        {values.map((value, place) => (
          <span key={place} style={{ left: `${x(place)}%`, top: `${y(value)}%` }}>
            {number(value)}
          </span>
        ))}
      </div>
      <p class="plot-dates" dir="ltr">
        {[...dates].map((date) => (
          <bdi key={date}>{date}</bdi>
        ))}
      </p>
      <ul class="plot-key">
        {Object.entries(bots).map(([level, value]) => (
          <li key={level} class={`is-${level}`} data-bot={level}>
            {t(`overview.plot.bot.${level}`, { share: percent(value) })}
          </li>
        ))}
      </ul>
      <p class="reading">
        {t("overview.plot.meaning")} {t(size > 1 ? "overview.plot.grouped" : "overview.plot.each", { n: size })}{" "}
        {trend && t("overview.plot.trend", { n: trend.n, first: percent(trend.first), latest: percent(trend.latest) })}
      </p>
      <details class="fold">
        <summary>{t("overview.plot.table")}</summary>
        <table id="plot-table">
          <thead>
            <tr>
              {["rounds", "date", "accuracy"].map((name) => (
                <th key={name} scope="col">
                  {t(`overview.plot.${name}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map(({ from, to, at, value }) => (
              <tr key={to}>
                <th scope="row">{from === to ? number(to) : t("overview.plot.span", { from, to })}</th>
                <td>{shortDate(at)}</td>
                <td>{percent(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
