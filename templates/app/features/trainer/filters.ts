// What the learner wants to practise. The tab keeps it, since the address belongs to the puzzle.
import { button, find, icon } from "../../ui/dom";
import { recall, remember } from "../../platform/storage/tab-memory";
import { t } from "../../platform/text";

/** A filter that is missing is open. */
export type Filters = {
  theme?: string;
  level?: number;
  /** A rule set. */
  rules?: string;
  kind?: string;
  /** One rule. Only a link sets it. */
  rule?: string;
  /** No written puzzles. */
  fresh?: boolean;
};

const KEY = "loba.trainer.filters";

export class FilterForm {
  knownRules: string[];
  onChange: () => void;

  #form = find("#filters");
  #selects = [...this.#form.querySelectorAll("select")];
  #fresh = find("[name=fresh]", this.#form) as HTMLInputElement;
  #rule: string | undefined;

  constructor(knownRules: string[], onChange: () => void) {
    this.knownRules = knownRules;
    this.onChange = onChange;
    this.write(recall(KEY) ?? {});
    this.#form.addEventListener("change", ({ target }) => {
      const newTheme = target === this.#selects[0];
      this.change({ ...this.read(), ...(newTheme && { rule: undefined }) });
    });
  }

  read(): Filters {
    const { level, ...named } = Object.fromEntries(this.#selects.map(({ name, value }) => [name, value || undefined]));
    return { ...named, level: Number(level) || undefined, rule: this.#rule, fresh: this.#fresh.checked };
  }

  /** The filters that are set, as the query that `follow` reads. */
  query() {
    const set = Object.entries(this.read()).filter(([, value]) => value);
    return String(new URLSearchParams(set.map(([name, value]) => [name, String(value)])));
  }

  /** @param filters What is not on offer leaves its filter open. */
  write(filters: Record<string, unknown>) {
    for (const select of this.#selects) {
      select.value = String(filters[select.name]);
      if (select.selectedIndex < 0) select.value = "";
    }
    this.#rule = this.knownRules.find((rule) => rule === filters.rule);
    this.#fresh.checked = Boolean(filters.fresh);
    remember(KEY, this.read());
  }

  /** Takes the filters from an address that has any. */
  follow(query: URLSearchParams) {
    const names = [...this.#selects.map(({ name }) => name), "rule", "fresh"];
    if (names.some((name) => query.has(name))) this.write({ ...Object.fromEntries(query), fresh: query.has("fresh") });
  }

  change(filters: Filters) {
    this.write(filters);
    this.onChange();
  }

  /** A button for each filter that is set, which takes it off. On a phone the form itself is out of sight. */
  drawChips() {
    const labels = this.#selects
      .filter(({ value }) => value)
      .map((select) => [select.name, select.selectedOptions[0].text]);
    if (this.#rule) labels.push(["rule", t(`rule.${this.#rule}`)]);
    return labels.map(([name, label]) => {
      const remove = () => {
        find("#title").focus();
        this.change({ ...this.read(), [name]: undefined });
      };
      const chip = button([label, icon("wrong")], remove, "filter-chip");
      chip.setAttribute("aria-label", t("trainer.remove_filter", { name: label }));
      return chip;
    });
  }
}
