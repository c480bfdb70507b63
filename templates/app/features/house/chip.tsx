// The chip that says which rules are in force. On a tool that has rules of its own, it opens to change them.
import { useEffect, useRef, useState } from "preact/hooks";
import { type Choice, faultOf, labelOf, readValue, toAddress, type Value } from "../../domain/house/choice";
import { changesOf, gameOf, inWords, nameOf, sameGame, startOf, tidy } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { houseStore, isUnreadable, storedRules, tableRules } from "../../domain/house/table-rules";
import { home } from "../../platform/address";
import { same } from "../../platform/storage/store";
import { number, t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { Segments } from "../../ui/one-of";

type Choosing = { choice: Choice; onChange: (choice: Choice) => void };

/**
 * Without `onChange` it is a link to the house rules. It never changes the stored rules.
 * Keep the choice as `onChange` gives it, so that options outlast a change of rule set, and use `tidy(choice)`.
 */
export function RulesChip({ choice, onChange }: { choice: Choice } & Partial<Choosing>) {
  const [, redraw] = useState({});
  useEffect(() => houseStore.onChange(() => redraw({})), []);
  const stored = storedRules();
  const isOurs = stored !== null && sameGame(stored, choice);
  const fault = faultOf(tidy(choice));
  const changes = startOf(choice) ? 0 : changesOf(choice).length;
  const face = (
    <>
      <Icon name={isOurs ? "house-rules" : "rules"} />
      <span>
        {t(isOurs ? "options.ours" : "options.in_force")}{" "}
        <b>{changes ? t("options.changed", { name: nameOf(choice), n: changes }) : nameOf(choice)}</b>
      </span>
      <Icon name={onChange ? "down" : "next"} />
    </>
  );
  const isOwn = sameGame(tableRules(), choice);
  return (
    <div class="rules-chip" data-rules={tidy(choice).rules}>
      {onChange ? (
        <details ref={(fold) => void (fold && fault && (fold.open = true))}>
          <summary class="face">{face}</summary>
          <Chooser choice={choice} onChange={onChange} />
        </details>
      ) : (
        <a class="face" href={`${home()}house-rules/${isOwn ? "" : `?${toAddress(tidy(choice))}`}`}>
          {face}
        </a>
      )}
      {isUnreadable() && <p class="fault unreadable">{t("options.unreadable")}</p>}
    </div>
  );
}

function Chooser({ choice, onChange }: Choosing) {
  const { rules, options } = tidy(choice);
  const { idle } = gameOf(choice);
  const [stored, fault] = [storedRules(), faultOf(tidy(choice))];
  const lacking = idle.filter((name) => name in choice.options);
  const starts = Object.entries(terms().starts).filter(([name]) => !Object.hasOwn(terms().ruleSets, name));
  const changed = Object.keys(options).length;
  const set = (name: string, value: Value) => {
    const wanted = { ...choice.options, [name]: value };
    if (same(value, terms().ruleSets[rules].defaults[name])) delete wanted[name];
    onChange({ rules, options: wanted });
  };
  return (
    <div class="rules-form">
      <Segments
        name="rules"
        label={t("options.rules")}
        values={Object.keys(terms().ruleSets)}
        chosen={rules}
        labelOf={(name) => t(`options.short.${name}`)}
        onPick={(rules) => onChange({ ...choice, rules })}
      />
      {changed > 0 && <p class="in-force">{inWords(choice)}</p>}
      <details class="fold" ref={(fold) => void (fold && fault && (fold.open = true))}>
        <summary>{t("options.title")}</summary>
        <div class="options">
          {Object.keys(terms().options)
            .filter((name) => !idle.includes(name))
            .map((name) => (
              <Option
                key={name}
                name={name}
                value={choice.options[name] ?? terms().ruleSets[rules].defaults[name]}
                set={(value) => set(name, value)}
                fault={fault?.field === name ? fault.message : null}
              />
            ))}
        </div>
        <p class="actions shortcuts-to-rules">
          {starts.map(([name, start]) => (
            <Button key={name} onClick={() => onChange(start)}>
              {t(`options.name.${name}`)}
            </Button>
          ))}
          {changed > 0 && <Button onClick={() => onChange({ rules, options: {} })}>{t("options.none")}</Button>}
        </p>
      </details>
      {lacking.length > 0 && (
        <p class="note lacking">
          {t("options.lacking")} {lacking.map(labelOf).join(t("language.comma"))}
        </p>
      )}
      <p class="actions">
        {stored && !sameGame(stored, choice) && (
          <Button onClick={() => onChange(stored)}>{t("options.use_ours")}</Button>
        )}
        <a href={`${home()}house-rules/`}>{t(stored ? "options.change_ours" : "options.set_ours")}</a>
      </p>
    </div>
  );
}

type OptionProps = { name: string; value: Value; set: (value: Value) => void; fault: string | null };

function Option({ name, value, set, fault }: OptionProps) {
  const { kind, least, most } = terms().options[name];
  /** A list that came in a link stays on offer after another is picked. */
  const { current: lists } = useRef(new Set([""]));
  if (kind === "rounds")
    for (const list of [...[...Object.values(terms().starts), tableRules()].map(({ options }) => options[name]), value])
      if (Array.isArray(list)) lists.add(String(list));
  const field = {
    name,
    "aria-invalid": fault !== null,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(readValue(name, currentTarget.value)),
  };
  return (
    <>
      <label class="option">
        {kind === "switch" && (
          <input
            type="checkbox"
            {...field}
            checked={value === most}
            onInput={() => set(value === most ? least : most)}
          />
        )}
        {labelOf(name)}
        {kind === "number" && (
          <input
            {...field}
            inputMode="numeric"
            size={4}
            autocomplete="off"
            value={typeof value === "number" ? number(value) : String(value)}
          />
        )}
        {kind === "rounds" && (
          <select {...field} value={String(value)}>
            {[...lists].map((list) => (
              <option key={list} value={list}>
                {listName(list)}
              </option>
            ))}
          </select>
        )}
      </label>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

function listName(list: string) {
  const codes = list.split(",");
  const last = codes[codes.length - 1];
  if (!Object.hasOwn(terms().contractNames, last)) return list || t("options.own_list");
  return t("options.list", { n: codes.length, last: terms().contractNames[last] });
}
