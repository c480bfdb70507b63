// The state of one table, and what each tap does to it. It does not know who answers its requests.
import type { TableMove, TableScene, Text } from "engine-types";
import { cardName } from "../../domain/cards";
import { Hand } from "../../domain/play/hand";
import { t } from "../../platform/text";
import type { Redraw } from "../../ui/view";
import type { Action, Answer, Fields, Request } from "./games";
import type { handMemory } from "./hand-memory";
import { watchCards } from "./motion";

export type Question = "standing" | "suggestion";
/** What the coach's panel holds. Advice has a `question`; `unasked`, it only renews what was there. */
export type Said = Answer & { question?: Question; unasked?: boolean };

export class Table {
  hand = new Hand();
  said: Said | null = null;
  /** The turn has come round since `said` was said. */
  isOutdated = false;
  /** Stands in for the prompt until the next change. */
  nudge = "";
  /** Said aloud, and not shown. */
  news: Text = [];
  /** The round has ended before the learner's eyes, and was not just opened so. */
  hasJustEnded = false;
  /** How long the cards of the latest move are in the air. */
  flightMs = 0;
  /** A guide's: the keys of what to tap next, and what it says in place of the prompt. */
  guide: { targets: string[]; say?: Text } | null = null;
  /** While a move awaits its answer, a second tap is taken for a slip of the finger. */
  #awaiting = false;
  /** The move in hand is the coach's own. The coach then stays, with the next. */
  #following = false;
  /** The move in hand was made by dragging, so its card has no way left to travel. */
  #dropping = false;

  /**
   * @param request Must hand any new scene to `show`.
   * @param memory Without one, the hand's arrangement ends with the page.
   */
  constructor(
    public scene: TableScene,
    readonly request: Request,
    readonly redraw: Redraw,
    readonly memory?: typeof handMemory,
  ) {}

  /** @param action What brought it about. */
  show(scene: TableScene, action: Action) {
    const before = ["new", "open", "deal"].includes(action) ? null : this.scene;
    const travel = before && watchCards(this.#dropping && action === "move" ? scene : before);
    if (!before) this.hand = new Hand();
    const { hand, said } = this;
    this.scene = scene;
    if (action === "sort") hand.order = null;
    hand.update(scene, { undone: action === "undo" });
    if (action === "open") {
      hand.order = this.memory?.order() ?? null;
      const picks = this.memory?.picks();
      if (picks) hand.picks = scene.status === "play" ? picks : { ...picks, tray: null };
    } else this.memory?.keepOrder(hand.order);

    if (this.#following && action === "move" && !scene.summary) {
      hand.clear();
      this.coach("suggestion", true);
    } else if (scene.summary || !["bot", "sort", "tips"].includes(action)) {
      this.said = null;
      // A contract that was picked out before the draw is still wanted after it.
      const drewForContract = before?.status === "draw" && scene.status === "play" && hand.chosen.length > 1;
      if (before && !drewForContract) hand.clear();
    } else if (said && scene.status !== before?.status) {
      if (said.question) this.coach(said.question, true);
      else this.isOutdated = true;
    }
    this.news = newsOf(scene, before);
    this.hasJustEnded = Boolean(scene.summary && before && !before.summary);
    this.#draw();
    this.flightMs = travel?.(scene) ?? 0;
  }

  #draw(focus?: string) {
    this.nudge = "";
    this.redraw(focus);
    this.memory?.keepPicks(this.hand.picks);
  }

  tell(nudge: string) {
    this.news = [(this.nudge = nudge)];
    this.redraw();
  }

  /** Advice stays while it is being followed. An answer to a move is stale once other cards are chosen. */
  changeHand(change: (hand: Hand) => unknown) {
    const [order, travel] = [String(this.hand.order), watchCards(this.scene)];
    change(this.hand);
    if (!this.said?.question) this.said = null;
    this.#draw();
    if (String(this.hand.order) === order) return;
    this.memory?.keepOrder(this.hand.order);
    travel(this.scene);
  }

  say(said: Said | null) {
    this.said = said;
    this.isOutdated = false;
    this.#draw();
  }

  backOut() {
    if (this.said) this.say(null);
    else this.changeHand((hand) => (hand.moving ? (hand.moving = false) : hand.clear()));
  }

