// The learner's cards: which are chosen, and which lie in the tray where a contract is put together.
import { cardName, drawFace } from "../cards.js";
import { el, icon } from "../dom.js";
import { t } from "../text.js";

/** @typedef {import("./session.js").Scene} Scene */
/** @typedef {import("../cards.js").Face & {key: string}} Held A key tells two copies of a card apart. */

export class Hand {
  /** @type {Held[]} */
  #cards = [];
  /** @type {Scene["slots"]} */
  #slots = [];
  #oneAtATime = false;
  /** @type {Set<string>} */
  #chosen = new Set();
  /** The keys in each meld of the tray, while it is open. @type {string[][] | null} */
  #tray = null;
  /** The meld that the next card goes to. */
  #filling = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** The names of the chosen cards. */
  get chosen() {
    return [...this.#chosen].map((key) => this.#held(key).card);
  }

  get building() {
    return this.#tray !== null;
  }

  /** The tray's melds as text, less those left empty. */
  get melds() {
    return (this.#tray ?? []).map((keys) => keys.map((key) => this.#held(key).card).join(" ")).filter(Boolean);
  }

  get trayIsFull() {
    return this.#firstWithRoom() < 0;
  }

  /** @param {Scene} scene Whatever was chosen stays so, if the hand still holds it. */
  update(scene) {
    this.#cards = scene.hand.map((face, place) => {
      const copy = scene.hand.slice(0, place).filter(({ card }) => card === face.card).length;
      return { ...face, key: `${face.card}-${copy}` };
    });
    this.#slots = scene.slots;
    this.#oneAtATime = scene.down;
    const keys = this.#cards.map(({ key }) => key);
    this.#chosen = new Set([...this.#chosen].filter((key) => keys.includes(key)));
    if (this.#tray?.flat().some((key) => !keys.includes(key))) this.#tray = null;
  }

  clear() {
    this.#chosen.clear();
    this.#tray = null;
  }

  /** @param {string[][]} groups The chosen cards' names, shared among the melds. */
  openTray(groups) {
    const waiting = [...this.#chosen];
    const keysOf = (/** @type {string} */ card) => {
      const place = waiting.findIndex((key) => this.#held(key).card === card);
      return place < 0 ? [] : waiting.splice(place, 1);
    };
    this.#tray = groups.map((cards) => cards.flatMap(keysOf));
    this.#chosen.clear();
    this.#filling = Math.max(this.#firstWithRoom(), 0);
  }

  /** Cards in the tray keep their places in the hand, so that nothing shifts under the learner's finger. */
  drawCards() {
    return this.#cards.map(({ key, card, mark }) => {
      const inTray = Boolean(this.#tray?.flat().includes(key));
      return drawFace(
        { card, mark },
        {
          "data-key": key,
          "data-card": card,
          "data-in-tray": inTray,
          "aria-label": mark ? t("play.drawn", { card: cardName(card) }) : cardName(card),
          "aria-pressed": String(inTray || this.#chosen.has(key)),
          onclick: () => this.#tap(key),
        },
      );
    });
  }

  drawTray() {
    return (this.#tray ?? []).map((keys, index) => {
      const { name, size } = this.#slots[index];
      const choose = () => {
        this.#filling = index;
        this.onChange();
      };
      const label = el(
        "button",
        {
          type: "button",
          class: "slot-name",
          "data-key": `slot-${index}`,
          "aria-pressed": String(index === this.#filling),
          onclick: choose,
        },
        index === this.#filling && icon("next"),
        t("play.tray.slot", { name, have: keys.length, size }),
      );
      const cards = keys.map((key) => {
        const { card } = this.#held(key);
        const takeBack = t("play.tray.take_back", { card: cardName(card) });
        return drawFace(card, { "data-key": `tray-${key}`, "aria-label": takeBack, onclick: () => this.#tap(key) });
      });
      const gaps = Array.from({ length: size - keys.length }, () => el("span", { class: "gap", onclick: choose }));
      return el("div", { class: "slot" }, label, el("div", { class: "slot-cards", dir: "ltr" }, cards, gaps));
    });
  }

  /** @param {string} key */
  #tap(key) {
    if (this.#tray) this.#tapWithTray(this.#tray, key);
    else if (!this.#chosen.delete(key)) {
      if (this.#oneAtATime) this.#chosen.clear();
      this.#chosen.add(key);
    }
    this.onChange();
  }

  /**
   * @param {string[][]} tray
   * @param {string} key
   */
  #tapWithTray(tray, key) {
    const home = tray.findIndex((keys) => keys.includes(key));
    if (home >= 0) {
      tray[home] = tray[home].filter((other) => other !== key);
      this.#filling = home;
      return;
    }
    const filled = tray[this.#filling].push(key) === this.#slots[this.#filling].size;
    if (filled && !this.trayIsFull) this.#filling = this.#firstWithRoom();
  }

  #firstWithRoom() {
    return this.#tray?.findIndex((keys, index) => keys.length < this.#slots[index].size) ?? 0;
  }

  /** @param {string} key */
  #held(key) {
    return /** @type {Held} */ (this.#cards.find((held) => held.key === key));
  }
}
