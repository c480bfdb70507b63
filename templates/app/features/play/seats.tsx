// The players round the table.
import type { CountedHand, Opponent, TableScene } from "engine-types";
import { number, t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Card, Chips } from "../../ui/cards";
import { Icon } from "../../ui/controls";

/** By the number of opponents. The viewer sits at the bottom, and play goes counter-clockwise. */
const PLACES = [
  ["top"],
  ["top-right", "top-left"],
  ["right", "top", "left"],
  ["right", "top-right", "top-left", "left"],
];

export function placeOf(seat: number, { bots }: TableScene) {
  return PLACES[bots.length - 1][bots.findIndex((bot) => bot.seat === seat)] ?? "bottom";
}

/** Without an animal, it is the learner's. */
export function Portrait({ of, isCrowned }: { of?: string | null; isCrowned?: boolean }) {
  return <span class={`portrait p-${of ?? "you"}`}>{isCrowned && <Icon name="crown" />}</span>;
}

/** A minus sign stays on the left in any language. */
export const Points = ({ n }: { n: number }) => <bdi dir="ltr">{number(n)}</bdi>;

export function Opponents({ scene }: { scene: TableScene }) {
  return (
    <ul id="bots" class="bots" aria-label={t("play.setup.bots")}>
      {scene.bots.map((bot) => (
        <li
          key={bot.seat}
          class={`bot seat ${bot.nearly_out && !scene.summary ? "is-nearly-out" : ""}`}
          data-seat={bot.seat}
          data-place={placeOf(bot.seat, scene)}
          aria-current={bot.playing || undefined}
          dir={document.dir as "ltr" | "rtl"}
        >
          {scene.summary ? <Counted scene={scene} seat={bot.seat} /> : <Playing bot={bot} />}
        </li>
      ))}
    </ul>
  );
}

function Playing({ bot }: { bot: Opponent }) {
  return (
    <>
      <Portrait of={bot.portrait} />
      <p class="who">
        <b>{bot.name}</b>
        {bot.playing && <span class="unseen">{t("play.bot.playing")}</span>}
        <span class="level">{t(`play.level.${bot.level}`)}</span>
        {bot.down && (
          <span class="down">{t(bot.nearly_out ? "play.bot.left" : "play.bot.down", { n: bot.cards })}</span>
        )}
      </p>
      <span class="fan" role="img" aria-label={t("play.bot.holds", { n: bot.cards })}>
        {Array.from({ length: bot.cards }, (_, place) => (
          <span class="card c-back" style={{ "--turn": String(place - (bot.cards - 1) / 2) }} />
        ))}
        <b class="count">{number(bot.cards)}</b>
      </span>
      {bot.taken && (
        <p class="taken" title={t("play.bot.taken")}>
          <Icon name="import" />
          <span class="label">{t("play.bot.taken")}</span> <Chips cards={bot.taken} />
        </p>
      )}
      <p class="did">
        {bot.did.map((deed) => (
          <span>
            <Sentence text={deed} />
          </span>
        ))}
      </p>
    </>
  );
}

/** A hand at the end of the round, turned over card by card. */
export function Counted({ scene: { bots, scores, summary }, seat }: { scene: TableScene; seat: number }) {
  const { faces, points } = summary?.hands[seat] as CountedHand;
  const isCrowned = !summary?.back && scores.winners.includes(seat);
  return (
    <>
      <Portrait of={bots.find((bot) => bot.seat === seat)?.portrait} isCrowned={isCrowned} />
      <p class="who">
        <b>{scores.names[seat]}</b>
      </p>
      <span class="counted" dir={faces.length ? "ltr" : undefined}>
        {faces.map((face, place) => (
          <span style={{ "--place": String(place) }}>
            <Card card={face} />
          </span>
        ))}
        {!faces.length && <b class="went-out">{t("play.end.out")}</b>}
      </span>
      <b class="sum" style={{ "--place": String(faces.length) }}>
        <Points n={points} /> <small>{t("play.end.points", { n: points })}</small>
      </b>
    </>
  );
}
