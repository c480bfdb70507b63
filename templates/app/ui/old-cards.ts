// Draws cards. builder/loba_site/render/drawing.py makes the same markup at build time.
import { cardName, index, isCard, JOKER, RANKS, SUITS } from "../domain/cards";
import { el, icon, type Attributes } from "./dom";
import { t } from "../platform/text";

export type Face = { card: string; as?: string; mark?: "fault" | "new"; note?: string };

export { cardName, index, isCard, JOKER, RANKS, SUITS };
const MOST_IN_A_FAN = 14;

function chip(name: string) {
  const { rank, suit } = index(name);
  return el("span", { class: `chip s-${suit}`, role: "img", "aria-label": cardName(name) }, rank, icon(suit));
}

/**
 * Cards inside a sentence. The whole row is one left-to-right run.
 * @param cards Canonical text.
 */
export function chips(cards: string) {
  return el("span", { class: "chips", dir: "ltr" }, cards.split(" ").filter(Boolean).map(chip));
}

export function faceName(face: Face) {
  const standIn = face.as && (isCard(face.as) ? cardName(face.as) : t(`cards.rank.${face.as}`));
  const name = standIn ? t("cards.stands_for", { card: standIn }) : cardName(face.card);
  return [name, face.note, face.mark && t(`cards.mark.${face.mark}`)].filter(Boolean).join(t("language.comma"));
}

/** A pictured card. With attributes, such as `onclick` and `aria-pressed`, it is a button. */
export function drawFace(card: Face | string, asButton?: Attributes): HTMLElement {
  const face = typeof card === "string" ? { card } : card;
  const caption = face.note ?? (face.as && ["=", isCard(face.as) ? chip(face.as) : face.as]);
  const looks = { class: face.mark ? `face is-${face.mark}` : "face", "aria-label": faceName(face) };
  return el(
    asButton ? "button" : "span",
    asButton ? { ...looks, type: "button", ...asButton } : { ...looks, role: "img" },
    el("span", { class: `card c-${face.card}` }),
    face.mark && el("span", { class: "badge" }, icon(face.mark)),
    caption && el("span", { class: "caption", dir: face.note ? "auto" : null }, caption),
  );
}

/**
 * A row of pictured cards. With `asButton`, which gives each card's attributes, they are buttons and the
 * row wraps, so that each stays big enough to tap.
 * @param cards Faces, or canonical text.
 */
export function drawRow(cards: (Face | string)[] | string, asButton?: (place: number) => Attributes) {
  const faces = typeof cards === "string" ? cards.split(" ").filter(Boolean) : cards;
  const wrap = asButton || faces.length > MOST_IN_A_FAN || faces.some((face) => typeof face !== "string" && face.note);
  return el(
    "span",
    { class: wrap ? "row wrap" : "row", dir: "ltr" },
    faces.map((face, place) => drawFace(face, asButton?.(place))),
  );
}
