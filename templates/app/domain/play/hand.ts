// The learner's cards: their order, which are chosen, and which lie in the tray where a contract is put together.
import type { Face, TableScene as Scene } from "engine-types";

/** A key tells two copies of a card apart. */
export type Held = Face & { key: string };
/** What is chosen and what is in the tray, as places in the hand. */
export type Picks = { hand: string; chosen: number[]; tray: number[][] | null; filling: number };

export class Hand {
  /** As they are shown. */
  cards: Held[] = [];
  slots: Scene["slots"] = [];
  /** The keys in each meld of the tray, while it is open. */
  tray: string[][] | null = null;
  /** The meld that the next card goes to. */
  filling = 0;
  /** Whether the next tap says where the chosen cards go. */
  moving = false;
  #chosen: Set<string> = new Set();
  #oneAtATime = false;
  /** The learner's own order, if there is one. A card that has left keeps its place, for an undo. */
  #order: string[] | null = null;
  /** The keys as the scene sorts them. */
  #sorted: string[] = [];
  #newest = "";
  #offered = "";

  /** The names of the chosen cards. */
  get chosen() {
    return [...this.#chosen].map((key) => this.nameOf(key));
  }

  get building() {
    return this.tray !== null;
  }

  /** The tray's melds as text, less those left empty. */
  get melds() {
    return (this.tray ?? []).map((keys) => keys.map((key) => this.nameOf(key)).join(" ")).filter(Boolean);
  }

  get trayIsFull() {
    return this.#firstWithRoom() < 0;
  }

  /** The cards' names in the learner's own order, or null while they lie as the scene sorts them. */
  get order() {
    return this.#order && this.#names;
  }

  /** @param names A card that is not among them goes last. */
  set order(names: string[] | null) {
    const waiting = [...this.cards];
    this.#order = names && [...names.flatMap((name) => take(waiting, name) ?? []), ...waiting].map(({ key }) => key);
    this.#arrange();
  }

  get picks(): Picks {
    const places = (keys: Iterable<string>) => [...keys].map((key) => this.placeOf(key));
    const tray = this.tray && this.tray.map(places);
    return { hand: this.#names.join(" "), chosen: places(this.#chosen), tray, filling: this.filling };
  }

  /** Picks that were made in another hand are passed over. */
  set picks({ hand, chosen, tray, filling }) {
    if (hand !== this.#names.join(" ")) return;
    const keys = (places: number[]) => places.flatMap((place) => this.cards[place]?.key ?? []);
    this.#chosen = new Set(keys(chosen));
    this.tray = tray?.length === this.slots.length ? tray.map(keys) : null;
    this.filling = this.slots[filling] ? filling : 0;
  }

  get #names() {
    return this.cards.map(({ card }) => card);
  }

  nameOf(key: string) {
    return this.cards[this.placeOf(key)].card;
  }

  /** @param key -1 if the hand does not hold it. */
  placeOf(key: string) {
    return this.cards.findIndex((held) => held.key === key);
  }

  isChosen(key: string) {
    return this.#chosen.has(key);
  }

  isInTray(key: string) {
    return Boolean(this.tray?.flat().includes(key));
  }

  /**
   * Cards that stay keep their places and remain chosen. In the learner's own order, a new card goes last.
   * @param how Cards that come back by an undo go where they were.
   */
  update(scene: Scene, { undone = false }: { undone?: boolean } = {}) {
    const staying = this.#staying(scene);
    const taken = new Set(staying.map(({ key }) => key));
    this.cards = scene.hand.map(({ card }) => ({
      card,
      key: take(staying, card)?.key ?? this.#admit(card, taken, undone),
    }));
    const drawn = this.cards.filter(({ card }) => scene.hand.some((face) => face.mark && face.card === card));
    const marked = drawn.find(({ key }) => key === this.#newest) ?? drawn.at(-1);
    if (marked) marked.mark = "new";
    this.#sorted = this.cards.map(({ key }) => key);
    this.#arrange();
    this.slots = scene.slots;
    this.#oneAtATime = scene.down;
    this.#chosen = new Set([...this.#chosen].filter((key) => taken.has(key)));
    if (this.tray?.flat().some((key) => !taken.has(key))) this.tray = null;
    this.#offered = "";
  }

  clear() {
    this.#chosen.clear();
    this.tray = null;
    this.moving = false;
  }

  /** Notes that this very copy is being played, and gives its name. */
  offer(key: string) {
    this.#offered = key;
    return this.nameOf(key);
  }

  /** @param groups The chosen cards' names, shared among the melds. */
  openTray(groups: string[][]) {
    const waiting = [...this.#chosen].map((key) => this.cards[this.placeOf(key)]);
    this.clear();
    this.tray = groups.map((names) => names.flatMap((name) => take(waiting, name)?.key ?? []));
    this.filling = Math.max(this.#firstWithRoom(), 0);
  }

  tap(key: string) {
    this.#offered = "";
    if (this.moving) {
      this.moving = false;
      if (this.isChosen(key)) return;
      this.move([...this.#chosen], key);
      this.#chosen.clear();
    } else if (this.isInTray(key)) this.filling = this.#takeFromTray(key);
    else if (this.tray) this.putInTray(key, this.filling);
    else if (!this.#chosen.delete(key)) {
      if (this.#oneAtATime) this.#chosen.clear();
      this.#chosen.add(key);
    }
  }

  putInTray(key: string, slot: number) {
    if (!this.tray) return;
    this.#takeFromTray(key);
    const filled = this.tray[slot].push(key) === this.slots[slot].size;
    this.filling = filled && !this.trayIsFull ? this.#firstWithRoom() : slot;
  }

  /** The cards take the target's place, and it gives way towards where the first of them came from. */
  move(keys: string[], target: string) {
    if (keys.includes(target)) return;
    const order = this.#order ?? this.cards.map(({ key }) => key);
    const moved = order.filter((key) => keys.includes(key));
    this.#order = order.filter((key) => !keys.includes(key));
    const beyond = order.indexOf(moved[0]) < order.indexOf(target);
    this.#order.splice(this.#order.indexOf(target) + Number(beyond), 0, ...moved);
    this.#arrange();
  }

  #arrange() {
    const order = this.#order ?? this.#sorted;
    this.cards.sort((one, other) => order.indexOf(one.key) - order.indexOf(other.key));
  }

  /** The cards that the scene still holds. Of two copies, the one that was played is the one that has left. */
  #staying(scene: Scene) {
    const played = ({ key }: Held) => (key === this.#offered ? 2 : Number(this.isChosen(key) || this.isInTray(key)));
    const likeliest = [...this.cards].sort((one, other) => played(one) - played(other));
    const staying = scene.hand.map(({ card }) => take(likeliest, card));
    return this.cards.filter((held) => staying.includes(held));
  }

  /** Gives a card that joins the hand its key, and its place in the learner's order. */
  #admit(card: string, taken: Set<string>, undone: boolean) {
    let copy = 0;
    while (taken.has(`${card}-${copy}`)) copy += 1;
    const key = `${card}-${copy}`;
    taken.add(key);
    if (!undone) this.#newest = key;
    if (this.#order && !(undone && this.#order.includes(key))) {
      this.#order = [...this.#order.filter((other) => other !== key), key];
    }
    return key;
  }

  /** @returns The meld that held it, or -1. */
  #takeFromTray(key: string): number {
    const home = this.tray?.findIndex((keys) => keys.includes(key)) ?? -1;
    this.tray &&= this.tray.map((keys) => keys.filter((other) => other !== key));
    return home;
  }

  #firstWithRoom() {
    return this.tray?.findIndex((keys, index) => keys.length < this.slots[index].size) ?? 0;
  }
}

/** Removes the first card of that name, and gives it. */
function take(cards: Held[], name: string) {
  const place = cards.findIndex(({ card }) => card === name);
  return place < 0 ? undefined : cards.splice(place, 1)[0];
}
