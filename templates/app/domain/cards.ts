// The names of cards, as the engine spells them, and what they are called aloud.
import { t } from "../platform/text";

export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const JOKER = "JK";

/** What a chip or a key shows of a card. */
export function index(name: string) {
  return name === JOKER ? { rank: name, suit: name } : { rank: name.slice(0, -1), suit: name.slice(-1) };
}

/** Whether there is a picture by this name. */
export function isCard(name: string) {
  const { rank, suit } = index(name);
  return name === JOKER || (RANKS.includes(rank) && SUITS.includes(suit));
}

export function cardName(name: string) {
  const { rank, suit } = index(name);
  return name === JOKER
    ? t("cards.joker")
    : t("cards.name", { rank: t(`cards.rank.${rank}`), suit: t(`cards.suit.${suit}`) });
}

/** The names in canonical text. */
export function split(cards: string) {
  return cards.split(" ").filter(Boolean);
}
