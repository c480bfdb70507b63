// Pictures of contracts, in the markup of tables.html.
import { el, fill, find } from "../../ui/dom";
import { number } from "../../platform/text";
import { terms } from "../../domain/house/options";
import type { Round } from "../../domain/house/game";

/** Melds that make each contract. */
const examples: Record<string, string[]> = JSON.parse(find("[data-contract-examples]").dataset.contractExamples ?? "");

/** A contract's name, and melds that make it. The name says the same, so a screen reader is spared the cards. */
export function drawContract(code: string) {
  const fan = (meld: string) =>
    el(
      "span",
      { class: "fan" },
      meld.split(" ").map((card) => el("span", { class: `card c-${card}` })),
    );
  return [
    el("span", { class: "contract-name" }, terms().contractNames[code]),
    el("span", { class: "fans", dir: "ltr", "aria-hidden": "true" }, examples[code].map(fan)),
  ];
}

/** @param place From 0. */
export function roundNumber(place: number) {
  return el("span", { class: "round-number" }, number(place + 1));
}

/** @param within It holds the macro `empty_contracts`. */
export function fillContracts(within: ParentNode, rounds: Round[]) {
  const rows = rounds.map(({ code, deal }, place) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, roundNumber(place)),
      el("td", {}, drawContract(code)),
      el("td", {}, number(deal)),
    ),
  );
  fill(find(".contracts tbody", within), rows);
}
