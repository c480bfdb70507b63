// What the learner wants to practise, and which mixes of that have a puzzle.
import type { Written } from "./puzzle";

/** A filter that is missing is open. `rules` is a rule set, and `fresh` leaves out the written puzzles. */
export type Filters = { theme?: string; level?: number; rules?: string; kind?: string; rule?: string; fresh?: boolean };
export type Named = Exclude<keyof Filters, "fresh">;
/** The values of each filter. */
export type Menu = Record<Named, (string | number)[]>;

/** What one of the generator's recipes can make. Unless it is `unasked`, it serves only a filter for one of its rules. */
export type Stock = Menu & { unasked: boolean };
export type Bank = { puzzles: Written[]; stock: Stock[] };

/** The file holds them in the order that packs best. */
export function inPlayingOrder({ puzzles, stock }: { puzzles: (Written & { place: number })[]; stock: Stock[] }): Bank {
  return { puzzles: [...puzzles].sort((one, other) => one.place - other.place), stock };
}

const NAMED: Named[] = ["theme", "level", "rules", "kind", "rule"];
export const FILTER_NAMES = [...NAMED, "fresh"];

/** From an address or the tab's memory. What is not on the menu leaves its filter open. */
export function readFilters(given: Record<string, unknown>, menu: Menu): Filters {
  const named = NAMED.map((name) => [name, menu[name].find((value) => String(value) === String(given[name]))]);
  const fresh = ["fresh", "fresh" in given && given.fresh !== false];
  return Object.fromEntries([...named, fresh].filter(([, value]) => value));
}

export function queryOf(filters: Filters) {
  const set = Object.entries(filters).filter(([, value]) => value);
  return String(new URLSearchParams(set.map(([name, value]) => [name, String(value)])));
}

export function matches({ theme, level, ruleSets, question }: Written, filters: Filters) {
  const kind = [String(question.position.kind)];
  return has({ theme: [theme], level: [level], rules: ruleSets, kind, rule: [question.rules[0]] }, filters);
}

export function isOffered(filters: Filters, { puzzles, stock }: Bank) {
  return (
    stock.some((row) => (filters.rule || row.unasked) && has(row, filters)) ||
    (!filters.fresh && puzzles.some((puzzle) => matches(puzzle, filters)))
  );
}

const has = (values: Menu, filters: Filters) =>
  NAMED.every((name) => !filters[name] || values[name].includes(filters[name]));
