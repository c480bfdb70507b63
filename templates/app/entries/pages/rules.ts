// The rules page works without this. It opens on the reader's own rules, keeps any other choice in the address, and prints.
import "../site";
import { setAddress } from "../../platform/address";
import { fill, find, findAll } from "../../ui/dom";
import { fillContracts } from "../../features/house/contracts";
import { gameOf, inWords, tidy } from "../../domain/house/game";
import { houseStore, isUnreadable, storedRules, tableRules } from "../../domain/house/table-rules";
import { number, t } from "../../platform/text";
import type { Choice } from "../../domain/house/choice";

/** The two views that are no rule set. */
const [ALL, OURS] = ["all", "ours"];

const radios = findAll("[name=rules]") as HTMLInputElement[];
/** The header's links to this very page. */
const ownLinks = (findAll(`a[href*="rules/"]:not(.switch)`) as HTMLAnchorElement[]).filter(
  ({ pathname }) => pathname === location.pathname,
);

/**
 * Writes a table's own figures, rounds and joker answers into the parts that only it sees.
 * @returns Whether a part of the page concerns that table.
 */
function fitTo(choice: Choice): (part: HTMLElement) => boolean {
  const { settings, rounds, mostPlayers, inForce, figures } = gameOf(choice);
  const dealt = Math.min(...rounds.map(({ deal }) => deal));
  const facts: Record<string, number> = { ...figures, rounds: rounds.length, dealt, most_players: mostPlayers };
  for (const part of findAll("[data-says]")) {
    fill(
      part,
      part.dataset.says?.replace(/\{(\w+)\}/g, (_, name) => number(facts[name])),
    );
  }
  for (const part of findAll(".our-rounds")) fillContracts(part, rounds);
  for (const part of findAll(".our-name")) fill(part, inWords(choice));
  for (const part of findAll("[data-cases]")) {
    const options: string[] = JSON.parse(part.dataset.options ?? "");
    const ours = [choice.rules, ...options.map((name) => Number(settings[name]))].join(" ");
    part.hidden = !JSON.parse(part.dataset.cases ?? "").includes(ours);
  }
  return (part) => {
    const { rule } = part.dataset;
    if (!part.matches(".dispute")) return rule !== undefined && inForce.has(rule);
    return (!rule || inForce.has(rule)) && part.querySelector("[data-cases]:not([hidden])") !== null;
  };
}

function show() {
  const own = tidy(tableRules());
  const hasOptions = Object.keys(own.options).length > 0;
  const asked = new URLSearchParams(location.search).get("rules");
  const view = radios.some(({ value }) => value === asked && value !== OURS)
    ? String(asked)
    : hasOptions
      ? OURS
      : own.rules;
  for (const radio of radios) radio.checked = radio.value === view;
  find("#ours").hidden = !hasOptions;
  find(".rules-page").dataset.chosen = view;
  fill(find("#to-house"), t(storedRules() ? "options.change_ours" : "options.set_ours"));
  find("#unreadable").hidden = !isUnreadable();

  const concerns: (part: HTMLElement) => boolean =
    view === OURS ? fitTo(own) : (part) => view === ALL || String(part.dataset.for).split(" ").includes(view);
  for (const part of findAll("[data-for]")) part.classList.toggle("is-other", !concerns(part));
  for (const link of ownLinks) link.search = location.search;
}

for (const radio of radios) {
  radio.addEventListener("change", () => {
    setAddress(radio.value === OURS ? "./" : `./?rules=${radio.value}`);
    show();
  });
}
addEventListener("popstate", show);
houseStore.onChange(show);
show();
// Other rules are hidden than the browser knew of when it scrolled to the anchor. After Back, it knows best.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type !== "back_forward") document.getElementById(location.hash.slice(1))?.scrollIntoView();

find("#print").addEventListener("click", () => print());
