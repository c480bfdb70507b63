// A choice of rules, as in a request to the engine: checked, and carried in an address.
import { isolate, readNumber, t } from "../../platform/text";
import { terms } from "./options";

/** Text is what could not be read. */
export type Value = number | boolean | string | string[];
export type Options = Record<string, Value>;
export type Choice = { rules: string; options: Options };
export type Fault = { field: string; message: string };

const LONGEST_QUOTE = 40;

/** The usual rule set, with no option. */
export function usualChoice(): Choice {
  return { rules: terms().usual, options: {} };
}

/** Why the engine would refuse a choice, in words, or null if it would not. */
export function faultOf({ rules, options }: Choice): Fault | null {
  if (!Object.hasOwn(terms().ruleSets, rules))
    return { field: "rules", message: t("options.fault.rules", quote(rules)) };
  for (const [field, value] of Object.entries(options)) {
    const message = optionFault(rules, field, value);
    if (message) return { field, message };
  }
  return null;
}

export function optionFault(rules: string, name: string, value: Value): string | null {
  if (!Object.hasOwn(terms().options, name)) return t("options.fault.option", quote(name));
  const { kind, least, most, off } = terms().options[name];
  const facts = { option: labelOf(name), least: Number(least), most: Number(most) };
  const inRange = (n: unknown) => typeof n === "number" && Number.isInteger(n) && facts.least <= n && n <= facts.most;
  if (kind === "rounds") {
    if (!Array.isArray(value) || !inRange(value.length)) return t("options.fault.count", facts);
    const unknown = value.filter(
      (code) => typeof code !== "string" || !Object.hasOwn(terms().contracts, spelled(code)),
    );
    if (unknown.length) return t("options.fault.contract", quote(unknown[0]));
  } else if (typeof least === "boolean") {
    if (typeof value !== "boolean") return t("options.fault.switch", { ...facts, ...quote(value) });
  } else if (!inRange(value)) return t("options.fault.number", facts);
  const refused = terms().ruleSets[rules].lacks.includes(name) && value !== off;
  return refused ? t("options.fault.lacking", { ...facts, rules: t(`cards.rules.${rules}`) }) : null;
}

/** The choice that stored data holds. Throws if it holds none. */
export function checked({ rules, options }: Partial<Choice>): Choice {
  if (typeof rules !== "string" || !options || options.constructor !== Object) throw new Error("No choice of rules");
  const fault = faultOf({ rules, options });
  if (fault) throw new Error(fault.message);
  return { rules, options };
}

/** What an option is called on a form. */
export function labelOf(name: string) {
  return t(`options.${name}`, { n: Number(terms().options[name].most) });
}

/** A contract's code in its usual spelling. */
export function spelled(code: string) {
  return Object.hasOwn(terms().spellings, code) ? terms().spellings[code] : code;
}

/** Whether an address names a rule set or an option. */
export function namesRules(query: URLSearchParams) {
  return [...query.keys()].some((name) => name === "rules" || Object.hasOwn(terms().options, name));
}

/** The choice in an address. What cannot be read is passed on as it is, for `faultOf` or the engine to name. */
export function fromAddress(query: URLSearchParams): Choice {
  const given = [...query].filter(([name]) => Object.hasOwn(terms().options, name));
  return {
    rules: query.get("rules") || terms().usual,
    options: Object.fromEntries(given.map(([name, text]) => [name, readValue(name, text)])),
  };
}

export function readValue(name: string, text: string): Value {
  if (terms().options[name].kind === "rounds")
    return text
      .split(/[\s,،]+/)
      .filter(Boolean)
      .map(spelled);
  return text === "true" || text === "false" ? text === "true" : (readNumber(text) ?? text);
}

/** A query, with no "?" before it. */
export function toAddress({ rules, options }: Choice) {
  const pairs = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return String(new URLSearchParams([["rules", rules], ...pairs])).replaceAll("%2C", ",");
}

function quote(given: unknown) {
  return { got: isolate([...String(given)].slice(0, LONGEST_QUOTE).join("")) };
}
