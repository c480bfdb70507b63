// Shows each card on its way from where it was to where it has gone. The table is already drawn as it ends up.
import type { TableScene } from "engine-types";
import { el, findAll } from "../../ui/dom";

const FLIGHT_MS = 360;
/** A long turn is hurried, so that it takes no longer than this many flights. */
const MOST_BEATS = 4;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const first = (selector: string): HTMLElement | undefined => findAll(`#game ${selector}`)[0];
const boxOf = (element?: Element) => element?.getBoundingClientRect();
const held = () => findAll("#hand [data-card]");

/** Call it before the table is redrawn, and what it returns after. That gives the time until all have landed. */
export function watchCards(before: TableScene) {
  const were = new Map(held().map((card) => [card, card.getBoundingClientRect()]));
  return (scene: TableScene) => {
    const moves = scene.moves > before.moves ? scene.latest.slice(before.moves - scene.moves) : [];
    const meld = moves.flatMap(({ melds }) => melds).at(-1);
    // Unlike `scrollIntoView`, this leaves the page itself where it is.
    const [inner, outer] = [boxOf(first(`[data-key=meld-${meld}]`)), boxOf(first("#scroller"))];
    if (inner && outer)
      first("#scroller")?.scrollBy(0, Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top));
    if (wantsStillness()) return 0;

    if (moves.length || scene.moves < before.moves)
      for (const flight of document.getAnimations()) if (flight.id === "flight") flight.finish();
    for (const [card, was] of were) if (card.isConnected) slide(card, was);
    const gone = [...were].filter(([card]) => !card.isConnected);
    const beat = FLIGHT_MS * Math.min(1, MOST_BEATS / moves.length);
    moves.forEach(({ seat, do: what, card, melds }, step) => {
      const fan = seat === scene.seat ? undefined : first(`[data-seat="${seat}"] :is(.fan .card, .portrait)`);
      if (what === "draw") {
        const pile = boxOf(first(`[data-key=${card ? "discards" : "stock"}] :is(.card, .gap)`));
        const drawn = held().find((one) => !were.has(one));
        return fly(drawn?.dataset.card ?? card ?? "back", pile, drawn ?? fan, step * beat, !fan);
      }
      const faces = melds.flatMap((index) => findAll(`[data-key=meld-${index}] .card`));
      const named = what === "discard" ? findAll("[data-key=discards] .face .card") : faces;
      const arrived = card ? named.filter((face) => face.matches(`.c-${card}`)).slice(-1) : faces;
      arrived.forEach((face, place) => {
        const name = face.className.replace("card c-", "");
        const at = gone.findIndex(([one]) => one.dataset.card === name);
        fly(name, at < 0 ? boxOf(fan) : gone.splice(at, 1)[0][1], face, step * beat + place * 30, true);
      });
    });
    return moves.length && moves.length * beat;
  };
}

function slide(card: HTMLElement, was: DOMRect) {
  const now = card.getBoundingClientRect();
  const [x, y] = [was.left - now.left, was.top - now.top];
  // A card that was only raised or lowered has a transition of its own.
  if (Math.hypot(x, y) > now.width / 4)
    card.firstElementChild?.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, 200);
}

/** A picture makes the journey, since the real card would be cut off at the edge of the melds. */
function fly(name: string, from: DOMRect | undefined, target: HTMLElement | undefined, delay: number, hides: boolean) {
  const to = boxOf(target);
  if (!from?.width || !to?.width || !target) return;
  const width = Math.max(from.width, to.width);
  const at = (box: DOMRect) =>
    `translate(${box.left + box.width / 2}px, ${box.top + box.height / 2}px) translate(-50%, -50%) scale(${box.width / width})`;
  const picture = document.body.appendChild(el("span", { class: `card c-${name} flying` }));
  picture.style.setProperty("--card", `${width}px`);
  const timing = { id: "flight", duration: FLIGHT_MS, delay, easing: "ease-in-out" };
  picture.animate({ transform: [at(from), at(to)], opacity: [1, 1] }, timing).onfinish = () => picture.remove();
  if (hides) (target.closest(".face") ?? target).animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
}