  toggleMoving() {
    const { hand } = this;
    if (!hand.building && !hand.chosen.length) return this.tell(t("play.nudge.move"));
    if (!hand.moving) this.news = [t(hand.building ? "play.tray.prompt" : "play.moving.prompt")];
    this.changeHand(() => (hand.moving = !hand.moving && !hand.building));
  }

  /** @param target The card whose place it takes. */
  shift(key: string, target: string) {
    this.changeHand((hand) => {
      hand.move([key], target);
      const [card, place, count] = [cardName(hand.nameOf(key)), hand.placeOf(key) + 1, hand.cards.length];
      this.news = [t("play.moving.done", { card, place, count })];
    });
  }

  /** @param target The key of a card in the hand, or "discards", "meld-N" or "slot-N". */
  async drop(key: string, target: string) {
    const [kind, index] = target.split("-");
    if (kind === "slot") return this.changeHand((hand) => hand.putInTray(key, Number(index)));
    if (kind !== "discards" && kind !== "meld") return target === key || this.shift(key, target);
    const card = this.hand.offer(key);
    this.#dropping = true;
    const move: TableMove = kind === "meld" ? { do: "lay_off", card, meld: Number(index) } : { do: "discard", card };
    await this.move(move).finally(() => (this.#dropping = false));
  }

  /** Sends something that may change the game, and shows whatever is said instead. */
  async act(action: Action, fields?: Fields) {
    if (this.#awaiting) return null;
    this.#awaiting = true;
    const answer = await this.request(action, fields).finally(() => (this.#awaiting = false));
    // The next try at a better move begins with no card chosen.
    if (answer?.tone) this.hand.clear();
    if (answer?.blocks) this.say({ ...answer });
    return answer;
  }

  move(move: TableMove, more?: Fields) {
    return this.act("move", { move, ...more });
  }

  /** @param move The coach's suggestion, which already says where each joker goes. */
  async follow(move: TableMove) {
    if (this.#awaiting) return;
    this.#following = true;
    await this.move(move, { settled: this.scene.slots.length, sure: true }).finally(() => (this.#following = false));
  }

  /** Putting the chosen card on the pile is a discard. Any other tap on it is a try at a draw. */
  tapPile(from: "stock" | "discard") {
    if (from === "discard" && this.scene.status === "play" && this.hand.chosen.length) this.discard();
    else this.move({ do: "draw", from });
  }

  discard() {
    if (this.hand.building) {
      this.hand.clear();
      this.say(null);
    }
    const [card, ...more] = this.hand.chosen;
    if (card && !more.length) this.move({ do: "discard", card });
    else this.tell(t(card ? "play.nudge.discard_many" : "play.nudge.discard_none"));
  }

  layOff(meld: number) {
    const [card, ...more] = this.hand.chosen;
    if (card && !more.length) this.move({ do: "lay_off", card, meld });
    else if (!this.hand.building) this.tell(t("play.nudge.lay_off"));
  }

  /** Chosen cards go to the tray first, and on to the table at once if they fill it. */
  async layDown() {
    if (!this.hand.building) {
      const answer = await this.act("arrange", { cards: this.hand.chosen.join(" ") });
      if (!answer?.groups) return;
      this.hand.openTray(answer.groups);
      if (!this.hand.trayIsFull) this.news = [t("play.tray.prompt")];
      this.say(null);
      if (!this.hand.trayIsFull) return;
    }
    this.move({ do: "lay_down", melds: this.hand.melds });
  }

  async coach(question: Question = this.scene.status === "wait" ? "standing" : "suggestion", unasked = false) {
    const answer = await this.request(question);
    if (answer?.blocks && (!unasked || this.said?.question)) this.say({ ...answer, question, unasked });
  }

  /** The attributes of something to tap, which a guide may be pointing at. */
  keyed(key: string) {
    const isPointed = this.guide?.targets.includes(key);
    return { "data-key": key, ...(isPointed && { "data-pointed": "", "aria-describedby": "prompt" }) };
  }
}

function newsOf(scene: TableScene, before: TableScene | null): Text {
  if (before && before.order !== scene.order) return [t(`play.sorted.${scene.order}`)];
  const drawn = before?.status === "draw" && scene.hand.find(({ mark }) => mark);
  const latest = drawn ? [t("play.you_drew", { card: cardName(drawn.card) })] : (before && scene.log[0]) || [];
  return [...latest, " ", ...(scene.tip ?? scene.prompt)];
}
