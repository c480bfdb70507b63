// The list of rounds, with buttons that add, move and remove one.
import { el, fill, find, icon } from "../../../ui/dom";
import { same } from "../../../platform/storage/store";
import { t } from "../../../platform/text";
import { drawContract, roundNumber } from "../contracts";
import { terms } from "../../../domain/house/options";

/** Contracts may repeat, so `id` tells rounds apart. */
export type Item = { id: number; code: string };
export type Action = "up" | "down" | "remove";

const ICONS = { up: "down", down: "down", remove: "clear" };

export class RoundsEditor {
  option: string;
  list: HTMLElement;
  status: HTMLElement;
  onChange: (option: string, codes: string[]) => void;

  #items: Item[] = [];
  #lastId = 0;

  constructor(element: HTMLElement, onChange: (option: string, codes: string[]) => void) {
    this.option = String(element.dataset.option);
    this.list = find("ol", element);
    this.status = find("[role=status] span", element);
    this.onChange = onChange;
    const adders = Object.keys(terms().contracts).map((code) => {
      const key = el("button", { type: "button", "data-add": code }, icon("new"), drawContract(code));
      key.addEventListener("click", () => this.#add(code, key));
      return key;
    });
    fill(find(".palette", element), adders);
    // The news floats over the list, so it goes as soon as the reader moves on.
    for (const type of ["focusout", "pointercancel", "wheel"])
      element.addEventListener(type, () => fill(this.status), { passive: true });
  }

  show(codes: string[]) {
    if (same(codes, this.#codes)) return;
    this.#draw(codes.map((code) => ({ id: ++this.#lastId, code })));
    fill(this.status);
  }

  get #codes() {
    return this.#items.map(({ code }) => code);
  }

  #draw(items: Item[]) {
    this.#items = items;
    const rows = items.map((item, place) => {
      const keys = (["up", "down", "remove"] as Action[]).map((action) => this.#key(action, item, place));
      return el(
        "li",
        { "data-code": item.code },
        roundNumber(place),
        drawContract(item.code),
        el("span", { class: "keys" }, keys),
      );
    });
    fill(this.list, rows);
  }

  /** One that can do nothing keeps its place in the tab order, so that the focus is never lost. */
  #key(action: Action, { id, code }: Item, place: number) {
    const to = place + (action === "up" ? -1 : 1);
    const isStuck =
      action === "remove" ? this.#items.length <= Number(terms().options[this.option].least) : !this.#items[to];
    const attributes = {
      type: "button",
      class: "button",
      "data-do": action,
      "data-tap-key": `${action} ${id}`,
      "aria-label": t(`house.say.${action}`, { n: place + 1, name: terms().contractNames[code] }),
      "aria-disabled": String(isStuck),
      onclick: () => (action === "remove" ? this.#remove(place, isStuck) : isStuck || this.#move(action, place, to)),
    };
    return el("button", attributes, icon(ICONS[action]));
  }

  #keyAt(action: Action, place: number) {
    return find(`[data-do=${action}]`, this.list.children[place]);
  }

  /** @param then Puts the focus where it belongs. */
  #change(items: Item[], news: string, then: () => void) {
    this.#draw(items);
    this.onChange(this.option, this.#codes);
    then();
    fill(this.status, news);
  }

  #move(action: Action, from: number, to: number) {
    const { top } = this.#keyAt(action, from).getBoundingClientRect();
    const items = [...this.#items];
    [items[from], items[to]] = [items[to], items[from]];
    this.#change(items, t("house.say.moved", { n: to + 1 }), () => keepUnderFinger(this.#keyAt(action, to), top));
  }

  #remove(place: number, isLast: boolean) {
    const items = this.#items.filter((_, at) => at !== place);
    const focusNext = () => this.#keyAt("remove", Math.min(place, items.length - 1)).focus({ preventScroll: true });
    if (isLast) fill(this.status, t("house.say.fewest"));
    else this.#change(items, t("house.say.removed", { n: place + 1 }), focusNext);
  }

  #add(code: string, key: HTMLElement) {
    const [n, most] = [this.#items.length + 1, Number(terms().options[this.option].most)];
    const { top } = key.getBoundingClientRect();
    const news = t("house.say.added", { n });
    if (n > most) fill(this.status, t("house.say.most", { n: most }));
    else this.#change([...this.#items, { id: ++this.#lastId, code }], news, () => keepUnderFinger(key, top));
  }
}

/** Scrolls a button back to where it was tapped, so that the next tap does the same again. */
function keepUnderFinger(key: HTMLElement, top: number) {
  scrollBy(0, key.getBoundingClientRect().top - top);
  key.focus({ preventScroll: true });
}
