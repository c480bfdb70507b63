// The button behind which the filters fold away. It offers no mix of them that has no puzzle.
import { useState } from "preact/hooks";
import { skillName } from "../../domain/trainer/crediting";
import { type Bank, type Filters, type Named, isOffered, readFilters } from "../../domain/trainer/filters";
import { number, t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/one-of";
import type { Trainer } from "./trainer";

const SELECTS = { theme: "themes.name", level: "themes.level", rules: "options.short", kind: "themes.kind" };

function labelOf(name: keyof Filters, value: unknown) {
  if (name === "fresh") return t("trainer.filter.fresh");
  return name === "rule" ? skillName(String(value)) : t(`${SELECTS[name]}.${value}`);
}

export function filterLabels(filters: Filters) {
  return Object.entries(filters).flatMap(([name, value]) =>
    value && name !== "fresh" ? labelOf(name as Named, value) : [],
  );
}

export function FilterButton({ trainer }: { trainer: Trainer }) {
  const [draft, setDraft] = useState<Filters>();
  const [bank, setBank] = useState<Bank | null>(null);
  const { filters, setup } = trainer;
  const count = Object.keys(filters).length;

  function open() {
    setDraft(filters);
    trainer.bank().then(setBank);
  }

  function apply(chosen: Filters) {
    setDraft(undefined);
    trainer.filter(chosen);
  }

  const changed = (name: keyof Filters, value: unknown) => readFilters({ ...draft, [name]: value }, setup.menu);
  // Until the list of puzzles has come, a filter can only be taken off.
  const leadsNowhere = (name: keyof Filters, value: unknown) => !bank || !isOffered(changed(name, value), bank);
  const tick = (name: "rule" | "fresh", value: unknown) => (
    <label class="option">
      <input
        type="checkbox"
        name={name}
        checked={Boolean(draft?.[name])}
        disabled={!draft?.[name] && leadsNowhere(name, value)}
        onChange={() => setDraft(changed(name, !draft?.[name] && value))}
      />
      {labelOf(name, value)}
    </label>
  );

  return (
    <>
      <Button id="filter" icon="filter" aria-haspopup="dialog" onClick={open}>
        <span class="name">{t("trainer.filter.title")}</span>
        {count > 0 && <span class="count">{number(count)}</span>}
      </Button>
      {draft && (
        <Dialog class="filters" aria-labelledby="filters-title" onClose={() => setDraft(undefined)}>
          <h2 id="filters-title">{t("trainer.filter.title")}</h2>
          {(Object.keys(SELECTS) as Named[]).map((name) => (
            <label key={name}>
              {t(`trainer.filter.${name}`)}
              <Select
                name={name}
                values={["", ...setup.menu[name]]}
                chosen={draft[name] ?? ""}
                labelOf={(value) => (value ? labelOf(name, value) : t(`trainer.any.${name}`))}
                isOff={(value) => value !== "" && leadsNowhere(name, value)}
                onPick={(value) => setDraft(changed(name, value))}
              />
            </label>
          ))}
          {filters.rule && tick("rule", filters.rule)}
          {tick("fresh", true)}
          <p class="actions">
            <Button look="primary" disabled={Boolean(bank && !isOffered(draft, bank))} onClick={() => apply(draft)}>
              {t("trainer.filter.apply")}
            </Button>
            {count > 0 && <Button onClick={() => apply({})}>{t("trainer.filter.clear")}</Button>}
            <Button look="quiet" onClick={() => setDraft(undefined)}>
              {t("trainer.filter.close")}
            </Button>
          </p>
        </Dialog>
      )}
    </>
  );
}
