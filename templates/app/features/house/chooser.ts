// Fills and reads house/chooser.html: the rules for one question or one game. It never changes the stored rules.
import { button, el, fill, find } from "../../ui/dom";
import { same } from "../../platform/storage/store";
import { number, t } from "../../platform/text";
import { faultOf, labelOf, readValue, type Choice } from "../../domain/house/choice";
import { gameOf, inWords, sameGame, tidy } from "../../domain/house/game";
import { houseStore, isUnreadable, storedRules, tableRules } from "../../domain/house/table-rules";
import { terms } from "../../domain/house/options";

export type Control = HTMLInputElement | HTMLSelectElement;

/** Every change by the reader sends an `input` event up to the form around it. */
export class RulesChooser {
  element: HTMLElement;

  /** Its options outlast a change of rule set, even to one in which they have no effect. */
  #wanted = tableRules();
  /** The lists of rounds on offer, as in an address. */
  #lists: Set<string> = new Set();
  #controls = Object.keys(terms().options).map(control);

  constructor(within: ParentNode) {
    this.element = find(".rules-form", within);
    const labels = this.#controls.map((each) => {
      const parts = each.type === "checkbox" ? [each, labelOf(each.name)] : [labelOf(each.name), each];
      return el("label", { class: "option" }, parts);
    });
    fill(find(".options", this.element), labels);
    // This runs before the listeners of the form around it, which then read the new values.
    this.element.addEventListener("input", ({ target }) => this.#take(target as Control));
    houseStore.onChange(() => this.#showWhatApplies());
    this.write(this.#wanted);
  }

  /** The rule set, and the options that change it. A number that cannot be read stays text. */
  read(): Choice {
    return tidy(this.#wanted);
  }

  write({ rules, options }: Choice) {
    this.#wanted = { rules: tidy({ rules, options }).rules, options: { ...options } };
    for (const choice of [...Object.values(terms().starts), tableRules(), this.#wanted]) {
      for (const value of Object.values(choice.options)) if (Array.isArray(value)) this.#lists.add(String(value));
    }
    this.#showValues();
    this.#showWhatApplies();
  }

  /** What the engine would refuse, if anything, with the control at fault brought out of its fold. */
  fault(): { message: string; control: HTMLElement } | null {
    const fault = faultOf(this.read());
    if (!fault) return null;
    find("details", this.element).setAttribute("open", "");
    return { message: fault.message, control: find(`[name=${fault.field}]`, this.element) };
  }

  #take(target: Control) {
    const { name, value } = target;
    if (name === "rules") {
      this.#wanted.rules = value;
      this.#showValues();
    } else if (this.#controls.includes(target)) {
      const { kind, least, most } = terms().options[name];
      const given = kind === "switch" ? ("checked" in target && target.checked ? most : least) : readValue(name, value);
      if (same(given, terms().ruleSets[this.#wanted.rules].defaults[name])) delete this.#wanted.options[name];
      else this.#wanted.options[name] = given;
    }
    this.#showWhatApplies();
  }

  #showValues() {
    const { rules, options } = this.#wanted;
    (find(`[name=rules][value=${rules}]`, this.element) as HTMLInputElement).checked = true;
    for (const each of this.#controls) {
      const value = options[each.name] ?? terms().ruleSets[rules].defaults[each.name];
      if (each instanceof HTMLSelectElement) fill(each, [...new Set(["", ...this.#lists])].map(listOption));
      if ("checked" in each && each.type === "checkbox") each.checked = value === terms().options[each.name].most;
      else each.value = typeof value === "number" ? number(value) : String(value);
    }
  }

  #showWhatApplies() {
    const choice = this.read();
    const { idle } = gameOf(choice);
    for (const each of this.#controls) {
      each.disabled = idle.includes(each.name);
      each.closest("label")?.toggleAttribute("hidden", each.disabled);
    }
    const changed = Object.keys(choice.options).length;
    fill(find("summary span", this.element), changed > 0 && ` (${number(changed)})`);
    const lacking = idle.filter((name) => name in this.#wanted.options);
    find(".lacking", this.element).hidden = !lacking.length;
    fill(find(".lacking span", this.element), lacking.map(labelOf).join(t("language.comma")));
    this.#showInForce(choice);
  }

  #showInForce(choice: Choice) {
    const stored = storedRules();
    const isOurs = stored !== null && sameGame(stored, choice);
    const lead = t(isOurs ? "options.ours" : "options.in_force");
    fill(find(".in-force span", this.element), el("b", {}, lead), " ", inWords(choice));
    fill(find(".in-force a", this.element), t(stored ? "options.change_ours" : "options.set_ours"));
    fill(find(".back", this.element), stored && !isOurs && this.#shortcut(t("options.use_ours"), stored));
    const starts = Object.entries(terms().starts).filter(([name]) => !Object.hasOwn(terms().ruleSets, name));
    fill(
      find(".shortcuts-to-rules", this.element),
      starts.map(([name, start]) => this.#shortcut(t(`options.name.${name}`), start)),
      this.#shortcut(t("options.none"), { rules: choice.rules, options: {} }),
    );
    find(".unreadable", this.element).hidden = !isUnreadable();
  }

  #shortcut(label: string, choice: Choice) {
    const take = () => {
      this.write(choice);
      find("summary", this.element).focus({ preventScroll: true });
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return button(label, take);
  }
}

function control(name: string): Control {
  const { kind } = terms().options[name];
  if (kind === "rounds") return el("select", { name });
  if (kind === "switch") return el("input", { name, type: "checkbox" });
  return el("input", { name, inputmode: "numeric", size: 4, autocomplete: "off" });
}

function listOption(list: string) {
  const codes = list.split(",");
  const last =
    Object.hasOwn(terms().contractNames, codes[codes.length - 1]) && terms().contractNames[codes[codes.length - 1]];
  return el(
    "option",
    { value: list },
    last ? t("options.list", { n: codes.length, last }) : list || t("options.own_list"),
  );
}
