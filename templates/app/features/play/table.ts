// The table's input: turns taps, keys and drags into requests. It does not know who answers them, or where scenes come from.
import { cardName, drawRow } from "../../ui/old-cards";
import { button, el, find } from "../../ui/dom";
import { t } from "../../platform/text";
import { Dragging } from "./dragging";
import { Hand } from "./hand";
import type { handMemory } from "./hand-memory";
import { listenForArrows, listenForShortcuts } from "./keyboard";
import { drawLesson } from "../../ui/lesson-link";
import { pointOutChanges } from "./motion";
import { Sheet } from "./drawer";
import { TableView } from "./view";
import type { Answer, Fields, Scene } from "./scene";

export type Question = "standing" | "suggestion";

export class Table {
  request: (action: string, fields?: Fields) => Promise<Answer | null>;
  onNewGame: () => void;
  memory?: typeof handMemory;

  view = new TableView({
    card: (key) => this.#changeHand((hand) => hand.tap(key)),
    slot: (index) => this.#changeHand((hand) => (hand.filling = index)),
    meld: (index) => this.#layOff(index),
    stock: () => this.#move({ do: "draw", from: "stock" }),
    discards: () => this.#tapDiscards(),
    showMe: () => this.#coach("suggestion"),
    cancel: () => this.#backOut(),
    deal: () => this.#act("deal"),
    newGame: () => this.onNewGame(),
  });
  element = this.view.element;
  #hand = new Hand();
  #sheet = new Sheet(() => this.view.resting());
  #dragging = new Dragging(this.element, (key, target) => this.#drop(key, target));
  #scene: Scene | null = null;
  /** What the coach was last asked. */
  #question: Question = "standing";
  /** While a move awaits its answer, a second tap is taken for a slip of the finger. */
  #awaiting = false;
  /** Whether the move in hand is the coach's own. The coach then stays, with the next. */
  #following = false;

