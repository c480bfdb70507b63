// The rules page for a table with house options: its own figures and rounds, and the rules in force there.
import { render } from "preact";
import { gameOf, inWords } from "../../domain/house/game";
import { number } from "../../platform/text";
import { fill, findAll } from "../../ui/dom";
import { ContractTable, type Examples } from "../house/contract-table";
import type { FitTo } from "./follow";

export const fitRules =
  (examples: Examples): FitTo =>
  (choice) => {
    const { rounds, mostPlayers, inForce, figures } = gameOf(choice);
    const dealt = Math.min(...rounds.map(({ deal }) => deal));
    const facts: Record<string, number> = { ...figures, rounds: rounds.length, dealt, most_players: mostPlayers };
    const filled = (text = "") => text.replace(/\{(\w+)\}/g, (_, name: string) => number(facts[name]));
    for (const part of findAll("[data-says]")) fill(part, filled(part.dataset.says));
    for (const part of findAll(".our-rounds")) render(<ContractTable rounds={rounds} examples={examples} />, part);
    for (const part of findAll(".our-name")) fill(part, inWords(choice));
    return ({ dataset: { rule } }) => rule !== undefined && inForce.has(rule);
  };
