// Checks what is entered for one hand against the tables. Each function throws a Refusal.
import { JOKER } from "../../ui/old-cards";
import { el } from "../../ui/dom";
import { t } from "../../platform/text";
import { readSum } from "../../domain/score/sums";
import { TABLES, copiesOf, costRange, pricesFor } from "./tables";
import { Refusal } from "./words";
import type { Hand, Round, Sheet } from "../../domain/score/sheet";

const LONGEST_QUOTE = 20;

/** What a key of the keypad is called aloud. */
export function keyName(key: string) {
  return t(key === JOKER ? "cards.joker" : `cards.rank.${key}`);
}

export function tappedHand(sheet: Sheet, round: Round, seat: number, cards: string[]): Hand {
  const { dealt, hands } = round;
  if (!cards.length) throw new Refusal("nothing");
  if (cards.length > dealt) throw new Refusal("too_many_cards", { most: dealt });
  const held = hands.flatMap((hand, at) => (at === seat ? cards : (hand?.cards ?? [])));
  const surplus = cards.find((key) => held.filter((other) => other === key).length > copiesOf(sheet, round, key));
  if (surplus) throw new Refusal("too_many_copies", { most: TABLES.copies[surplus], card: keyName(surplus) });
  return { cards };
}

/** Nought is an empty hand. So is a negative number, which is its bonus. */
export function typedHand(sheet: Sheet, round: Round, field: HTMLInputElement): Hand {
  const text = field.value.trim();
  if (!text) throw new Refusal("nothing");
  const points = readSum(text);
  if (points === null) {
    const quote = text.length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join("")}…` : text;
    throw new Refusal("not_a_number", { text: el("bdi", {}, quote) }, field);
  }
  if (points === 0 || points === pricesFor(sheet).out) return { out: true };
  if (points < -TABLES.largestBonus) throw new Refusal("large_bonus", { most: TABLES.largestBonus }, field);
  if (points < 0) return { out: true, bonus: -points };
  const { least, most } = costRange(sheet, round);
  if (points < least) throw new Refusal("too_low", { least }, field);
  if (points > most) throw new Refusal("too_high", { most }, field);
  return { points };
}
