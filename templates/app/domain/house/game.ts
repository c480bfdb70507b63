// The game that a choice of rules makes, and its description. A test holds this against the engine's `variant_for`.
import { same } from "../../platform/storage/store";
import { t } from "../../platform/text";
import { optionFault, spelled, type Choice, type Options, type Value } from "./choice";
import { terms } from "./options";

/** Its `name` is its contract in words. */
export type Round = { code: string; name: string; deal: number };
export type Game = {
  /** The value of every option. */
  settings: Options;
  /** The options that would have no effect here. */
  idle: string[];
  rounds: Round[];
  mostPlayers: number;
  /** The ids of its rules. */
  inForce: Set<string>;
  /**
   * Points for `ace`, `jack`, `queen`, `king` and `joker`; `bonus`; and
   * `longest_escalera`.
   */
  figures: Record<string, number>;
};

/** Whatever in the choice has a fault is passed over, so a half-typed form still has a game. */
export function gameOf(choice: Choice): Game {
  const rules = ruleSetOf(choice);
  const ruleSet = terms().ruleSets[rules];
  const sound = Object.entries(choice.options).filter(([name, value]) => !optionFault(rules, name, value));
  const settings = { ...ruleSet.defaults, ...Object.fromEntries(sound) };
  const isSet = (name: string | null) => name !== null && !same(settings[name], terms().options[name].off);
  const [brought, figures] = [[...ruleSet.brings], { ...ruleSet.figures }];
  let plans = ruleSet.rounds;
  for (const [name, option] of Object.entries(terms().options)) {
    if (!isSet(name) || isSet(option.yieldsTo)) continue;
    const [{ effect }, value] = [option, settings[name]];
    if (effect?.kind === "figures") for (const figure of effect.names) figures[figure] = effect.to ?? Number(value);
    if (effect?.kind === "ending") plans = [...plans.slice(0, plans.length - effect.drops), ...effect.adds];
    if (effect?.kind === "own rounds") plans = (value as string[]).map((code) => terms().contracts[spelled(code)]);
    if (effect?.kind === "least deal")
      plans = plans.map((plan) => ({ ...plan, deal: Math.max(plan.deal, Number(value)) }));
    if (option.brings) brought.push(option.brings);
  }
  brought.push(...plans.flatMap((plan) => plan.brings));
  const replaced = brought.flatMap((rule) => terms().replaces[rule] ?? []);
  const idle = Object.keys(terms().options).filter((name) => {
    const { yieldsTo, needsContract } = terms().options[name];
    const unneeded = needsContract.length > 0 && !plans.some(({ code }) => needsContract.includes(code));
    return ruleSet.lacks.includes(name) || isSet(yieldsTo) || unneeded;
  });
  return {
    settings,
    idle,
    rounds: plans.map(({ code, deal }) => ({ code, deal, name: terms().contractNames[code] })),
    mostPlayers: Math.min(...plans.map((plan) => plan.seats)),
    inForce: new Set([...terms().everywhere, ...brought].filter((rule) => !replaced.includes(rule))),
    figures,
  };
}

/** The same game, with only the options that change it, in the engine's order. A faulty value stays. */
export function tidy(choice: Choice): Choice {
  const rules = ruleSetOf(choice);
  const [{ idle }, { defaults }] = [gameOf(choice), terms().ruleSets[rules]];
  const changing = Object.keys(terms().options).filter(
    (name) => name in choice.options && !idle.includes(name) && !same(choice.options[name], defaults[name]),
  );
  return { rules, options: Object.fromEntries(changing.map((name) => [name, choice.options[name]])) };
}

export function sameGame(one: Choice, other: Choice) {
  return same(tidy(one), tidy(other));
}

/** The id of the start that a choice is, if it is one. */
export function startOf(choice: Choice) {
  return Object.keys(terms().starts).find((name) => sameGame(terms().starts[name], choice));
}

/** The id of the start from which a choice departs least. */
export function nearestStart(choice: Choice) {
  const { settings } = gameOf(choice);
  const distance = (name: string) =>
    Object.entries(gameOf(terms().starts[name]).settings).filter(([option, value]) => !same(value, settings[option]))
      .length;
  const akin = Object.keys(terms().starts).filter((name) => terms().starts[name].rules === ruleSetOf(choice));
  return akin.sort((one, other) => distance(one) - distance(other))[0];
}

/** The choice with one option changed. A list of the very rounds that it would have anyway is no option. */
export function withOption({ rules, options }: Choice, name: string, value: Value): Choice {
  const without = { rules, options: Object.fromEntries(Object.entries(options).filter(([key]) => key !== name)) };
  const isNeedless = same(
    value,
    gameOf(without).rounds.map(({ code }) => code),
  );
  return isNeedless ? without : { rules, options: { ...options, [name]: value } };
}

/** Such as "Carioca" or "The long Chilean game". */
export function nameOf(choice: Choice) {
  return t(`options.name.${startOf(choice) ?? ruleSetOf(choice)}`);
}

/** A few words for each way in which a choice departs from its rule set. */
export function changesOf(choice: Choice): string[] {
  const { rules, options } = tidy(choice);
  return Object.entries(options)
    .filter(([name, value]) => !optionFault(rules, name, value))
    .map(([name, value]) => {
      const n = Array.isArray(value) ? value.length : Number(value);
      return t(`options.${same(value, terms().options[name].off) ? "off" : "on"}.${name}`, { n });
    });
}

/** What is in force, in one line. */
export function inWords(choice: Choice) {
  const [name, changes] = [nameOf(choice), changesOf(choice).join(t("language.comma"))];
  return changes ? t("options.with", { name, changes }) : name;
}

function ruleSetOf({ rules }: Choice) {
  return Object.hasOwn(terms().ruleSets, rules) ? rules : terms().usual;
}
