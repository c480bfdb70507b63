// Reads and fills rules-form.html. Which options a rule set has, and their defaults, come from the engine.
import { find, findAll } from "./dom.js";
import { number, readNumber } from "./text.js";

/** @typedef {Record<string, number | boolean | string>} Options */
/** @typedef {{rules: string, options: Options}} Choice */
/** @typedef {{rules: Record<string, {rounds: number, options: Options}>, ranges: Record<string, number[]>}} Presets */

export class RulesForm {
  /** @param {ParentNode} within */
  constructor(within) {
    this.element = find(".rules-form", within);
    /** @type {Presets} */
    this.presets = JSON.parse(this.element.dataset.presets ?? "");
    this.radios = /** @type {HTMLInputElement[]} */ (findAll("[name=rules]", this.element));
    this.inputs = /** @type {HTMLInputElement[]} */ (findAll("details input", this.element));
    // This runs before the listeners of the form around it, which then read the new defaults.
    this.element.addEventListener("input", ({ target }) => {
      if (this.radios.some((radio) => radio === target)) this.write({ rules: this.rules, options: {} });
      else this.showWhatApplies();
    });
    this.write({ rules: this.rules, options: {} });
  }

  get rules() {
    return (this.radios.find((radio) => radio.checked) ?? this.radios[0]).value;
  }

  get preset() {
    return this.presets.rules[this.rules];
  }

  /**
   * The rule set, and the options that differ from it. A number that cannot be read stays text, for the
   * engine to refuse.
   * @returns {Choice}
   */
  read() {
    /** @type {Options} */
    const options = {};
    for (const input of this.inputs.filter((input) => !input.disabled)) {
      const usual = this.preset.options[input.name];
      const ticked = typeof usual === "number" ? Number(input.checked) : input.checked;
      const value = input.type === "checkbox" ? ticked : (readNumber(input.value) ?? input.value);
      if (value !== usual) options[input.name] = value;
    }
    return { rules: this.rules, options };
  }

  /** @param {Choice} choice */
  write({ rules, options }) {
    for (const radio of this.radios) if (radio.value === rules) radio.checked = true;
    for (const input of this.inputs) {
      const value = options[input.name] ?? this.preset.options[input.name];
      if (input.type === "checkbox") input.checked = Boolean(value);
      else input.value = typeof value === "number" ? number(value) : String(value);
    }
    if (Object.keys(options).length) find("details", this.element).setAttribute("open", "");
    this.showWhatApplies();
  }

  showWhatApplies() {
    const real = this.inputs.some((input) => input.name === "escalera_real" && input.checked);
    for (const input of this.inputs) {
      input.disabled = !(input.name in this.preset.options) || (input.name === "real_jokers" && !real);
      input.closest("label")?.toggleAttribute("hidden", input.disabled);
    }
  }
}
