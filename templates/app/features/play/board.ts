// Draws what lies outside the learner's hand: the opponents, the melds and the two piles.
import { drawText } from "../../ui/old-blocks";
import { cardName, drawFace, drawRow, faceName } from "../../ui/old-cards";
import { el, icon } from "../../ui/dom";
import { number, t } from "../../platform/text";
import type { Scene } from "./scene";

const { dir } = document.documentElement;
const MOST_FULL_SIZE_GAPS = 4;

export function drawBots({ bots }: Scene) {
  return bots.map((bot) =>
    el(
      "li",
      { class: bot.playing ? "bot is-playing" : "bot", "aria-current": bot.playing && "true" },
      el(
        "div",
        { class: "who", dir },
        el("b", {}, bot.name),
        bot.playing && el("span", { class: "unseen" }, t("play.bot.playing")),
        el("span", { class: "count", role: "img", "aria-label": number(bot.cards) }, number(bot.cards)),
        el("span", { class: "level" }, t(`play.level.${bot.level}`)),
        bot.dealer && el("span", { class: "level" }, t("play.bot.dealer")),
        bot.down && el("span", { class: "down" }, icon("right"), el("span", {}, t("play.bot.down"))),
      ),
      el(
        "div",
        { class: "did", dir },
        bot.did.map((deed) => el("span", {}, drawText(deed))),
        !bot.did.length && el("span", {}, t("play.not_yet")),
      ),
    ),
  );
}

/**
 * The outline of a card that a meld lacks.
 * @param example A card to show faintly within it.
 */
export function drawGap(example?: string, onclick?: () => void) {
  const card =
    example &&
    el("span", {
      class: `card c-${example}`,
      role: "img",
      "aria-label": t("play.example", { card: cardName(example) }),
    });
  return el("span", { class: "gap", onclick }, card);
}

/** Until somebody goes down, the table shows the contract's shape. */
function drawBareTable(slots: Scene["slots"]) {
  const outlines = slots.map(({ name, size, example }) => {
    const gaps = Array.from({ length: size }, (_, place) => drawGap(example?.[place]));
    return el("li", { class: size > MOST_FULL_SIZE_GAPS && "is-long" }, el("div", { dir: "ltr" }, gaps), name);
  });
  return el(
    "div",
    { class: "bare", dir },
    el("p", {}, t("play.no_melds")),
    el("p", { class: "wanted" }, t("play.wanted")),
    el("ul", {}, outlines),
  );
}

/** The melds, in a group for each player who laid them down. */
export function drawMelds({ table, slots, summary }: Scene, onMeld: (index: number) => void) {
  if (!table.length) return summary ? [] : [drawBareTable(slots)];
  const buttons = table.map(({ owner, kind, faces }, index) => {
    const label = t("play.meld", { kind, owner, cards: faces.map(faceName).join(t("language.comma")) });
    const row = drawRow(faces);
    row.className = "row";
    row.setAttribute("aria-hidden", "true");
    const does = {
      "data-key": `meld-${index}`,
      "data-drop": "meld",
      "data-index": index,
      onclick: () => onMeld(index),
    };
    return el("button", { type: "button", class: "meld", ...does }, el("span", { class: "unseen" }, label), row);
  });
  return [...new Set(table.map(({ owner }) => owner))].map((owner) =>
    el(
      "div",
      { class: "laid" },
      el("span", { class: "owner", "aria-hidden": "true" }, el("bdi", {}, owner)),
      buttons.filter((_, index) => table[index].owner === owner),
    ),
  );
}

export function drawPiles({ stock, discard }: Scene, on: { stock: () => void; discards: () => void }) {
  const pile: (name: "stock" | "discards", shortcut: string, label: string, top: HTMLElement) => HTMLElement = (
    name,
    shortcut,
    label,
    top,
  ) => {
    top.setAttribute("aria-hidden", "true");
    const keys = { "data-key": name, "data-shortcut": shortcut, "aria-keyshortcuts": shortcut };
    return el(
      "button",
      { type: "button", class: "pile", "data-drop": name === "discards" && name, onclick: on[name], ...keys },
      el("span", { class: "unseen" }, label),
      top,
      el("span", { class: "name", "aria-hidden": "true" }, t(`play.${name}.name`)),
    );
  };
  const back = el("span", { class: stock ? "card c-back" : "gap" }, el("span", { class: "left" }, number(stock)));
  const onTop = discard ? t("play.discards.label", { card: cardName(discard) }) : t("play.discards.empty");
  return [
    pile("stock", "S", t("play.stock.label", { n: stock }), back),
    pile("discards", "T", onTop, discard ? drawFace(discard) : el("span", { class: "gap" })),
  ];
}
