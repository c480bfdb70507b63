// Cards that show a rule, as the rules in force treat them. The engine confirms each at build time.
import type { Face } from "engine-types";
import type { Game } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { messages, number, t } from "../../platform/text";
import { Row } from "../../ui/cards";
import { Icon } from "../../ui/controls";

/** Its caption is one of the game's figures, or a number. With `onlyWith` it is there only while an option is set. */
type Shown = Face & { figure?: string | number | null; negative?: boolean; onlyWith?: boolean };
/** `card` is laid off on the melds. */
export type Cards = { melds: Shown[][]; card?: string | null; legal?: boolean };
/** `allowedBy` is the value of the option under which this is legal. */
export type OptionCards = Cards & { allowedBy?: number | boolean };

export function Picture({ cards, game, caption }: { cards: Cards; game: Game; caption?: string }) {
  const { melds, card, legal } = cards;
  const captioned = ({ figure, negative, ...face }: Shown) => {
    const points = typeof figure === "string" ? game.figures[figure] : figure;
    return typeof points === "number" ? { ...face, note: (negative && points ? "−" : "") + number(points) } : face;
  };
  const sign = legal ? "right" : "wrong";
  return (
    <figure class="picture" dir="ltr">
      {card && <Row cards={card} />}
      {card && (
        <span class="onto">
          <Icon name="next" />
        </span>
      )}
      {melds.map((faces) => (
        <Row cards={faces.map(captioned)} />
      ))}
      {legal !== undefined && (
        <span class={`stamp ${sign}`} role="img" aria-label={t(`options.stamp.${sign}`)}>
          <Icon name={sign} />
        </span>
      )}
      {caption && <figcaption dir="auto">{caption}</figcaption>}
    </figure>
  );
}

export function OptionPicture({ name, cards, game }: { name: string; cards: OptionCards; game: Game }) {
  const value = game.settings[name];
  const melds = cards.melds.map((faces) =>
    faces.filter((face) => !face.onlyWith || value !== terms().options[name].off),
  );
  const legal = cards.allowedBy === undefined ? undefined : value === cards.allowedBy;
  return <Picture cards={{ ...cards, melds, legal }} game={game} caption={messages()[`house.say.caption.${name}`]} />;
}

/** The value of a switch that answers its question with yes. */
export function yesValue(name: string, cards: OptionCards) {
  return cards.allowedBy ?? terms().options[name].most;
}
