// The panel in which the coach speaks. It never covers the hand or the piles, so play can go on.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/text";
import { Lesson, Verdict } from "../../ui/blocks";
import { Row } from "../../ui/cards";
import { Button, Icon } from "../../ui/controls";
import type { Said, Table } from "./table";

export function Coach({ table, said }: { table: Table; said: Said }) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [panel, opener] = [ref.current, document.activeElement as HTMLElement | null];
    return () => void (panel?.contains(document.activeElement) && opener?.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => {
    ref.current?.firstElementChild?.scrollTo(0, 0);
    if (said.unasked) return;
    ref.current?.focus({ preventScroll: true });
    // On a phone held sideways the table is taller than the screen.
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [said]);

  const { blocks = [], refusal, options, doubted, move, question } = said;
  const tone = refusal ? "bad" : said.error || doubted ? "unclear" : (said.tone ?? null);
  const action = (label: string, onClick: () => unknown, look = "", isIdle = false) => (
    <Button key={label} look={look} onClick={onClick} aria-disabled={isIdle}>
      {t(`play.${label}`)}
    </Button>
  );
  const actions = [
    doubted && action("doubt.keep", () => table.changeHand((hand) => hand.clear()), "primary"),
    doubted && action("doubt.throw", () => table.move(doubted, { sure: true })),
    question === "standing" && action("coach.suggest", () => table.coach("suggestion"), "primary"),
    // It keeps its place while the bots play.
    question === "suggestion" && action("coach.play_it", () => move && table.follow(move), "primary", !move),
    question === "suggestion" && action("coach.standing", () => table.coach("standing")),
  ].filter(Boolean);
  return (
    <section
      id="sheet"
      class="sheet"
      ref={ref}
      tabIndex={-1}
      data-tone={tone}
      aria-label={t("play.do.coach")}
      aria-describedby="coach-says"
    >
      <div id="coach-says" tabIndex={0}>
        <Verdict blocks={blocks} tone={tone} data-verdict={refusal && "illegal"} data-reason={refusal}>
          <Lesson link={said.lesson} />
          {options && (
            <div class="ends" dir="ltr">
              {options.map(({ label, faces, move, settled }) => (
                <Button look="end" onClick={() => table.move(move, { settled })}>
                  {label}
                  <Row cards={faces} />
                </Button>
              ))}
            </div>
          )}
        </Verdict>
      </div>
      {actions.length > 0 && <p class="actions">{actions}</p>}
      <Button look="quiet close" icon="wrong" aria-label={t("play.coach.close")} onClick={() => table.say(null)} />
      {table.isOutdated && (
        <p class="since">
          <Icon name="right" />
          {t("play.your_turn_now")}
        </p>
      )}
    </section>
  );
}
