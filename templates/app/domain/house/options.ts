// What the engine declares of rule sets and house options. builder/loba_site/exports/house_terms.py exports it, and
// base.html loads it, with the messages `options.*`, on every page whose script imports this module.
import type { Choice, Value } from "./choice";

export type Plan = { code: string; deal: number; seats: number; brings: string[] };
/** What an option does to the rounds and the figures. A `to` of null stands for the option's own value. */
export type Effect =
  | { kind: "figures"; names: string[]; to: number | null }
  | { kind: "ending"; drops: number; adds: Plan[] }
  | { kind: "own rounds" }
  | { kind: "least deal" };
export type Option = {
  kind: "switch" | "number" | "rounds";
  /** For a list, its length. A switch is either this or `most`. */
  least: number | boolean;
  most: number | boolean;
  /** The value that changes nothing. */
  off: Value;
  /** A rule. */
  brings: string | null;
  /** It has no effect unless a round asks for one of these. */
  needsContract: string[];
  /** It has no effect while that option is set. */
  yieldsTo: string | null;
  effect: Effect | null;
};
export type RuleSet = {
  defaults: Record<string, Value>;
  /** The options that it refuses. */
  lacks: string[];
  /** Before any option, even its own. */
  rounds: Plan[];
  brings: string[];
  figures: Record<string, number>;
};
export type Terms = {
  /** The rule set that is meant when none is named. */
  usual: string;
  ruleSets: Record<string, RuleSet>;
  starts: Record<string, Choice>;
  /** In the order in which they are applied. */
  options: Record<string, Option>;
  contracts: Record<string, Plan>;
  contractNames: Record<string, string>;
  /** Other ways to write a contract's code. */
  spellings: Record<string, string>;
  /** The rules that nothing has to bring. */
  everywhere: string[];
  replaces: Record<string, string[]>;
};

declare const lobaHouse: Terms;

export const terms = () => lobaHouse;
