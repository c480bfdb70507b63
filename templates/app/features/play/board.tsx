// What lies in the middle of the table: the melds and the two piles.
import type { ContractSlot, LaidMeld } from "engine-types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardName } from "../../domain/cards";
import { number, t } from "../../platform/text";
import { Card, faceName, Row } from "../../ui/cards";
import { Icon } from "../../ui/controls";
import { findAll } from "../../ui/dom";
import { type Drag, dropAt } from "./dragging";
import { placeOf } from "./seats";
import type { Table } from "./table";

export type AtTable = { table: Table; drag: Drag | null };

const MOST_FULL_SIZE_GAPS = 4;
/** A meld that is cut by less than this can still be read. */
const SLIVER_PX = 8;

/** The outlines of the cards that a meld lacks. Those of an empty one show an example. */
export function Gaps({ slot: { size, example }, have = 0 }: { slot: ContractSlot; have?: number }) {
  return example
    .slice(have, size)
    .map((card) => (
      <span class="gap">
        {!have && <span class={`card c-${card}`} role="img" aria-label={t("play.example", { card: cardName(card) })} />}
      </span>
    ));
}

/** Until somebody goes down, the table shows the contract's shape. */
export function Bare({ slots, children }: { slots: ContractSlot[]; children?: ComponentChildren }) {
  return (
    <div class="bare" dir="auto">
      <p class="wanted">{children ?? t("play.wanted")}</p>
      <ul>
        {slots.map((slot) => (
          <li class={slot.size > MOST_FULL_SIZE_GAPS ? "is-long" : ""}>
            <div dir="ltr">
              <Gaps slot={slot} />
            </div>
            {slot.name}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** In a group for each player who laid them down. */
export function Melds({ table, drag }: AtTable) {
  const { scene } = table;
  const meld = ({ owner, kind, faces }: LaidMeld, index: number) => (
    <button
      type="button"
      key={index}
      class="meld"
      disabled={Boolean(scene.summary)}
      onClick={() => table.layOff(index)}
      {...table.keyed(`meld-${index}`)}
      {...dropAt(`meld-${index}`, drag)}
    >
      <span class="unseen">
        {t("play.meld", { kind, owner, cards: faces.map(faceName).join(t("language.comma")) })}
      </span>
      <span aria-hidden="true">
        <Row cards={faces} />
      </span>
    </button>
  );
  return [...new Set(scene.table.map(({ seat }) => seat))].map((seat) => (
    <div key={seat} class="laid" data-place={placeOf(seat, scene)}>
      <bdi class="owner" aria-hidden="true">
        {scene.scores.names[seat]}
      </bdi>
      {scene.table.map((laid, index) => laid.seat === seat && meld(laid, index))}
    </div>
  ));
}

/** Melds that are only to be looked at. */
export function StillMelds({ melds }: { melds: LaidMeld[] }) {
  return (
    <div class="melds" dir="ltr">
      {melds.map(({ faces }) => (
        <span class="meld">
          <Row cards={faces} />
        </span>
      ))}
    </div>
  );
}

type PilesProps = { stock: number; discard: string | null; under?: string | null } & Partial<AtTable>;

/** Without a `table`, they are only to be looked at. */
export function Piles({ stock, discard, under, table, drag = null }: PilesProps) {
  const pile = (name: "stock" | "discards", label: string, top: ComponentChildren) => (
    <button
      type="button"
      class="pile"
      disabled={!table || Boolean(table.scene.summary)}
      aria-keyshortcuts={name === "stock" ? "S" : "T"}
      onClick={() => table?.tapPile(name === "stock" ? name : "discard")}
      {...table?.keyed(name)}
      {...(name === "discards" && dropAt(name, drag))}
    >
      <span class="unseen">{label}</span>
      <span class="top" aria-hidden="true">
        {top}
      </span>
      <span class="name" aria-hidden="true">
        {t(`play.${name}.name`)}
      </span>
    </button>
  );
  return (
    <div id="piles" class="piles" dir="ltr">
      {pile("stock", t("play.stock.label", { n: stock }), [
        <span class={stock ? "card c-back" : "gap"} />,
        <span class="left">{number(stock)}</span>,
      ])}
      {pile("discards", discard ? t("play.discards.label", { card: cardName(discard) }) : t("play.discards.empty"), [
        <span class={under ? `card c-${under} under` : "gap"} />,
        discard && <Card card={discard} />,
      ])}
    </div>
  );
}

/** Scrolls the melds, and says how many lie out of sight. The keyboard reaches every meld without its cues. */
export function Scroller({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const [above, setAbove] = useState(0);
  const [below, setBelow] = useState(0);

  /** For each meld that is cut off, how far to scroll to bring it to the other edge. */
  function hidden(scroller: HTMLElement) {
    const frame = scroller.getBoundingClientRect();
    const boxes = findAll(".meld, .slot", scroller).map((meld) => meld.getBoundingClientRect());
    const drawn = boxes.filter(({ height }) => height);
    return {
      above: drawn.filter(({ top }) => top < frame.top - SLIVER_PX).map(({ bottom }) => frame.bottom - bottom),
      below: drawn.filter(({ bottom }) => bottom > frame.bottom + SLIVER_PX).map(({ top }) => top - frame.top),
    };
  }
  function count() {
    if (!ref.current) return;
    const now = hidden(ref.current);
    setAbove(now.above.length);
    setBelow(now.below.length);
  }
  function scroll(side: "above" | "below") {
    if (!ref.current) return;
    // One that is taller than the frame must not stop the scrolling.
    const step = Math.max(Math.min(...hidden(ref.current)[side]), ref.current.clientHeight / 4);
    ref.current.scrollBy(0, side === "above" ? -step : step);
  }
  useLayoutEffect(count, [children]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(count);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  const cue = (side: "above" | "below", n: number) =>
    n > 0 && (
      <button
        type="button"
        id={side}
        class="scroll-cue"
        tabIndex={-1}
        aria-hidden
        data-keys
        onClick={() => scroll(side)}
      >
        <Icon name="down" />
        {t("play.more_melds", { n })}
      </button>
    );
  return (
    <div class="tabletop">
      <div id="scroller" class="scroller" ref={ref} onScroll={count}>
        {children}
      </div>
      {cue("above", above)}
      {cue("below", below)}
    </div>
  );
}
