// The table: draws the scene, and reports what the learner does. The engine decides what comes of it.
import { drawText } from "../blocks.js";
import { cardName, drawRow } from "../cards.js";
import { button, el, fill, find, findAll } from "../dom.js";
import { t } from "../text.js";
import { drawBots, drawMelds, drawPiles } from "./board.js";
import { Hand } from "./hand.js";
import { keepingFocus, listenForArrows, listenForShortcuts } from "./keyboard.js";
import { pointOutChanges } from "./motion.js";
import { drawNotes, drawSummary } from "./scores.js";
import { Sheet } from "./sheet.js";

/** @typedef {import("./session.js").Answer} Answer */
/** @typedef {import("./session.js").Fields} Fields */
/** @typedef {import("./session.js").Scene} Scene */

export class Table {
  element = find("#game");
  #hand = new Hand(() => this.#handChanged());
  #sheet = new Sheet(() => this.#resting());
  /** @type {Scene | null} */
  #scene = null;
  /** While a move is with the engine, a second tap is taken for a slip of the finger. */
  #moving = false;

  /**
   * @param {(action: string, fields?: Fields) => Promise<Answer | null>} request Any new scene comes to `show`.
   * @param {() => void} onNewGame
   */
  constructor(request, onNewGame) {
    this.request = request;
    this.onNewGame = onNewGame;
    const tools = {
      lay_down: () => this.#layDown(),
      discard: () => this.#discard(),
      sort: () => this.#sort(),
      undo: () => this.#act("undo"),
      coach: () => this.#coach("standing"),
    };
    for (const [name, use] of Object.entries(tools)) find(`#${name}`).addEventListener("click", use);
    listenForShortcuts(this.element);
    listenForArrows(find("#hand"));
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#backOut());
  }

  /**
   * @param {Scene} scene
   * @param {string} action What brought it about.
   */
  show(scene, action) {
    const afresh = ["new", "open", "deal"].includes(action);
    const before = this.#scene;
    this.#scene = scene;
    if (scene.summary || !["bot", "sort"].includes(action)) this.#reset();
    else if (scene.status !== before?.status) this.#sheet.close();
    this.#hand.update(scene);
    this.#draw({ board: true });
    this.#tellNews(scene, afresh ? null : before);
    if (scene.summary && !before?.summary) find("#summary-heading").focus();
    else if (before && !afresh) pointOutChanges(before, scene);
  }

  /** @param {string} text Stands in for the prompt until the table is next drawn. */
  nudge(text) {
    fill(find("#prompt"), el("b", {}, text));
    this.#announce(text);
  }

  /** @param {Scene} scene */
  #drawBoard(scene) {
    const onPile = { stock: () => this.#drawFrom("stock"), discards: () => this.#tapDiscards() };
    const onward = { deal: () => this.#act("deal"), newGame: this.onNewGame };
    const title = el("small", {}, `${scene.rules} · ${scene.title}`);
    this.element.dataset.status = scene.status;
    this.element.dataset.bots = String(scene.bots.length);
    fill(find("#contract"), title, " ", el("span", {}, drawText(scene.contract)));
    fill(find("#bots"), drawBots(scene));
    fill(find("#melds"), drawMelds(scene, (index) => this.#layOff(index)));
    fill(find("#piles"), drawPiles(scene, onPile));
    fill(find("#notes"), drawNotes(scene));
    fill(find("#summary"), drawSummary(scene, onward)).hidden = !scene.summary;
  }

  /** @param {Scene} scene */
  #drawHand(scene) {
    const { building, chosen } = this.#hand;
    this.element.classList.toggle("is-building", building);
    this.element.classList.toggle("is-aiming", scene.down && scene.status === "play" && chosen.length === 1);
    fill(find("#hand"), this.#hand.drawCards());
    fill(find("#tray"), this.#hand.drawTray()).hidden = !building;
    const cancel = button(t("play.tray.cancel"), () => this.#backOut(), "on-felt");
    fill(find("#prompt"), building ? [el("span", {}, t("play.tray.prompt")), cancel] : drawText(scene.prompt));
    this.#lightTools(scene);
  }

  /** Advice stays while it is being followed. An answer to a move is stale once other cards are chosen. */
  #handChanged() {
    if (!this.#sheet.isAdvice) this.#sheet.close();
    this.#draw();
  }

  /** @param {{board?: boolean}} [what] The hand alone, unless the game has changed. */
  #draw({ board = false } = {}) {
    const scene = this.#scene;
    if (!scene) return;
    const redraw = () => {
      if (board) this.#drawBoard(scene);
      this.#drawHand(scene);
    };
    keepingFocus(this.element, redraw, () => this.#resting());
  }

  /**
   * Every tool can always be tried. The one that fits what is chosen stands out.
   * @param {Scene} scene
   */
  #lightTools(scene) {
    const { building, chosen, trayIsFull } = this.#hand;
    const lit = { lay_down: building ? trayIsFull : chosen.length > 1, discard: chosen.length === 1 };
    for (const [name, on] of Object.entries(lit)) {
      find(`#${name}`).className = `button ${on && scene.status === "play" ? "gold" : "on-felt"}`;
    }
    find("#undo").classList.toggle("is-idle", !scene.can_undo);
  }

  /** Where the focus goes when what held it has gone. */
  #resting() {
    return this.#scene?.summary ? find("#summary-heading") : findAll("#hand button")[0];
  }

  /**
   * Says aloud what has changed.
   * @param {Scene} scene
   * @param {Scene | null} before
   */
  #tellNews(scene, before) {
    if (before && before.order !== scene.order) return this.#announce(t(`play.sorted.${scene.order}`));
    const drawn = before?.status === "draw" && scene.hand.find(({ mark }) => mark);
    const latest = drawn ? [t("play.you_drew", { card: cardName(drawn.card) })] : (before && scene.log[0]) || [];
    this.#announce(...drawText([...latest, " ", ...scene.prompt]));
  }

  /** @param {(Node | string)[]} words */
  #announce(...words) {
    fill(find("#news"), el("p", {}, words));
  }

  #reset() {
    this.#sheet.close();
    this.#hand.clear();
  }

