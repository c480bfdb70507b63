// Drags a card of the hand, by mouse, pen or finger, to another place in the hand or to anything with `data-drop`.
import { useLayoutEffect, useState } from "preact/hooks";
import { find, findAll } from "../../ui/dom";
import type { Table } from "./table";

type Point = { x: number; y: number };
/** A card in the air: where its corner is, and the key of what it would land on. */
export type Drag = Point & { key: string; over?: string };

/** A press that wanders less than this is still a tap. */
const TAP_PX = 10;
/** This near to its upper or lower edge, a card scrolls the melds. */
const EDGE_PX = 26;
const SCROLL_PX_PER_MS = 0.25;

export function useDrag(table: Table) {
  const [drag, setDrag] = useState<Drag | null>(null);
  useLayoutEffect(() => {
    let press: { key: string; pointer: number; corner: DOMRect; from: Point; at: Point } | null = null;
    /** It stays true after the drop, since the click that ends a drag is no tap. */
    let isLifted = false;
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => unknown) =>
      addEventListener(type, listener, { signal: stop.signal, capture: type !== "blur" });
    const end = () => setDrag((press = null));

    function follow(since: number, now: number) {
      if (!press || stop.signal.aborted) return;
      const { key, corner, from, at } = press;
      const { top, bottom } = find("#scroller").getBoundingClientRect();
      const way = Number(Math.abs(at.y - bottom) < EDGE_PX) - Number(Math.abs(at.y - top) < EDGE_PX);
      find("#scroller").scrollTop += way * Math.min(now - since, 50) * SCROLL_PX_PER_MS;
      setDrag({ key, x: corner.x + at.x - from.x, y: corner.y + at.y - from.y, over: targetAt(at) });
      requestAnimationFrame((next) => follow(now, next));
    }

    on("pointerdown", ({ target, isPrimary, button, pointerId: pointer, clientX: x, clientY: y }) => {
      if (!isPrimary) return;
      end();
      isLifted = false;
      const card = target instanceof Element && !button && target.closest<HTMLElement>("#hand button");
      if (card && card.dataset.key)
        press = { key: card.dataset.key, pointer, corner: card.getBoundingClientRect(), from: { x, y }, at: { x, y } };
    });
    on("pointermove", ({ pointerId, clientX: x, clientY: y, timeStamp }) => {
      if (pointerId !== press?.pointer) return;
      press.at = { x, y };
      if (isLifted || Math.hypot(x - press.from.x, y - press.from.y) < TAP_PX) return;
      isLifted = true;
      follow(timeStamp, timeStamp);
    });
    on("pointerup", ({ pointerId }) => {
      if (pointerId !== press?.pointer) return;
      const [{ key }, target] = [press, isLifted && targetAt(press.at)];
      end();
      if (target && table.hand.placeOf(key) >= 0) table.drop(key, target);
    });
    on("pointercancel", ({ pointerId }) => pointerId === press?.pointer && end());
    on("blur", end);
    on("keydown", (event) => {
      if (event.key !== "Escape" || !press || !isLifted) return;
      event.stopPropagation();
      end();
    });
    on("click", (event) => isLifted && event.detail && event.stopPropagation());
    return () => stop.abort();
  }, [table]);
  return drag && table.hand.placeOf(drag.key) >= 0 ? drag : null;
}

/** Anywhere over the hand, that is the nearest card. */
function targetAt({ x, y }: Point) {
  const under = document.elementFromPoint(x, y);
  if (!under?.closest("#hand")) return under?.closest<HTMLElement>("[data-drop]")?.dataset.drop;
  /** A step between rows counts for more than any along one. */
  const distance = (card: HTMLElement) => {
    const { left, top, width, height } = card.getBoundingClientRect();
    return Math.abs(left + width / 2 - x) + innerWidth * Math.round(Math.abs(top + height / 2 - y) / height);
  };
  return findAll("#hand button").sort((one, other) => distance(one) - distance(other))[0]?.dataset.key;
}

/** The attributes of a place where a card can be dropped. */
export const dropAt = (key: string, drag: Drag | null) => ({
  "data-drop": key,
  "data-landing": drag?.over === key ? "on" : undefined,
});
