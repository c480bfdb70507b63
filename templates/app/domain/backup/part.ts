// One kind of thing that a backup holds, and all that this browser has of each kind.
import type { Fields } from "../../platform/storage/fields";
import { type AnyStore, Store } from "../../platform/storage/store";
import { keptAside } from "../../platform/storage/aside";
import type { Records } from "./writing";

/** What a `Store` and a `Note` have in common. */
export type Keeper = {
  key: string;
  format: number;
  open(data: Fields): object;
  read(): object | null;
  write(data: object | null): boolean;
  onChange(listener: () => void): void;
};

export type Part = {
  name: string;
  store: Keeper;
  /** The record, or null if it holds nothing. By default, what the store reads. */
  read?(): object | null;
  /** Merges a record in, and says if that was saved. Without it the record is replaced. */
  add?(data: object): boolean;
  /** Whether two records that are written differently mean the same. */
  alike?(one: object, other: object): boolean;
  /** Means nothing without the record, and goes where it goes. */
  beside?: Keeper;
};

export function recordOf(part: Part) {
  const stored = part.store.read(); // Also brings its `trouble` up to date.
  return part.read ? part.read() : stored;
}

/** Null for a note, which never has any trouble. */
export function storeOf({ store }: Part): AnyStore | null {
  return store instanceof Store ? store : null;
}

export const isUnreadable = (part: Part) => Boolean(storeOf(part)?.isUnreadable);

/** Everything to back up, saved or not, readable or not; and the names of the parts that can be read. */
export function gather(parts: Part[]) {
  const records: Records = {};
  const names = [];
  for (const part of parts) {
    const { store, beside } = part;
    const [record, note] = [recordOf(part), beside?.read()];
    if (isUnreadable(part)) Object.assign(records, storeOf(part)?.contents());
    Object.assign(records, keptAside(store.key));
    if (!record) continue;
    names.push(part.name);
    records[store.key] = { format: store.format, ...record };
    if (beside && note) records[beside.key] = { format: beside.format, ...note };
  }
  return { records, names, unreadable: Object.values(records).filter((each) => typeof each === "string") };
}
