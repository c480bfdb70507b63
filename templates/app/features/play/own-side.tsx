// The learner's side of the table: the hand, the tray where a contract is put together, the prompt and the tools.
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName } from "../../domain/cards";
import { t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Card } from "../../ui/cards";
import { Button, Icon } from "../../ui/controls";
import { type AtTable, Gaps } from "./board";
import { dropAt } from "./dragging";
import type { Table } from "./table";

const MOST_BESIDE_A_NAME = 6;

/** Each with its key and its icon. */
export const TOOLS = {
  lay_down: ["L", "lay-down"],
  discard: ["D", "discard"],
  move: ["M", "move"],
  sort: ["O", "sort"],
  undo: ["U", "undo"],
  coach: ["C", "hint"],
};
export type Tool = keyof typeof TOOLS;

/** Cards in the tray keep their places here, so that nothing shifts under the learner's finger. */
export function HeldCards({ table, drag }: AtTable) {
  const { hand } = table;
  const { length } = hand.cards;
  const underlines = hand.order ? [] : table.scene.groups.flatMap((size) => [...Array(size - 1).fill("on"), "end"]);
  const side = (place: number) => (drag && place > hand.placeOf(drag.key) ? "after" : "before");

  /** Arrow keys, Home and End move along the hand. With Shift they carry the card. */
  function onKey(event: KeyboardEvent, at: number) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: length - 1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) table.redraw(`#hand [data-key="${hand.cards.at(to % length)?.key}"]`);
    else if (hand.cards[to]) table.shift(hand.cards[at].key, hand.cards[to].key);
  }

  return (
    <div id="hand" class="hand" dir="ltr" role="group" aria-label={t("play.hand")} data-keys>
      {hand.cards.map(({ key, card, mark }, place) => (
        <Card
          key={key}
          card={{ card, mark }}
          button={{
            ...table.keyed(key),
            style: { "--turn": String(place - (length - 1) / 2) },
            "data-card": card,
            "data-focus": !place || undefined,
            "data-group": underlines[place],
            "data-in-tray": hand.isInTray(key) || undefined,
            "data-lifted": drag?.key === key || undefined,
            "data-landing": drag?.over === key && drag.key !== key ? side(place) : undefined,
            "aria-label": mark ? t("play.drawn", { card: cardName(card) }) : cardName(card),
            "aria-pressed": hand.isInTray(key) || hand.isChosen(key),
            onClick: () => table.changeHand(() => hand.tap(key)),
            onKeyDown: (event) => onKey(event, place),
          }}
        />
      ))}
    </div>
  );
}

export function Tray({ table, drag }: AtTable) {
  const { hand } = table;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.closest(".scroller")?.scrollTo(0, ref.current.offsetTop), []);
  const takeBack = (key: string) => ({
    "aria-label": t("play.tray.take_back", { card: cardName(hand.nameOf(key)) }),
    onClick: (event: Event) => (event.stopPropagation(), table.changeHand(() => hand.tap(key))),
  });
  return (
    <div id="tray" class="tray" role="group" aria-label={t("play.tray.name")} ref={ref} dir="auto">
      {hand.tray?.map((keys, index) => {
        const slot = hand.slots[index];
        return (
          <div
            class={Math.max(slot.size, keys.length) > MOST_BESIDE_A_NAME ? "slot is-long" : "slot"}
            onClick={() => table.changeHand(() => (hand.filling = index))}
            {...dropAt(`slot-${index}`, drag)}
          >
            <button type="button" class="slot-name" aria-pressed={index === hand.filling}>
              {index === hand.filling && <Icon name="next" />}
              {t("play.tray.slot", { name: slot.name, have: keys.length, size: slot.size })}
            </button>
            <div class="slot-cards" dir="ltr">
              {keys.map((key) => (
                <Card key={key} card={hand.nameOf(key)} button={takeBack(key)} />
              ))}
              <Gaps slot={slot} have={keys.length} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

export function Prompt({ table }: { table: Table }) {
  const { scene, hand, guide } = table;
  const urgent = table.nudge || (hand.moving && t("play.moving.prompt"));
  const tip = !urgent && !hand.building && scene.tip;
  const plain = hand.building && !guide ? [t("play.tray.prompt")] : (guide?.say ?? scene.prompt);
  return (
    <p id="prompt" class="prompt">
      {urgent || tip ? (
        <b>{tip ? <Sentence text={tip} /> : urgent}</b>
      ) : (
        <span>
          <Sentence text={plain} />
        </span>
      )}
      {tip && (
        <Button look="on-felt" onClick={() => table.coach("suggestion")}>
          {t("play.show_me")}
        </Button>
      )}
      {hand.building && (
        <Button look="on-felt" onClick={() => table.backOut()} {...table.keyed("cancel")}>
          {t("play.tray.cancel")}
        </Button>
      )}
    </p>
  );
}

/** Every tool can always be tried. The one that fits what is chosen stands out. */
export function Tools({ table, without = [] }: { table: Table; without?: Tool[] }) {
  const { building, chosen, moving, trayIsFull } = table.hand;
  const playing = table.scene.status === "play" && !moving;
  const uses: Record<Tool, [use: () => unknown, isLit?: boolean]> = {
    lay_down: [() => table.layDown(), playing && (building ? trayIsFull : chosen.length > 1)],
    discard: [() => table.discard(), playing && chosen.length === 1],
    move: [() => table.toggleMoving(), moving],
    sort: [() => table.request("sort")],
    undo: [() => table.act("undo")],
    coach: [() => table.coach()],
  };
  const offered = (Object.keys(TOOLS) as Tool[]).filter((name) => !without.includes(name));
  return (
    <div class="tools">
      {offered.map((name) => (
        <Button
          id={name}
          look={uses[name][1] ? "gold" : name === "undo" && !table.scene.can_undo ? "on-felt is-idle" : "on-felt"}
          icon={TOOLS[name][1]}
          aria-keyshortcuts={TOOLS[name][0]}
          aria-pressed={name === "move" ? moving : undefined}
          onClick={uses[name][0]}
          {...table.keyed(name)}
        >
          {t(`play.do.${name}`)}
        </Button>
      ))}
    </div>
  );
}
