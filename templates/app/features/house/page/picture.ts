// An option's picture, as the rules in force treat it. builder/loba_site/model/option_pictures.py confirms and exports it.
import { drawRow } from "../../../ui/old-cards";
import { el, icon } from "../../../ui/dom";
import { messages, number } from "../../../platform/text";
import { terms } from "../../../domain/house/options";
import type { Game } from "../../../domain/house/game";

/** Its caption is one of the game's figures, or it is there only while the option is set. */
export type Face = import("../../../ui/old-cards").Face & {
  figure?: string | null;
  negative?: boolean;
  onlyWith?: boolean;
};
export type Picture = {
  melds: Face[][];
  /** It is laid off on them. */
  card?: string | null;
  /** The value of the option under which this is legal. */
  allowedBy?: number | boolean;
};

/** @param name Of the option. */
export function drawPicture(name: string, { melds, card, allowedBy }: Picture, { settings, figures }: Game) {
  const isSet = settings[name] !== terms().options[name].off;
  const captioned = (face: Face) => {
    const points = face.figure ? figures[face.figure] : null;
    return points === null ? face : { ...face, note: (face.negative && points ? "−" : "") + number(points) };
  };
  const rows = melds.map((faces) => drawRow(faces.filter((face) => isSet || !face.onlyWith).map(captioned)));
  const caption = messages()[`house.say.caption.${name}`];
  const verdict = settings[name] === allowedBy ? "right" : "wrong";
  return el(
    "figure",
    { class: "picture", dir: "ltr" },
    card && [drawRow(card), el("span", { class: "onto" }, icon("new"))],
    rows,
    allowedBy !== undefined && el("span", { class: `stamp ${verdict}` }, icon(verdict)),
    caption && el("figcaption", { dir: document.dir }, caption),
  );
}

/** The value of a switch that answers its question with yes. */
export function yesValue(name: string, picture: Picture) {
  return picture.allowedBy ?? terms().options[name].most;
}
