// One hand as it is being entered: tapped cards, then any points to add or take off. Each key gives the next state.
import { number, readNumber, t } from "../../platform/text";
import { JOKER } from "../cards";
import { Refusal } from "./refusal";
import type { Hand, Round, Sheet } from "./sheet";
import { copiesOf, costOf, costRange, pointsOf, pricesFor, tables } from "./tables";

export type Typing = {
  cards: string[];
  /** After cards, it starts with a sign. */
  typed: string;
  /** The score looks selected, so a digit takes its place. */
  selected: boolean;
};

export const [PLUS, MINUS] = ["+", "−"];
export const FIELD = "points";
const SIGN_FIRST = /^[\s\p{Cf}]*[+−\p{Pd}]/u;
const LONGEST_QUOTE = 20;

/** What a key of the keypad is called aloud. */
export const keyName = (key: string) => t(key === JOKER ? "cards.joker" : `cards.rank.${key}`);

/** The sums of what a text such as `35-10+5` adds and takes off, in any digits. Null if it is no such text. */
export function readSum(text: string) {
  // A plus with nothing after it adds nothing. A minus there may be a number's own, typed from right to left.
  const bare = text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, MINUS)
    .trim()
    .replace(/\+$/, "");
  const sums = { plus: 0, minus: 0 };
  for (const term of bare.split(/(?=[+−])/)) {
    const digits = term.replace(/^[+−]/, "").trim();
    const value = /^\p{Nd}{10,}$/u.test(digits) ? Infinity : readNumber(digits);
    if (value === null) return null;
    sums[term.startsWith(MINUS) ? "minus" : "plus"] += value;
  }
  return sums;
}

export const written = (points: number) => number(points).replace("-", MINUS);

/** What the field shows. */
export const textOf = (sheet: Sheet, { cards, typed }: Typing) =>
  (cards.length ? number(costOf(cards, sheet)) : "") + typed;

export function typingOf(sheet: Sheet, hand: Hand | null): Typing {
  const { cards = [], adjust = 0, ...own } = hand ?? {};
  const base = hand && !cards.length ? written(pointsOf(sheet, own)) : "";
  return { cards, typed: base + (adjust > 0 ? PLUS : "") + (adjust ? written(adjust) : ""), selected: true };
}

/** Cards add to what was typed, unless that is a selected score. */
export function withCard({ cards, typed, selected }: Typing, key: string): Typing {
  const kept = (selected && !cards.length ? "" : typed).trim();
  return { cards: [...cards, key], typed: !kept || SIGN_FIRST.test(kept) ? kept : PLUS + kept, selected: false };
}

/** A digit or a sign. A sign carries on from whatever is there, and takes the place of one just before it. */
export function withKey({ cards, typed, selected }: Typing, key: string): Typing {
  if (key === PLUS || key === MINUS) {
    const before = typed.replace(/[+−]$/, "");
    return { cards, typed: key === PLUS && !before && !cards.length ? "" : before + key, selected: false };
  }
  if (selected) return { cards: [], typed: key, selected: false };
  return { cards, typed: (typed || (cards.length ? PLUS : "")) + key, selected: false };
}

/** Takes back the last digit or sign, or the last card: whichever the keypad shows, while there is one. */
export function erased({ cards, typed }: Typing, digits: boolean): Typing {
  if (cards.length && !(digits && typed)) return { cards: cards.slice(0, -1), typed, selected: false };
  return { cards, typed: digits ? typed.slice(0, -1) : "", selected: false };
}

/** A keyboard has changed the field. The cards stay as long as their sum does. */
export function withText(sheet: Sheet, { cards }: Typing, text: string): Typing {
  const sum = number(costOf(cards, sheet));
  const rest = text.slice(sum.length);
  const stay = cards.length && text.startsWith(sum) && (!rest || SIGN_FIRST.test(rest));
  return { cards: stay ? cards : [], typed: stay ? rest : text, selected: false };
}

export function requireHoldable(sheet: Sheet, round: Round, player: number, cards: string[]) {
  if (cards.length > round.dealt) throw new Refusal("too_many_cards", { most: round.dealt });
  const held = round.hands.flatMap((hand, at) => (at === player ? cards : (hand?.cards ?? [])));
  const surplus = cards.find((key) => held.filter((other) => other === key).length > copiesOf(sheet, round, key));
  if (surplus) throw new Refusal("too_many_copies", { most: tables.copies[surplus], card: keyName(surplus) });
}

/** Nought is an empty hand. So is a negative number alone, which is its bonus. Throws a Refusal. */
export function handOf(sheet: Sheet, round: Round, player: number, typing: Typing): Hand {
  const { cards } = typing;
  const text = textOf(sheet, typing).trim();
  if (!text) throw new Refusal("nothing");
  const sums = readSum(text);
  if (!sums) {
    const quote = text.length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join("")}…` : text;
    throw new Refusal("not_a_number", { text: quote }, FIELD);
  }
  const { plus, minus } = sums;
  if (!plus) {
    if (minus > tables.largestBonus) throw new Refusal("large_bonus", { most: tables.largestBonus }, FIELD);
    return minus && -minus !== pricesFor(sheet).out ? { out: true, bonus: minus } : { out: true };
  }
  requireHoldable(sheet, round, player, cards);
  const { least, most } = costRange(sheet, round);
  if (plus < least) throw new Refusal("too_low", { least }, FIELD);
  if (plus > most) throw new Refusal("too_high", { most }, FIELD);
  if (minus > most) throw new Refusal("large_adjustment", { most }, FIELD);
  const hand = cards.length ? { cards } : { points: plus };
  const adjust = plus - minus - pointsOf(sheet, hand);
  return adjust ? { ...hand, adjust } : hand;
}
