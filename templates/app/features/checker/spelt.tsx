// Cards as the engine spells a reading: "7H JK=8H", or "K, K, 5" where a rank has no suit.
import type { Face } from "engine-types";
import { isCard } from "../../domain/cards";
import { t } from "../../platform/text";
import { type AsButton, Card, faceName } from "../../ui/cards";

export function facesOf(spelt: string): Face[] {
  return (spelt.match(/[^\s,]+/g) ?? []).map((name) => {
    const [card, as] = name.split("=");
    return { card, as };
  });
}

export function spell(faces: Face[]) {
  const names = faces.map(({ card, as }) => (as ? `${card}=${as}` : card));
  return names.join(faces.every(({ card }) => isCard(card)) ? " " : ", ");
}

export const nameOf = (face: Face) => (isCard(face.card) ? faceName(face) : t(`cards.rank.${face.card}`));

export function Faces({ faces, button }: { faces: Face[]; button?: (place: number) => AsButton }) {
  return (
    <span class="row" dir="ltr">
      {faces.map((face, place) => {
        if (isCard(face.card)) return <Card key={place} card={face} button={button?.(place)} />;
        const rank = <span class="card bare" data-rank={face.card} />;
        return button ? (
          <button key={place} type="button" class="face" {...button(place)}>
            {rank}
          </button>
        ) : (
          <span key={place} class="face" role="img" aria-label={nameOf(face)}>
            {rank}
          </span>
        );
      })}
    </span>
  );
}
