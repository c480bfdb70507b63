// The list of rounds, with buttons that add, move and remove one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { terms } from "../../domain/house/options";
import { t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { Contract, type Examples, RoundNumber } from "./contract-table";

type Props = { option: string; codes: string[]; examples: Examples; onChange: (codes: string[]) => void };
/** The button that should have the focus after a change, and where on the screen the tapped one was. */
type News = { text: string; key?: string; top?: number };

export function Rounds({ option, codes, examples, onChange }: Props) {
  const [least, most] = [terms().options[option].least, terms().options[option].most].map(Number);
  const root = useRef<HTMLDivElement>(null);
  const [news, tell] = useState<News | null>(null);
  // The button is scrolled back under the finger, so that the next tap does the same again.
  useLayoutEffect(() => {
    const key = news?.key && root.current?.querySelector<HTMLElement>(news.key);
    if (!key) return;
    if (news.top !== undefined) scrollBy(0, key.getBoundingClientRect().top - news.top);
    key.focus({ preventScroll: true });
  }, [news]);

  const keyAt = (action: string, place: number) => `li:nth-child(${place + 1}) [data-do=${action}]`;
  const topOf = (key: string) => root.current?.querySelector(key)?.getBoundingClientRect().top;
  const change = (changed: string[], said: News) => (onChange(changed), tell(said));

  function move(action: string, from: number, to: number) {
    const moved = codes.map((code, at) => (at === from ? codes[to] : at === to ? codes[from] : code));
    change(moved, {
      text: t("house.say.moved", { n: to + 1 }),
      key: keyAt(action, to),
      top: topOf(keyAt(action, from)),
    });
  }
  function remove(place: number) {
    if (codes.length <= least) return tell({ text: t("house.say.fewest") });
    const key = keyAt("remove", Math.min(place, codes.length - 2));
    change(
      codes.filter((_, at) => at !== place),
      { text: t("house.say.removed", { n: place + 1 }), key },
    );
  }
  function add(code: string) {
    if (codes.length >= most) return tell({ text: t("house.say.most", { n: most }) });
    const key = `[data-add=${code}]`;
    change([...codes, code], { text: t("house.say.added", { n: codes.length + 1 }), key, top: topOf(key) });
  }
  /** One that can do nothing keeps its place in the tab order, so that the focus is never lost. */
  function button(action: "up" | "down" | "remove", place: number) {
    const to = place + (action === "up" ? -1 : 1);
    const isStuck = action === "remove" ? codes.length <= least : !codes[to];
    return (
      <Button
        data-do={action}
        icon={action === "remove" ? "clear" : "down"}
        aria-disabled={isStuck}
        aria-label={t(`house.say.${action}`, { n: place + 1, name: terms().contractNames[codes[place]] })}
        onClick={() => (action === "remove" ? remove(place) : isStuck || move(action, place, to))}
      />
    );
  }
  // The news floats over the list, so it goes as soon as the reader moves on.
  const hush = () => tell(null);
  const leave = ({ relatedTarget }: FocusEvent) => root.current?.contains(relatedTarget as Node) || hush();
  return (
    <div class="rounds-editor" id="rounds" ref={root} onFocusOut={leave} onPointerCancel={hush} onWheel={hush}>
      <ol>
        {codes.map((code, place) => (
          <li data-code={code}>
            <RoundNumber place={place} />
            <Contract code={code} examples={examples} />
            <span class="keys">
              {button("up", place)}
              {button("down", place)}
              {button("remove", place)}
            </span>
          </li>
        ))}
      </ol>
      <details class="fold">
        <summary>{t("house.add")}</summary>
        <div class="palette">
          {Object.keys(terms().contracts).map((code) => (
            <button type="button" data-add={code} onClick={() => add(code)}>
              <Icon name="new" />
              <Contract code={code} examples={examples} />
            </button>
          ))}
        </div>
      </details>
      <p class="news" role="status">
        <span>{news?.text}</span>
      </p>
    </div>
  );
}
