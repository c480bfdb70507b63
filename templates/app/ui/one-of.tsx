// Two ways to choose one of several values: all in sight, or in a list.
import type { ComponentProps } from "preact";

type OneOf<Value> = {
  values: Value[];
  chosen: Value | undefined;
  labelOf: (value: Value) => string;
  onPick: (value: Value) => unknown;
  isOff?: (value: Value) => boolean;
};

/** Give it a `label` unless a fieldset's legend names it. */
export function Segments<Value extends string | number>(
  props: OneOf<Value> & { name: string; label?: string; look?: string },
) {
  const { values, chosen, labelOf, onPick, isOff, name, label, look = "" } = props;
  return (
    <div class={`segments ${look}`} role={label ? "radiogroup" : undefined} aria-label={label}>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            {...{ name, value }}
            checked={value === chosen}
            disabled={isOff?.(value)}
            onChange={() => onPick(value)}
          />
          <span>{labelOf(value)}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string | number>(props: OneOf<Value> & ComponentProps<"select">) {
  const { values, chosen, labelOf, onPick, isOff, ...rest } = props;
  return (
    <select value={chosen} onChange={({ currentTarget }) => onPick(values[currentTarget.selectedIndex])} {...rest}>
      {values.map((value) => (
        <option key={value} value={value} disabled={isOff?.(value)}>
          {labelOf(value)}
        </option>
      ))}
    </select>
  );
}
