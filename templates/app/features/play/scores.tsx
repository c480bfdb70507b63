// The score sheet, the latest turns, and how a round's end is announced.
import type { RoundSummary, TableScene } from "engine-types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { number, t } from "../../platform/text";
import { Blocks, Sentence } from "../../ui/blocks";
import { Icon } from "../../ui/controls";
import { wantsStillness } from "./motion";
import { Points } from "./seats";
import type { Table } from "./table";

/** Long enough to see the hands counted, and to enjoy a win. */
const COUNTING_MS = 3200;
const CHEERING_MS = 6000;
const CONFETTI = 48;

export function Scores({ scene: { scores } }: { scene: TableScene }) {
  const line = (label: string, points: number[], winners: number[] = []) => (
    <tr>
      <th scope="row">{label}</th>
      {points.map((n, seat) => (
        <td class={winners.includes(seat) ? "won" : undefined}>
          {winners.includes(seat) && [<Icon name="crown" />, <span class="unseen">{t("play.scores.winner")} </span>]}
          <Points n={n} />
        </td>
      ))}
    </tr>
  );
  return (
    <table class="scores">
      <caption>{t("play.scores.lower")}</caption>
      <thead>
        <tr>
          {[t("play.scores.round"), ...scores.names].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>{scores.rounds.map(({ round, points }) => line(number(round), points))}</tbody>
      <tfoot>{line(t("play.scores.total"), scores.totals, scores.winners)}</tfoot>
    </table>
  );
}

export function Notes({ scene, hasScores }: { scene: TableScene; hasScores: boolean }) {
  return (
    <>
      {hasScores && [<h3>{t("play.scores.title")}</h3>, <Scores scene={scene} />]}
      <h3>{t("play.log.title")}</h3>
      <ul class="log">
        {(scene.log.length ? scene.log : [[t("play.log.empty")]]).map((turn) => (
          <li>
            <Sentence text={turn} />
          </li>
        ))}
      </ul>
    </>
  );
}

const hasWon = ({ scores, seat, summary }: TableScene) => !summary?.back && scores.winners.includes(seat);

/** Stands where the prompt was. */
export function Banner({ table: { scene, hasJustEnded }, summary }: { table: Table; summary: RoundSummary }) {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (hasJustEnded && ref.current?.focus({ preventScroll: true })), [hasJustEnded]);
  const isWon = hasWon(scene);
  return (
    <div id="banner" class={isWon ? "banner is-won" : "banner"}>
      <h3 id="summary-heading" ref={ref} tabIndex={-1} data-focus>
        {isWon && <Icon name="crown" />}
        {summary.heading}
      </h3>
      <Blocks blocks={summary.blocks.slice(0, 1)} />
      {summary.final && scene.scores.rounds.length > 1 && (
        <p>{t("play.end.total", { n: Math.min(...scene.scores.totals), rounds: scene.scores.rounds.length })}</p>
      )}
    </div>
  );
}

export function Confetti({ table }: { table: Table }) {
  if (!table.hasJustEnded || !hasWon(table.scene)) return null;
  // Steps that share no factor with the count scatter the pieces evenly, and the same at every redraw.
  const piece = (_: unknown, n: number) => (
    <span
      class={`icon i-${"SHDC"[n % 4]}`}
      style={{ "--across": String(n / CONFETTI), "--late": String(((n * 29) % CONFETTI) / CONFETTI) }}
    />
  );
  return <div class="confetti">{Array.from({ length: CONFETTI }, piece)}</div>;
}

/** Beside the table, or under it. There it comes into view once the hands are counted, unless the reader has scrolled. */
export function Aftermath({ table, children }: { table: Table; children: ComponentChildren }) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!table.hasJustEnded) return;
    const behavior = wantsStillness() ? "auto" : "smooth";
    const show = () => scrollY || ref.current?.firstElementChild?.scrollIntoView({ block: "nearest", behavior });
    const timer = setTimeout(show, hasWon(table.scene) ? CHEERING_MS : COUNTING_MS);
    // Having been seen, the count is not played again on the way back from a trial.
    return () => (clearTimeout(timer), (table.hasJustEnded = false));
  }, [table]);
  return (
    <section id="summary" class="summary panel" ref={ref} aria-labelledby="summary-heading">
      {children}
    </section>
  );
}
