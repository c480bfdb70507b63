// Points at the next thing to tap, which depends on what the learner has chosen so far.
import { findAll } from "../../ui/dom";
import { cardsOf, nameOf, type Move, type Recording } from "./recording";
import type { Text } from "../../ui/old-blocks";
import type { Hand } from "../play/hand";

/**
 * @param sentence The step's own.
 * @returns Selectors. Without `say`, the step's own sentence stands.
 */
export function nextTap(
  move: Move,
  sentence: Text,
  hand: Hand,
  then: Recording["then"],
): { targets: string[]; say?: Text } {
  const picked = hand.cards.filter(({ key }) => hand.isChosen(key) || hand.isInTray(key));
  if (move.do === "draw") {
    const pile = `#piles [data-key=${move.from === "stock" ? "stock" : "discards"}]`;
    return { targets: [pile], say: picked.length ? then.draw : undefined };
  }
  const lacking = cardsOf(move);
  const strays = picked.filter(({ card }) => !(lacking.includes(card) && lacking.splice(lacking.indexOf(card), 1)));
  const targets = lacking.map((card) => `#hand [data-card="${card}"][aria-pressed=false]`);
  if (strays.length) {
    const [{ key, card }] = strays;
    const naming = (text: Text) => text.map((part) => (typeof part === "string" ? part : { cards: card }));
    if (move.card) return { targets, say: [...naming(then.other), " ", ...sentence] };
    return { targets: [`#hand [data-key="${key}"]`], say: naming(then.stray) };
  }
  if (lacking.length) return { targets };
  if (hand.building && nameOf({ do: "lay_down", melds: hand.melds }) !== nameOf(move)) {
    return { targets: ["#prompt button"], say: then.mixed };
  }
  return { targets: [move.do === "lay_off" ? `[data-key=meld-${move.meld}]` : `#${move.do}`], say: then[move.do] };
}

export function pointAt(targets: string[]) {
  for (const element of findAll("[data-pointed]")) {
    element.removeAttribute("data-pointed");
    element.removeAttribute("aria-describedby");
  }
  for (const element of targets.flatMap((target) => findAll(target))) {
    element.setAttribute("data-pointed", "");
    element.setAttribute("aria-describedby", "prompt");
  }
}
