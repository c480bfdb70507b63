// Drags a card of the hand, by mouse, pen or finger, to another place in the hand or to anything with `data-drop`.
import { find, findAll } from "../../ui/dom";

export type Point = { x: number; y: number };
export type Drag = { key: string; pointer: number; from: Point; at: Point; picture?: HTMLElement };

/** A press that wanders less than this is still a tap. */
const TAP_PX = 10;
/** This near to its upper or lower edge, a card scrolls the melds. */
const EDGE_PX = 26;
const SCROLL_PX_PER_MS = 0.25;

export class Dragging {
  table: HTMLElement;
  hand: HTMLElement;
  scroller: HTMLElement;

  #drag: Drag | null = null;
  /** The click that ends a drag is no tap. */
  #dragged = false;

  /** @param onDrop The target is a card of the hand, or has `data-drop`. */
  constructor(table: HTMLElement, onDrop: (key: string, target: HTMLElement) => void) {
    this.table = table;
    this.hand = find("#hand", table);
    this.scroller = find("#scroller", table);
    addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", ({ pointerId }) => {
      if (pointerId !== this.#drag?.pointer) return;
      const { key, picture, at } = this.#drag;
      const target = picture && this.#targetAt(at);
      this.#end();
      if (target) onDrop(key, target);
    });
    addEventListener("pointercancel", ({ pointerId }) => pointerId === this.#drag?.pointer && this.#end());
    addEventListener("blur", () => this.#end());
    const escape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !this.#drag?.picture) return;
      event.stopPropagation();
      this.#end();
    };
    addEventListener("keydown", escape, true);
    table.addEventListener("click", (event) => this.#dragged && event.detail && event.stopPropagation(), true);
  }

  /** Marks the card in the air and its target afresh. Call it when the table has been redrawn. */
  mark() {
    const drag = this.#drag;
    for (const marked of findAll(".is-lifted, [data-landing]", this.table)) {
      marked.classList.remove("is-lifted");
      delete marked.dataset.landing;
    }
    this.table.classList.toggle("is-dragging", Boolean(drag?.picture));
    if (!drag?.picture) return;
    const card = this.#card(drag.key);
    if (!card) return this.#end();
    card.classList.add("is-lifted");
    const target = this.#targetAt(drag.at);
    if (!target || target === card) return;
    const side = card.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "after" : "before";
    target.dataset.landing = target.dataset.drop ? "on" : side;
  }

  #card(key: string) {
    return findAll("button", this.hand).find(({ dataset }) => dataset.key === key);
  }

  #press({ target, isPrimary, button, pointerId, clientX: x, clientY: y }: PointerEvent) {
    if (!isPrimary) return;
    this.#end();
    this.#dragged = false;
    const key = target instanceof Element && target.closest("#hand button")?.getAttribute("data-key");
    if (key && button === 0) this.#drag = { key, pointer: pointerId, from: { x, y }, at: { x, y } };
  }

  #follow({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    const drag = this.#drag;
    if (pointerId !== drag?.pointer) return;
    drag.at = { x, y };
    if (!drag.picture && Math.hypot(x - drag.from.x, y - drag.from.y) >= TAP_PX) this.#lift(drag);
    drag.picture?.style.setProperty("transform", `translate(${x - drag.from.x}px, ${y - drag.from.y}px)`);
    this.mark();
  }

  #lift(drag: Drag) {
    const card = this.#card(drag.key);
    if (!card) return this.#end();
    const { left, top } = card.getBoundingClientRect();
    drag.picture = find(".card", card).cloneNode() as HTMLElement;
    drag.picture.classList.add("in-the-air");
    Object.assign(drag.picture.style, { left: `${left}px`, top: `${top}px` });
    this.table.append(drag.picture);
    this.#dragged = true;
    this.#scrollAtEdges(drag, performance.now());
  }

  #scrollAtEdges(drag: Drag, since: number) {
    requestAnimationFrame((now) => {
      if (drag !== this.#drag) return;
      const { top, bottom } = this.scroller.getBoundingClientRect();
      const way = Number(Math.abs(drag.at.y - bottom) < EDGE_PX) - Number(Math.abs(drag.at.y - top) < EDGE_PX);
      if (way) {
        this.scroller.scrollTop += way * Math.min(now - since, 50) * SCROLL_PX_PER_MS;
        this.mark();
      }
      this.#scrollAtEdges(drag, now);
    });
  }

  /** Anywhere over the hand, that is the nearest card. */
  #targetAt({ x, y }: Point) {
    const under = document.elementFromPoint(x, y);
    if (!this.hand.contains(under)) return under?.closest("[data-drop]") as HTMLElement | null | undefined;
    /** @param card A step between rows counts for more than any along one. */
    const distance = (card: HTMLElement) => {
      const { left, top, width, height } = card.getBoundingClientRect();
      return Math.abs(left + width / 2 - x) + innerWidth * Math.round(Math.abs(top + height / 2 - y) / height);
    };
    return findAll("button", this.hand).sort((one, other) => distance(one) - distance(other))[0];
  }

  #end() {
    if (!this.#drag) return;
    this.#drag.picture?.remove();
    this.#drag = null;
    this.mark();
  }
}
