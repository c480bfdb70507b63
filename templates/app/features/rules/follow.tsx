// Keeps a page that the build wrote for every game to the game that is chosen. It stores nothing.
import { type Choice, faultOf, toAddress } from "../../domain/house/choice";
import { tidy } from "../../domain/house/game";
import { houseStore } from "../../domain/house/table-rules";
import { home, setAddress } from "../../platform/address";
import { find, findAll } from "../../ui/dom";
import { view } from "../../ui/view";
import { RulesChip } from "../house/chip";
import { rulesOfPage } from "../house/link";

/** Writes a table's own figures into the page, and gives back whether a part concerns that table. */
export type FitTo = (choice: Choice) => (part: HTMLElement) => boolean;

/** The two views that are no rule set. */
const [ALL, OURS] = ["all", "ours"];

export function followRules(fitTo: FitTo) {
  const showsAll = new URLSearchParams(location.search).get("rules") === ALL;
  const given = showsAll ? null : rulesOfPage();
  let picked: Choice | undefined;
  const choice = () => picked ?? given?.();

  function pick(wanted: Choice) {
    picked = wanted;
    if (!faultOf(tidy(wanted))) setAddress(`?${toAddress(tidy(wanted))}${location.hash}`);
    show();
  }

  const drawChip = view(find("#choice"), () => {
    const now = choice();
    return now && <RulesChip choice={now} onChange={pick} />;
  });

  function show() {
    const now = choice();
    const game = now && tidy(now);
    const isOurs = game && Object.keys(game.options).length > 0;
    const concerns = isOurs
      ? fitTo(game)
      : (part: HTMLElement) => !game || String(part.dataset.for).split(" ").includes(game.rules);
    find(".by-rules").dataset.chosen = isOurs ? OURS : (game?.rules ?? ALL);
    for (const part of findAll("[data-for]")) part.classList.toggle("is-other", !concerns(part));
    carryQuery(["rules/", "jokers/", ...(showsAll ? [] : ["test/"])]);
    drawChip();
  }

  houseStore.onChange(show);
  // Back may come to an anchor whose address was written under other rules.
  addEventListener("popstate", () => picked && pick(picked));
  show();
}

/** Links to these pages keep the rules that this page's address names. */
function carryQuery(pages: string[]) {
  const paths = pages.map((page) => new URL(page, home()).pathname);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a:not([href^='#'], [data-own-query])"))
    if (paths.includes(link.pathname)) link.search = location.search;
}
