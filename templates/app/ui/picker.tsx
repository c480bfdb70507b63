// A keypad of cards: choose a suit, then tap ranks. Its keys never move.
import { useState } from "preact/hooks";
import { cardName, index, JOKER, RANKS, SUITS } from "../domain/cards";
import { t } from "../platform/text";
import { Icon } from "./controls";

type Props = {
  onPick: (card: string) => void;
  firstSuit?: string;
  /** A further key, which takes a card back. */
  eraser?: { label: string; onErase: () => void };
};

export function Picker({ onPick, firstSuit = "", eraser }: Props) {
  const [chosen, choose] = useState(SUITS.includes(firstSuit) ? firstSuit : SUITS[0]);
  return (
    <div class="picker" role="group" aria-label={t("common.picker")} data-keys>
      <div class="picker-suits">
        {SUITS.map((suit) => (
          <button
            type="button"
            class={`s-${suit}`}
            aria-label={t(`cards.suit.${suit}`)}
            aria-pressed={suit === chosen}
            onClick={() => choose(suit)}
          >
            <Icon name={suit} />
          </button>
        ))}
        {eraser && (
          <button type="button" class="erase" aria-label={eraser.label} onClick={eraser.onErase}>
            <Icon name="erase" />
          </button>
        )}
      </div>
      <div class="picker-ranks">
        {[...RANKS.map((rank) => rank + chosen), JOKER].map((card) => {
          const { rank, suit } = index(card);
          // The styles draw the rank: as text, it would be a label that differs from the key's spoken name.
          return (
            <button
              type="button"
              class={`s-${suit}`}
              aria-label={cardName(card)}
              data-card={card}
              data-rank={rank}
              onClick={() => onPick(card)}
            >
              <Icon name={suit} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