  /**
   * @param request Any new scene comes to `show`.
   * @param memory Without one, the hand's arrangement ends with the page.
   */
  constructor(
    request: (action: string, fields?: Fields) => Promise<Answer | null>,
    onNewGame: () => void,
    memory?: typeof handMemory,
  ) {
    this.request = request;
    this.onNewGame = onNewGame;
    this.memory = memory;
    const tools = {
      lay_down: () => this.#layDown(),
      discard: () => this.#discard(),
      move: () => this.#toggleMoving(),
      sort: () => this.request("sort"),
      undo: () => this.#act("undo"),
      coach: () => this.#coach(this.#scene?.status === "wait" ? "standing" : "suggestion"),
    };
    for (const [name, use] of Object.entries(tools)) find(`#${name}`).addEventListener("click", use);
    listenForShortcuts(this.element);
    listenForArrows(find("#hand"), (from, to) => this.#shift(this.#hand.cards[from].key, this.#hand.cards[to].key));
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#backOut());
    memory?.onOrder(() => {
      if (!this.memory) return;
      this.#hand.order = memory.order();
      this.#draw();
    });
  }

  /** @param action What brought it about. */
  show(scene: Scene, action: string) {
    const afresh = ["new", "open", "deal"].includes(action);
    const before = this.#scene;
    this.#scene = scene;
    if (afresh) this.#hand = new Hand();
    if (action === "sort") this.#hand.order = null;
    this.#hand.update(scene, { undone: action === "undo" });
    if (action === "open") this.#recallHand(scene);
    else this.memory?.keepOrder(this.#hand.order);

    if (this.#following && action === "move" && !scene.summary) {
      this.#hand.clear();
      this.#coach("suggestion", { unasked: true });
    } else if (scene.summary || !["bot", "sort", "tips"].includes(action)) {
      this.#sheet.close();
      // A contract that was picked out before the draw is still wanted after it.
      const drewForContract = before?.status === "draw" && scene.status === "play" && this.#hand.chosen.length > 1;
      if (!afresh && !drewForContract) this.#hand.clear();
    } else if (scene.status !== before?.status) this.#updateSheet();
    this.#draw();
    this.view.tellNews(scene, afresh ? null : before);
    if (scene.summary && !before?.summary) find("#summary-heading").focus();
    else if (before && !afresh) pointOutChanges(before, scene);
  }

  #recallHand(scene: Scene) {
    this.#hand.order = this.memory?.order() ?? null;
    const picks = this.memory?.picks();
    if (picks) this.#hand.picks = scene.status === "play" ? picks : { ...picks, tray: null };
  }

  /** The turn has come round. What the learner is reading stays open, and is brought up to date. */
  #updateSheet() {
    if (!this.#sheet.isOpen) return;
    if (this.#sheet.isAdvice) this.#coach(this.#question, { unasked: true });
    else this.#sheet.addNews(t("play.your_turn_now"));
  }

  #draw() {
    if (!this.#scene) return;
    this.view.draw(this.#scene, this.#hand);
    this.#dragging.mark();
    this.memory?.keepPicks(this.#hand.picks);
  }

  /** Advice stays while it is being followed. An answer to a move is stale once other cards are chosen. */
  #changeHand(change: (hand: Hand) => unknown) {
    const order = String(this.#hand.order);
    change(this.#hand);
    if (String(this.#hand.order) !== order) this.memory?.keepOrder(this.#hand.order);
    if (!this.#sheet.isAdvice) this.#sheet.close();
    this.#draw();
  }

  #backOut() {
    if (this.#sheet.isOpen) this.#sheet.close();
    else this.#changeHand((hand) => (hand.moving ? (hand.moving = false) : hand.clear()));
  }

  #toggleMoving() {
    if (this.#hand.building) return this.view.announce(t("play.tray.prompt"));
    if (!this.#hand.chosen.length) return this.view.nudge(t("play.nudge.move"));
    this.#changeHand((hand) => (hand.moving = !hand.moving));
    if (this.#hand.moving) this.view.announce(t("play.moving.prompt"));
  }

  /** @param target The card whose place it takes. */
  #shift(key: string, target: string) {
    const hand = this.#hand;
    this.#changeHand(() => hand.move([key], target));
    const facts = { card: cardName(hand.nameOf(key)), place: hand.placeOf(key) + 1, count: hand.cards.length };
    this.view.announce(t("play.moving.done", facts));
  }

  #drop(key: string, { dataset }: HTMLElement) {
    const index = Number(dataset.index);
    if (dataset.drop === "discards") this.#move({ do: "discard", card: this.#hand.offer(key) });
    else if (dataset.drop === "meld") this.#move({ do: "lay_off", card: this.#hand.offer(key), meld: index });
    else if (dataset.drop === "slot") this.#changeHand((hand) => hand.putInTray(key, index));
    else if (dataset.key && dataset.key !== key) this.#shift(key, dataset.key);
  }

  /** Sends something that may change the game, and shows whatever is said instead. */
  async #act(action: string, fields?: Fields) {
    if (this.#awaiting) return null;
    this.#awaiting = true;
    const answer = await this.request(action, fields).finally(() => (this.#awaiting = false));
    if (answer?.options) this.#askWhichEnd(answer);
    else if (answer?.doubted) this.#askIfSure(answer);
    else if (answer?.blocks) {
      const tone = answer.refusal ? "bad" : answer.error ? "unclear" : answer.tone;
      // The next try at a better move begins with no card chosen.
      if (answer.tone) this.#changeHand((hand) => hand.clear());
      this.#sheet.show(answer.blocks, { tone, refusal: answer.refusal });
    }
    return answer;
  }

  /** @param settled How many of its melds have their jokers placed. */
  #move(move: Fields, settled: number = 0) {
    return this.#act("move", { move, settled });
  }

  #askWhichEnd({ blocks = [], options = [] }: Answer) {
    const body = options.map(({ label, faces, move, settled }) =>
      button([el("span", {}, label), drawRow(faces)], () => this.#move(move, settled), "end"),
    );
    this.#sheet.show(blocks, { body: [el("div", { class: "ends", dir: "ltr" }, body)] });
  }

  #askIfSure({ blocks = [], doubted }: Answer) {
    const keep = button(t("play.doubt.keep"), () => this.#changeHand((hand) => hand.clear()), "primary");
    const discard = button(t("play.doubt.throw"), () => this.#act("move", { move: doubted, sure: true }));
    this.#sheet.show(blocks, { tone: "unclear", actions: [keep, discard] });
  }

  /** @param move The coach's suggestion, which already says where each joker goes. */
  async #follow(move: Fields) {
    if (this.#awaiting) return;
    this.#following = true;
    await this.#act("move", { move, settled: this.#scene?.slots.length, sure: true }).finally(
      () => (this.#following = false),
    );
  }

  /** Putting the chosen card on the pile is a discard. Any other tap on it is a try at a draw. */
  #tapDiscards() {
    if (this.#scene?.status === "play" && this.#hand.chosen.length) this.#discard();
    else this.#move({ do: "draw", from: "discard" });
  }

  #discard() {
    if (this.#hand.building) {
      this.#sheet.close();
      this.#changeHand((hand) => hand.clear());
    }
    const [card, ...more] = this.#hand.chosen;
    if (card && !more.length) this.#move({ do: "discard", card });
    else this.view.nudge(t(card ? "play.nudge.discard_many" : "play.nudge.discard_none"));
  }

  #layOff(meld: number) {
    if (this.#hand.building) return;
    const [card, ...more] = this.#hand.chosen;
    if (card && !more.length) this.#move({ do: "lay_off", card, meld });
    else this.view.nudge(t("play.nudge.lay_off"));
  }

  /** Chosen cards go to the tray first, and on to the table at once if they fill it. */
  async #layDown() {
    if (!this.#hand.building) {
      const answer = await this.#act("arrange", { cards: this.#hand.chosen.join(" ") });
      if (!answer?.groups) return;
      this.#sheet.close();
      this.#hand.openTray(answer.groups);
      this.#draw();
      if (!this.#hand.trayIsFull) return this.view.announce(t("play.tray.prompt"));
    }
    this.#move({ do: "lay_down", melds: this.#hand.melds });
  }

  /** @param how Unasked, it only renews advice that is still open. */
  async #coach(question: Question, { unasked = false }: { unasked?: boolean } = {}) {
    this.#question = question;
    const { blocks, move, lesson } = (await this.request(question)) ?? {};
    if (!blocks || (unasked && !(this.#sheet.isOpen && this.#sheet.isAdvice))) return;
    const actions =
      question === "standing"
        ? [button(t("play.coach.suggest"), () => this.#coach("suggestion"), "primary")]
        : [button(t("play.coach.standing"), () => this.#coach("standing"))];
    if (question === "suggestion") {
      // It keeps its place while the bots play. A second tap meant for one move does not make the next.
      const doThat = button(t("play.coach.play_it"), () => move && this.#follow(move), "primary");
      doThat.dataset.tapSubject = JSON.stringify(move);
      doThat.setAttribute("aria-disabled", String(!move));
      actions.unshift(doThat);
    }
    this.#sheet.show(blocks, { body: lesson ? [drawLesson(lesson)] : [], actions, advice: true, unasked });
  }
}
