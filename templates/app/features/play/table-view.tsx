// Draws a table. A page that shows one needs the styles `play-table`.
import type { ComponentChildren } from "preact";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Link } from "../../ui/controls";
import { Bare, Melds, Piles, Scroller } from "./board";
import { Coach } from "./coach";
import { useDrag } from "./dragging";
import { HeldCards, Prompt, type Tool, Tools, Tray } from "./own-side";
import { Aftermath, Banner, Confetti, Notes } from "./scores";
import { useIsWide, useRootClass, useWholeScreen } from "./screen";
import { Counted, Opponents } from "./seats";
import type { Table } from "./table";

type Props = {
  table: Table;
  /** The small line over the contract. */
  title: ComponentChildren;
  /** The one button at the top. */
  corner: ComponentChildren;
  /** Anything but the saved game. It shows no score, and names its look in the styles. */
  mode?: string;
  without?: Tool[];
  /** Said over the contract's shape. */
  goal?: string;
  /** What follows the end of the round. Its first element is brought into view. */
  children: ComponentChildren;
};

/** With more players down than this, the melds are drawn smaller. */
const OWNERS_WITH_ROOM = 3;

/** A letter presses the button that has it for a shortcut, whatever the keyboard's language. */
function pressShortcut(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.match(/^Key(.)$/)?.[1];
  const button = document.querySelector<HTMLElement>(`#game [aria-keyshortcuts="${letter}"]`);
  if (!button?.offsetParent) return;
  event.preventDefault();
  button.click();
}

export function TableView({ table, title, corner, mode, without, goal, children }: Props) {
  const { scene, hand, said } = table;
  const { summary } = scene;
  const [isWide, drag] = [useIsWide(), useDrag(table)];
  useWholeScreen();
  useRootClass("is-advised", Boolean(said?.question));
  const owners = new Set(scene.table.map(({ seat }) => seat)).size;
  const looks = {
    game: true,
    "has-melds": owners > 0,
    "has-long-contract": scene.slots.length === 1,
    "is-crowded": owners > OWNERS_WITH_ROOM,
    "is-building": hand.building,
    "is-aiming": scene.down && scene.status === "play" && hand.chosen.length === 1 && !hand.moving,
    "is-dragging": drag,
    "is-counting": table.hasJustEnded,
  };
  const at = { table, drag };
  const piles = <Piles stock={scene.stock} discard={scene.discard} under={scene.under} {...at} />;
  const tray = hand.building && <Tray {...at} />;
  return (
    // A click on the bare cloth leaves the focus here, where the letter keys work.
    <div
      id="game"
      class={Object.entries(looks)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(" ")}
      tabIndex={-1}
      data-status={scene.status}
      data-bots={scene.bots.length}
      data-mode={mode}
      data-sheet={said && (said.refusal ? "refusal" : said.question ? "advice" : "other")}
      onKeyDown={(event) => (event.key === "Escape" ? table.backOut() : pressShortcut(event))}
    >
      <div class="cloth" />
      <div class="bar">
        {(!mode || mode === "guided") && (
          <Link id="leave" look="on-felt" href={home()} icon="previous">
            {t("play.leave")}
          </Link>
        )}
        <h2 id="contract" tabIndex={-1}>
          <small>{title}</small>{" "}
          <span>
            <Sentence text={scene.contract} />
          </span>
        </h2>
        {corner}
      </div>
      <Opponents scene={scene} />
      <Scroller>
        {!isWide && tray}
        {scene.reminder && (
          <p class="reminder">
            <Sentence text={scene.reminder} />
          </p>
        )}
        <div id="melds" class="melds" dir="ltr" role="group" aria-label={t("play.table")}>
          <Melds {...at} />
          {isWide && piles}
          {isWide && tray}
          {!summary && !tray && (isWide ? !scene.down : !owners) && <Bare slots={scene.slots}>{goal}</Bare>}
        </div>
      </Scroller>
      <div class="middle">
        {!isWide && piles}
        {summary ? <Banner table={table} summary={summary} /> : <Prompt table={table} />}
      </div>
      {summary ? (
        <>
          <div class="seat own" data-seat={scene.seat}>
            <Counted scene={scene} seat={scene.seat} />
          </div>
          <Aftermath table={table}>{children}</Aftermath>
          <Confetti table={table} />
        </>
      ) : (
        <>
          <HeldCards {...at} />
          <Tools table={table} without={without} />
          <div class="side">
            {said && <Coach table={table} said={said} />}
            {isWide && (
              <div id="notes" class="notes" tabIndex={scene.log.length ? 0 : undefined}>
                <Notes scene={scene} hasScores={!mode && scene.scores.rounds.length > 0} />
              </div>
            )}
          </div>
        </>
      )}
      {drag && <span class={`card c-${hand.nameOf(drag.key)} in-the-air`} style={`left:${drag.x}px;top:${drag.y}px`} />}
      <div id="news" class="unseen" aria-live="polite">
        <Sentence text={table.news} />
      </div>
    </div>
  );
}