  #backOut() {
    if (this.#sheet.isOpen) return this.#sheet.close();
    this.#hand.clear();
    this.#draw();
  }

  /**
   * Sends something that may change the game, and shows whatever the engine has to say instead.
   * @param {string} action
   * @param {Fields} [fields]
   */
  async #act(action, fields) {
    if (this.#moving) return null;
    this.#moving = true;
    const answer = await this.request(action, fields).finally(() => (this.#moving = false));
    if (answer?.options) this.#askWhichEnd(answer);
    else if (answer?.blocks) {
      const tone = answer.refusal ? "bad" : answer.error && "unclear";
      this.#sheet.show(answer.blocks, { tone, refusal: answer.refusal });
    }
    return answer;
  }

  /**
   * @param {Fields} move
   * @param {number} [settled] How many of its melds have their jokers placed.
   */
  #move(move, settled = 0) {
    return this.#act("move", { move, settled });
  }

  /** @param {Answer} answer */
  #askWhichEnd({ blocks = [], options = [] }) {
    const body = options.map(({ label, faces, move, settled }) =>
      button([el("span", {}, label), drawRow(faces)], () => this.#move(move, settled), "end"),
    );
    this.#sheet.show(blocks, { body: [el("div", { class: "ends", dir: "ltr" }, body)] });
  }

  /** @param {"stock" | "discard"} from */
  #drawFrom(from) {
    this.#move({ do: "draw", from });
  }

  /** Putting the chosen card on the pile is a discard. Any other tap on it is a try at a draw. */
  #tapDiscards() {
    if (this.#scene?.status === "play" && this.#hand.chosen.length) this.#discard();
    else this.#drawFrom("discard");
  }

  #discard() {
    if (this.#hand.building) {
      this.#reset();
      this.#draw();
    }
    const [card, ...more] = this.#hand.chosen;
    if (card && !more.length) this.#move({ do: "discard", card });
    else this.nudge(t(card ? "play.nudge.discard_many" : "play.nudge.discard_none"));
  }

  /** @param {number} meld */
  #layOff(meld) {
    const [card, ...more] = this.#hand.chosen;
    if (card && !more.length) this.#move({ do: "lay_off", card, meld });
    else this.nudge(t("play.nudge.lay_off"));
  }

  /** Chosen cards go to the tray first, and on to the table at once if they fill it. */
  async #layDown() {
    if (!this.#hand.building) {
      const answer = await this.#act("arrange", { cards: this.#hand.chosen.join(" ") });
      if (!answer?.groups) return;
      this.#sheet.close();
      this.#hand.openTray(answer.groups);
      this.#draw();
      if (!this.#hand.trayIsFull) return this.#announce(t("play.tray.prompt"));
    }
    this.#move({ do: "lay_down", melds: this.#hand.melds });
  }

  #sort() {
    this.request("sort");
  }

  /** @param {"standing" | "suggestion"} question */
  async #coach(question) {
    const { blocks, move } = (await this.request(question)) ?? {};
    if (!blocks) return;
    const actions =
      question === "standing"
        ? [button(t("play.coach.suggest"), () => this.#coach("suggestion"), "primary")]
        : [button(t("play.coach.standing"), () => this.#coach("standing"))];
    // The suggestion already says where each joker goes.
    if (move) actions.unshift(button(t("play.coach.play_it"), () => this.#move(move, this.#scene?.slots.length), "primary"));
    this.#sheet.show(blocks, { actions, advice: true });
  }
}
