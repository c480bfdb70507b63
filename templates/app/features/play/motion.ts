// Draws the eye to what a move has changed.
import { find, findAll } from "../../ui/dom";
import type { Scene } from "./scene";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param scene Already drawn. */
export function pointOutChanges(before: Scene, scene: Scene) {
  scene.table.forEach(({ faces }, index) => {
    if (faces.length === before.table[index]?.faces.length) return;
    const meld = find(`[data-key="meld-${index}"]`);
    scrollIntoList(meld, find("#scroller"));
    land(meld, "scale(1.2)");
  });
  if (before.status === "wait" && scene.order === before.order) {
    for (const card of findAll("#piles .face")) land(card, "translateY(-5rem) rotate(-12deg)");
  } else if (before.status === "play" && scene.status === "wait") {
    for (const card of findAll("#piles .face")) land(card, "translateY(4rem) rotate(12deg)");
  } else if (before.status === "draw" && scene.status === "play") {
    for (const card of findAll("#hand .is-new")) land(card, "translateY(-3.5rem) scale(1.25)");
  }
}

/** @param from The transform that it starts with. */
function land(element: HTMLElement, from: string) {
  if (!stillness.matches) element.animate([{ transform: from }, {}], { duration: 280, easing: "ease-out" });
}

/** Unlike `scrollIntoView`, this leaves the page itself where it is. */
function scrollIntoList(item: HTMLElement, list: HTMLElement) {
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top);
}
