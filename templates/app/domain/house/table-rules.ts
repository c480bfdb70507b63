// The rules of the reader's own table, which house-rules/ sets and other pages start from.
import { Store } from "../../platform/storage/store";
import { checked, usualChoice, type Choice } from "./choice";

const FORMAT = 1;

export const houseStore: Store<Choice & { format: number }> = new Store("loba.house", FORMAT, (data) => ({
  format: FORMAT,
  ...checked(data),
}));

/** Null if the reader has set none, or they cannot be read. */
export function storedRules(): Choice | null {
  const record = houseStore.read();
  return record && { rules: record.rules, options: record.options };
}

/** Whether the rules that were stored are not in force, because this release cannot read them. */
export function isUnreadable() {
  return storedRules() === null && houseStore.isUnreadable;
}

/** The stored rules, or else the usual ones. */
export function tableRules() {
  return storedRules() ?? usualChoice();
}

/** @returns Whether they reached the device. */
export function storeRules(choice: Choice): boolean {
  return houseStore.write({ format: FORMAT, ...checked(choice) });
}
