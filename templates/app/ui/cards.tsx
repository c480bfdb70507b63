// Draws cards. builder/loba_site/render/drawing.py makes the same markup at build time.
import type { Face } from "engine-types";
import type { ComponentProps } from "preact";
import { cardName, index, isCard, split } from "../domain/cards";
import { t } from "../platform/text";
import { Icon } from "./controls";

export type AsButton = ComponentProps<"button"> & Record<`data-${string}`, unknown>;

const MOST_IN_A_FAN = 14;

function Chip({ name }: { name: string }) {
  const { rank, suit } = index(name);
  return (
    <span class={`chip s-${suit}`} role="img" aria-label={cardName(name)}>
      {rank}
      <Icon name={suit} />
    </span>
  );
}

/** Cards inside a sentence. The whole row is one left-to-right run. */
export function Chips({ cards }: { cards: string }) {
  return (
    <span class="chips" dir="ltr">
      {split(cards).map((name) => (
        <Chip name={name} />
      ))}
    </span>
  );
}

export function faceName(face: Face) {
  const standIn = face.as && (isCard(face.as) ? cardName(face.as) : t(`cards.rank.${face.as}`));
  const name = standIn ? t("cards.stands_for", { card: standIn }) : cardName(face.card);
  return [name, face.note, face.mark && t(`cards.mark.${face.mark}`)].filter(Boolean).join(t("language.comma"));
}

/** A pictured card. With `button`, which holds such as `onClick` and `aria-pressed`, it is one. */
export function Card({ card, button }: { card: Face | string; button?: AsButton }) {
  const face: Face = typeof card === "string" ? { card } : card;
  const caption = face.note ?? (face.as && ["=", isCard(face.as) ? <Chip name={face.as} /> : face.as]);
  const looks = { class: face.mark ? `face is-${face.mark}` : "face", "aria-label": faceName(face) };
  const picture = (
    <>
      <span class={`card c-${face.card}`} />
      {face.mark && (
        <span class="badge">
          <Icon name={face.mark} />
        </span>
      )}
      {caption && (
        <span class="caption" dir={face.note ? "auto" : undefined}>
          {caption}
        </span>
      )}
    </>
  );
  return button ? (
    <button type="button" {...looks} {...button}>
      {picture}
    </button>
  ) : (
    <span role="img" {...looks}>
      {picture}
    </span>
  );
}

/** Faces, or canonical text. With `button` they are buttons and the row wraps, so that each stays big enough to tap. */
export function Row({ cards, button }: { cards: (Face | string)[] | string; button?: (place: number) => AsButton }) {
  const faces = typeof cards === "string" ? split(cards) : cards;
  const wrap = button || faces.length > MOST_IN_A_FAN || faces.some((face) => typeof face !== "string" && face.note);
  return (
    <span class={wrap ? "row wrap" : "row"} dir="ltr">
      {faces.map((face, place) => (
        <Card card={face} button={button?.(place)} />
      ))}
    </span>
  );
}

/** A contract in small cards. Its name says what they say, so a screen reader is spared them. */
export function Fans({ melds }: { melds: string[] }) {
  return (
    <span class="fans" dir="ltr" aria-hidden="true">
      {melds.map((meld) => (
        <span class="fan">
          {split(meld).map((card) => (
            <span class={`card c-${card}`} />
          ))}
        </span>
      ))}
    </span>
  );
}
