// Keeps how the learner has arranged the hand. The game is whole without it, so a failure here is not told.
import { Note } from "../../platform/storage/note";
import { recall, remember } from "../../platform/storage/tab-memory";
import type { Picks } from "../../domain/play/hand";

const PICKS = "loba.picks";

export const orderNote: Note<{ cards: string[] }> = new Note("loba.hand", 1, ({ cards }) => {
  if (!Array.isArray(cards)) throw new Error("No order");
  return { cards };
});

const isPlaces = (value: unknown) => Array.isArray(value) && value.every(Number.isInteger);

/** The order is the device's, like the game. What is chosen is one tab's. */
export const handMemory = {
  order(): string[] | null {
    return orderNote.read()?.cards ?? null;
  },

  keepOrder(cards: string[] | null) {
    orderNote.write(cards && { cards });
  },

  /** @param listener Called when another tab changes the order. */
  onOrder(listener: () => void) {
    orderNote.onChange(listener);
  },

  picks(): Picks | null {
    const picks = recall(PICKS) as Picks | null;
    const tray = picks?.tray ?? [];
    return isPlaces(picks?.chosen) && Array.isArray(tray) && tray.every(isPlaces) ? picks : null;
  },

  keepPicks(picks: Picks) {
    remember(PICKS, picks);
  },
};

/** For a shared deal, which leaves the game's own order alone. Its order is one tab's. */
export function handMemoryOf(deal: string): typeof handMemory {
  const key = `loba.hand.${deal}`;
  return {
    ...handMemory,
    order: () => (Array.isArray(recall(key)) ? (recall(key) as string[]) : null),
    keepOrder: (cards) => void remember(key, cards),
    onOrder() {},
  };
}
