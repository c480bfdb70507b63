// Points at the next thing to tap, which depends on what the learner has chosen so far.
import type { TableMove, Text } from "engine-types";
import type { Hand } from "./hand";
import { cardsOf, nameOf, type Recording } from "./recording";

/** Gives the keys of what to tap. Without `say`, the step's own `sentence` stands. */
export function nextTap(
  move: TableMove,
  sentence: Text,
  hand: Hand,
  then: Recording["then"],
): { targets: string[]; say?: Text } {
  const picked = hand.cards.filter(({ key }) => hand.isChosen(key) || hand.isInTray(key));
  if (move.do === "draw")
    return { targets: [move.from === "stock" ? "stock" : "discards"], say: picked.length ? then.draw : undefined };
  const lacking = cardsOf(move);
  const [stray] = picked.filter(({ card }) => !(lacking.includes(card) && lacking.splice(lacking.indexOf(card), 1)));
  const targets = hand.cards
    .filter((held) => lacking.includes(held.card) && !picked.includes(held))
    .map(({ key }) => key);
  if (stray) {
    const naming = (text: Text) => text.map((part) => (typeof part === "string" ? part : { cards: stray.card }));
    if (move.card) return { targets, say: [...naming(then.other), " ", ...sentence] };
    return { targets: [stray.key], say: naming(then.stray) };
  }
  if (lacking.length) return { targets };
  if (hand.building && nameOf({ do: "lay_down", melds: hand.melds }) !== nameOf(move))
    return { targets: ["cancel"], say: then.mixed };
  return { targets: [move.do === "lay_off" ? `meld-${move.meld}` : move.do], say: then[move.do] };
}
