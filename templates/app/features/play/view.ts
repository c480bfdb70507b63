// Draws a scene and a hand into play-table.html, and reports each tap. It decides nothing and keeps no game.
import { drawText, type Text } from "../../ui/old-blocks";
import { cardName } from "../../ui/old-cards";
import { button, el, fill, find, findAll } from "../../ui/dom";
import { t } from "../../platform/text";
import { drawBots, drawMelds, drawPiles } from "./board";
import { drawHand, drawTray } from "./hand-drawing";
import { keepingFocus } from "./keyboard";
import { drawNotes, drawSummary } from "./scores";
import { showScrollCues } from "./scroll-cues";
import type { Hand } from "./hand";
import type { Scene } from "./scene";

export type Taps = {
  card: (key: string) => void;
  slot: (index: number) => void;
  meld: (index: number) => void;
  stock: () => void;
  discards: () => void;
  showMe: () => void;
  cancel: () => void;
  deal: () => void;
  newGame: () => void;
};

/** With more players down than this, the melds are drawn smaller. */
const OWNERS_WITH_ROOM = 3;

export class TableView {
  on: Taps;

  element = find("#game");
  #countHiddenMelds = showScrollCues(this.element);
  #drawn: Scene | null = null;
  /** Lets a page add to what has been drawn. */
  afterDraw: (hand: Hand) => void = () => {};

  constructor(on: Taps) {
    this.on = on;
  }

  /** @param scene If it is the one already drawn, only the hand is redrawn. */
  draw(scene: Scene, hand: Hand) {
    const redraw = () => {
      if (scene !== this.#drawn) this.#drawBoard(scene);
      this.#drawn = scene;
      this.#drawHand(scene, hand);
    };
    keepingFocus(this.element, redraw, () => this.resting());
    this.afterDraw(hand);
    this.#countHiddenMelds();
  }

  /** Where the focus goes when what held it has gone. */
  resting() {
    return this.#drawn?.summary ? find("#summary-heading") : findAll("#hand button")[0];
  }

  /** @param text Stands in for the prompt until the table is next drawn. */
  nudge(text: string) {
    fill(find("#prompt"), el("b", {}, text));
    this.announce(text);
  }

  /** @param words Said aloud, and not shown. */
  announce(...words: (Node | string)[]) {
    fill(find("#news"), el("p", {}, words));
  }

  /** Says aloud what has changed. */
  tellNews(scene: Scene, before: Scene | null) {
    if (before && before.order !== scene.order) return this.announce(t(`play.sorted.${scene.order}`));
    const drawn = before?.status === "draw" && scene.hand.find(({ mark }) => mark);
    const latest = drawn ? [t("play.you_drew", { card: cardName(drawn.card) })] : (before && scene.log[0]) || [];
    this.announce(...drawText([...latest, " ", ...(scene.tip ?? scene.prompt)]));
  }

  #drawBoard(scene: Scene) {
    const dealer = scene.bots.find((bot) => bot.dealer);
    const dealt = dealer ? t("play.dealer.bot", { name: dealer.name }) : t("play.dealer.you");
    const title = el("small", {}, `${scene.rules} · ${scene.title} · `, el("span", { id: "dealer" }, dealt));
    const owners = new Set(scene.table.map(({ owner }) => owner)).size;
    this.element.dataset.status = scene.status;
    this.element.dataset.bots = String(scene.bots.length);
    this.element.classList.toggle("has-long-contract", scene.slots.length === 1);
    this.element.classList.toggle("has-melds", owners > 0);
    this.element.classList.toggle("is-crowded", owners > OWNERS_WITH_ROOM);
    fill(find("#contract"), title, " ", el("span", {}, drawText(scene.contract)));
    fill(find("#bots"), drawBots(scene));
    fill(
      find("#melds"),
      scene.reminder && el("p", { class: "reminder" }, el("bdi", {}, drawText(scene.reminder))),
      drawMelds(scene, this.on.meld),
    );
    fill(find("#piles"), drawPiles(scene, this.on));
    fill(find("#notes"), drawNotes(scene));
    fill(find("#summary"), drawSummary(scene, this.on)).hidden = !scene.summary;
  }

  #drawHand(scene: Scene, hand: Hand) {
    const { building, chosen, moving } = hand;
    const tray = find("#tray");
    const trayOpens = building && tray.hidden;
    this.element.classList.toggle("is-building", building);
    this.element.classList.toggle("is-aiming", scene.down && scene.status === "play" && chosen.length === 1 && !moving);
    fill(find("#hand"), drawHand(hand, this.on.card, scene.groups));
    fill(tray, drawTray(hand, this.on)).hidden = !building;
    if (trayOpens) find("#scroller").scrollTop = 0;
    const prompt = find("#prompt");
    if (building)
      fill(prompt, el("span", {}, t("play.tray.prompt")), button(t("play.tray.cancel"), this.on.cancel, "on-felt"));
    else if (scene.tip && !moving) fill(prompt, drawTip(scene.tip, this.on.showMe));
    else fill(prompt, moving ? el("b", {}, t("play.moving.prompt")) : drawText(scene.prompt));
    lightTools(scene, hand);
  }
}

function drawTip(tip: Text, onShowMe: () => void) {
  return el("span", { class: "tip" }, el("b", {}, drawText(tip)), button(t("play.show_me"), onShowMe, "on-felt"));
}

/** Every tool can always be tried. The one that fits what is chosen stands out. */
function lightTools(scene: Scene, { building, chosen, moving, trayIsFull }: Hand) {
  const playing = scene.status === "play" && !moving;
  const lit = {
    lay_down: playing && (building ? trayIsFull : chosen.length > 1),
    discard: playing && chosen.length === 1,
    move: moving,
  };
  for (const [name, on] of Object.entries(lit)) find(`#${name}`).className = `button ${on ? "gold" : "on-felt"}`;
  find("#move").setAttribute("aria-pressed", String(moving));
  find("#undo").classList.toggle("is-idle", !scene.can_undo);
}
