// Draws the game in hand: the round to play or the final standings, and the table of scores.
import { el, fill, find, icon } from "../../ui/dom";
import { inWords } from "../../domain/house/game";
import { isolate, number, t } from "../../platform/text";
import { crowdAdvice } from "./advice";
import { counted, hasScores, numberOf, openRound, type Round, type Sheet } from "../../domain/score/sheet";
import { dealOf, leaders, ranking, totalsOf } from "./tables";
import { listed, nameOf, plainName, rulesName, scoreOf, sentence, signed, titleOf } from "./words";

export type OnCell = (round: Round, seat: number) => void;

/** With more players than this, a phone's columns are too narrow for whole names. */
const ROOMY = 5;

export function drawBoard(sheet: Sheet, onCell: OnCell) {
  const round = openRound(sheet);
  const crowded = sheet.names.length > ROOMY;
  const table = find("#scores");
  const focused = table.contains(document.activeElement) && document.activeElement?.id;
  fill(find("#now"), round ? roundInPlay(sheet, round) : result(sheet));
  fill(
    table,
    el("caption", { class: "unseen" }, t("score.sheet.title")),
    head(sheet),
    sheet.rounds.map((each) => (!each.dropped || hasScores(each)) && roundRows(sheet, each, each === round, onCell)),
  );
  table.classList.toggle("crowded", crowded);
  if (focused) (document.getElementById(focused) ?? find("#now")).focus();
  const enter = find("#enter");
  enter.hidden = !round;
  if (round) fill(enter, icon("score"), t("score.now.enter", { n: numberOf(sheet, round) }));
  find("#share").hidden = Boolean(round);
  fill(find("#in-force span"), inWords(sheet));
  const toPlay = counted(sheet).filter(({ hands }) => hands.includes(null));
  const advice = round ? crowdAdvice(sheet.names.length, toPlay) : [];
  fill(find("#advice div"), advice);
  find("#advice").hidden = !advice.length;
}

/** Each name with its total, in a line. */
export function standings(sheet: Sheet) {
  const each = totalsOf(sheet).map((total, seat) =>
    sentence("score.standing", { name: nameOf(sheet, seat), points: el("b", {}, signed(total)) }),
  );
  return listed(each.map((words) => el("span", { class: "standing" }, words)));
}

export function cellId(sheet: Sheet, round: { id: string }, seat: number) {
  return `hand-${numberOf(sheet, round) - 1}-${seat}`;
}

function roundInPlay(sheet: Sheet, round: Round) {
  const { dealer, starts } = dealOf(sheet, round);
  const facts = { dealer: nameOf(sheet, dealer), dealt: number(round.dealt), starts: nameOf(sheet, starts) };
  return [
    el(
      "header",
      {},
      el("h2", { id: "now-title" }, t("score.now.round", { n: numberOf(sheet, round), of: counted(sheet).length })),
      el("span", {}, rulesName(sheet)),
    ),
    titleOf(round),
    round.contract && pictureOf(round.contract),
    el(
      "dl",
      {},
      Object.entries(facts).map(([fact, value]) =>
        el("div", {}, el("dt", {}, t(`score.now.${fact}`)), el("dd", { "data-fact": fact }, value)),
      ),
    ),
  ];
}

function pictureOf(contract: string) {
  const template = find(`template[data-contract="${contract}"]`) as HTMLTemplateElement;
  return document.importNode(template.content, true);
}

/** Names the winner of a finished game, or those who share the win. */
export function winnersOf(sheet: Sheet, when: "now" | "earlier") {
  const names = leaders(sheet).map((seat) => nameOf(sheet, seat));
  return sentence(`score.${when}.${names.length > 1 ? "winners" : "winner"}`, { names: listed(names) });
}

function result(sheet: Sheet) {
  const places = ranking(sheet).map(({ seat, total, place }) =>
    el(
      "li",
      { class: place === 1 && "first" },
      el("span", {}, number(place)),
      nameOf(sheet, seat),
      el("b", {}, signed(total)),
    ),
  );
  return [
    el("div", { class: "won" }, icon("crown"), el("h2", { id: "now-title" }, winnersOf(sheet, "now"))),
    el("ul", { class: "places", "aria-label": t("score.now.places") }, places),
  ];
}

function head(sheet: Sheet) {
  const begun = counted(sheet).filter(hasScores);
  // While a round is half scored, the totals say nothing of who leads.
  const ahead = begun.length && begun.every(({ hands }) => !hands.includes(null)) ? leaders(sheet) : [];
  const standing = t(openRound(sheet) ? "score.sheet.leads" : "score.sheet.won");
  const cells = totalsOf(sheet).map((total, seat) => {
    const leads = ahead.includes(seat);
    return el(
      "th",
      { scope: "col", class: leads && "leads" },
      el("span", { class: "name" }, nameOf(sheet, seat)),
      el("span", { class: "unseen" }, ` ${t("score.sheet.total")} `),
      el("span", { class: "total" }, leads && icon("crown"), signed(total)),
      leads && el("span", { class: "unseen" }, ` ${standing}`),
    );
  });
  return el("thead", {}, el("tr", {}, cells));
}

/** A line that names the round, and under it the scores, once play has come that far. */
function roundRows(sheet: Sheet, round: Round, current: boolean, onCell: OnCell) {
  const { hands, dropped, dealt } = round;
  const n = numberOf(sheet, round);
  const deal = sentence("score.sheet.deal", { name: nameOf(sheet, dealOf(sheet, round).dealer), n: dealt });
  const title = el(
    "div",
    {},
    !dropped &&
      el("span", { class: "round-number", role: "img", "aria-label": t("score.sheet.round", { n }) }, number(n)),
    titleOf(round),
    el("span", { class: "deal" }, dropped ? t("score.sheet.dropped") : deal),
  );
  const cells = hands.map((hand, seat) => {
    const shown = hand && scoreOf(sheet, hand);
    if (dropped) return el("td", {}, shown && el("s", {}, shown));
    const out = t("score.sheet.out");
    const value =
      hand?.out && shown !== out ? [out, shown].join(t("language.comma")) : (shown ?? t("score.sheet.empty"));
    const facts = { name: isolate(plainName(sheet, seat)), n, value };
    const looks = { class: hand ? hand.out && "out" : "blank", "aria-label": t("score.sheet.cell", facts) };
    const attributes = { type: "button", id: cellId(sheet, round, seat), onclick: () => onCell(round, seat) };
    return el("td", {}, el("button", { ...attributes, ...looks }, shown ?? icon("new")));
  });
  // A round of the table's own may end in a way that we do not know.
  const nobodyOut = !dropped && round.contract && hands.every((hand) => hand && !hand.out);
  return el(
    "tbody",
    { "aria-current": current && "step", class: dropped && "dropped" },
    el("tr", {}, el("th", { scope: "rowgroup", colspan: hands.length }, title)),
    (current || hasScores(round)) && el("tr", {}, cells),
    nobodyOut && el("tr", {}, el("td", { class: "remark", colspan: hands.length }, t("score.sheet.nobody_out"))),
  );
}
