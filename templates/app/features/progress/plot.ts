// Mistakes a round over time: as bars, in a sentence and as a table.
import { el, fill, find } from "../../ui/dom";
import { number, t } from "../../platform/text";
import { shortDate } from "../../domain/progress/dates";
import type { History } from "../../domain/progress/history";

export type Rounds = History["rounds"];

/** As many as have room for their numbers on a phone. */
const MOST_BARS = 10;
/** How many rounds at each end are compared. */
const COMPARED = { least: 3, most: 10 };

export function drawPlot(rounds: Rounds) {
  find("#no-rounds").hidden = rounds.length > 0;
  find("#rounds").hidden = rounds.length === 0;
  if (!rounds.length) return;
  const size = Math.ceil(rounds.length / MOST_BARS);
  const bars = inBars(rounds, size);
  const top = Math.max(1, ...bars.map(({ value }) => value));
  const values = bars.map(({ value }) => written(value)).join(t("language.comma"));
  const dates = new Set([rounds[0], rounds[rounds.length - 1]].map(({ at }) => shortDate(at)));
  fill(
    find("#plot"),
    el(
      "div",
      { class: "plot", role: "img", "aria-label": t("overview.plot.about", { values }) },
      bars.map(({ value }) => drawBar(value, top)),
    ),
    el(
      "p",
      { class: "plot-dates" },
      [...dates].map((date) => el("span", {}, date)),
    ),
    el(
      "p",
      { class: "reading" },
      t(size > 1 ? "overview.plot.grouped" : "overview.plot.each", { n: size }),
      " ",
      trend(rounds),
    ),
  );

  const heads = ["rounds", "date", "mistakes"].map((name) => el("th", { scope: "col" }, t(`overview.plot.${name}`)));
  const rows = bars.map(({ from, to, value }) => {
    const span = from === to ? number(to) : t("overview.plot.span", { from, to });
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, span),
      el("td", {}, shortDate(rounds[to - 1].at)),
      el("td", {}, written(value)),
    );
  });
  fill(find("#plot-table"), el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows));
}

/** Counted from the latest round, so that only the oldest bar may stand for fewer. */
function inBars(rounds: Rounds, size: number) {
  const bars = [];
  for (let to = rounds.length; to > 0; to -= size) {
    const before = Math.max(to - size, 0);
    bars.unshift({ from: before + 1, to, value: mean(rounds.slice(before, to)) });
  }
  return bars;
}

function trend(rounds: Rounds) {
  const n = Math.min(Math.floor(rounds.length / 2), COMPARED.most);
  if (n < COMPARED.least) return "";
  return t("overview.plot.trend", {
    n,
    first: written(mean(rounds.slice(0, n))),
    latest: written(mean(rounds.slice(-n))),
  });
}

function drawBar(value: number, top: number) {
  const bar = el("span", {}, written(value));
  bar.style.setProperty("--share", String(value / top));
  return bar;
}

const mean: (rounds: Rounds) => number = (rounds) =>
  rounds.reduce((sum, { mistakes }) => sum + mistakes, 0) / rounds.length;

const written: (value: number) => string = (value) =>
  value.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
