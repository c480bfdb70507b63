// Draws the score sheet, the latest turns, and the end of a round.
import { drawBlocks, drawText } from "../../ui/old-blocks";
import { el, icon } from "../../ui/dom";
import { number, t } from "../../platform/text";
import type { Scene } from "./scene";

function drawScores({ names, rounds, totals, winners }: Scene["scores"]) {
  const line: (label: string, points: number[]) => HTMLElement = (label, points) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      points.map((each, seat) =>
        el(
          "td",
          { class: points === totals && winners.includes(seat) && "won" },
          points === totals && winners.includes(seat) && [icon("crown"), unseen(t("play.scores.winner"))],
          drawPoints(each),
        ),
      ),
    );
  const heads = [t("play.scores.round"), ...names].map((name) => el("th", { scope: "col" }, name));
  return el(
    "table",
    { class: "scores" },
    el("caption", {}, t("play.scores.lower")),
    el("thead", {}, el("tr", {}, heads)),
    el(
      "tbody",
      {},
      rounds.map(({ round, points }) => line(number(round), points)),
    ),
    el("tfoot", {}, line(t("play.scores.total"), totals)),
  );
}

function unseen(text: string) {
  return el("span", { class: "unseen" }, `${text} `);
}

export function drawNotes({ scores, log }: Scene) {
  const turns = log.map((turn) => el("li", {}, drawText(turn)));
  return [
    el("div", { class: "so-far" }, el("h3", {}, t("play.scores.title")), drawScores(scores)),
    el("h3", {}, t("play.log.title")),
    log.length ? el("ul", { class: "log" }, turns) : el("p", { class: "note" }, t("play.log.empty")),
  ];
}

export function drawSummary({ summary, scores, review }: Scene, on: { deal: () => void; newGame: () => void }) {
  if (!summary) return [];
  const { back, blocks, final } = summary;
  const onward = el(
    "button",
    { type: "button", class: "button primary", "data-key": "onward", onclick: final ? on.newGame : on.deal },
    back ?? [t(final ? "play.new_game" : "play.next_round"), icon(final ? "again" : "next")],
  );
  const crowned = final && !back;
  const heading = el(
    "h3",
    { id: "summary-heading", class: crowned && "is-final", tabindex: -1, "data-key": "summary" },
    crowned && icon("crown"),
    summary.heading,
  );
  const [ending, ...coming] = drawBlocks(blocks);
  const actions = el("p", { class: "actions onward" }, onward);
  if (!review)
    return [
      heading,
      ending,
      ...coming,
      !back && drawScores(scores),
      actions,
      ...drawBlocks(summary.hands.map(({ faces }) => ({ row: faces }))),
    ];
  const tally = drawTally(scores, final);
  return [
    heading,
    ending,
    tally,
    el("div", { id: "review-place" }),
    ...drawBlocks(summary.hands.map(({ faces }) => ({ row: faces }))),
    drawScores(scores),
    ...coming,
    actions,
  ];
}

/** The result in one line, which leaves the first screen to the review. */
function drawTally({ names, rounds, totals }: Scene["scores"], final: boolean) {
  const points = final ? totals : rounds[rounds.length - 1].points;
  const seats = names.map((name, seat) => el("li", {}, name, " ", el("b", {}, drawPoints(points[seat]))));
  return el("ul", { class: "tally" }, seats);
}

/** @param points A minus sign stays on the left in any language. */
function drawPoints(points: number) {
  return el("bdi", { dir: "ltr" }, number(points));
}
