// One versioned record in localStorage. What this release cannot read, or this tab has not seen, it never overwrites.
import { keepAside } from "./aside";
import { type Fields, fieldsOf } from "./fields";
import { askToPersist } from "./persistence";
import { recall, remember } from "./tab-memory";

export type Trouble = "blocked" | "full" | "damaged" | "newer";
/** A store, for code that does not care what it holds. */
export type AnyStore = Omit<Store<{ format: number }>, "merge" | "isWorthKeeping">;
/** What could not be saved, and the record that it was made from. */
type Unsaved<Data> = { data: Data; base: Data | null };

export class Store<Data extends { format: number }> {
  /** Why the record is not being saved, if it is not. */
  trouble: Trouble | null = null;
  /** When storage is full, the tab's own storage holds this instead, so that it follows the reader from page to page. */
  #inMemory: Unsaved<Data> | null = null;
  #troubleListeners: Set<() => void> = new Set();

  /**
   * @param format The newest format that this release knows.
   * @param open Checks a record of that format or older, migrates it, or throws.
   * @param merge Joins what this tab could not save to what
   * another has saved since. Both began from `base`. Without it, the saved record stands.
   * @param isWorthKeeping Once such a record is saved, the browser is asked not to erase it.
   */
  constructor(
    readonly key: string,
    readonly format: number,
    readonly open: (data: Fields) => Data,
    readonly merge: (ours: Data, theirs: Data, base: Data | null) => Data = (_, theirs) => theirs,
    readonly isWorthKeeping: (data: Data) => boolean = () => true,
  ) {}

  /** The record as it is now, whichever tab wrote it, or null if there is none that can be read. */
  read(): Data | null {
    const before = this.trouble;
    const stored = this.#stored();
    const unsaved = this.#unsaved();
    if (!unsaved) return stored;
    const { data, base } = unsaved;
    const now = this.#joined(data, stored);
    if (!this.trouble || this.trouble !== before || (stored && !same(stored, base))) this.#save(now, stored);
    return structuredClone(now);
  }

  /**
   * @param data Made from the record as it was last read. Null removes the record.
   * @returns Whether it reached the device.
   */
  write(data: Data | null): boolean {
    const stored = this.#stored();
    return this.#save(data && this.#joined(data, stored), stored);
  }

  /** Calls `listener` when another tab changes the record, until the function that it returns is called. */
  onChange(listener: () => void) {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener("storage", ({ key }) => (key === this.key || key === null) && listener(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
    return () => stop.abort();
  }

  /** Calls `listener` when `trouble` changes, until the function that it returns is called. */
  onTrouble(listener: () => void) {
    this.#troubleListeners.add(listener);
    return () => void this.#troubleListeners.delete(listener);
  }

  /** As of the last reading or writing. */
  get isUnreadable() {
    return this.trouble === "damaged" || this.trouble === "newer";
  }

  /** Whether leaving the page would lose something. */
  get endsWithPage() {
    return this.#inMemory !== null && this.isWorthKeeping(this.#inMemory.data);
  }

  /** For a backup, by key: the record as it is now, saved or not, and the text of one that cannot be read. */
  contents(): Fields {
    const record = this.read();
    return { ...(record && { [this.key]: record }), ...(this.isUnreadable && { [`${this.key}.kept.0`]: this.text() }) };
  }

  /** The record exactly as it is stored. */
  text() {
    return localStorage.getItem(this.key) ?? "";
  }

  /**
   * Moves a damaged record to a key of its own, so that saving can go on.
   * @returns False if there was no room for it, and it stays where it was.
   */
  setAside(): boolean {
    this.read();
    if (this.trouble === "damaged" && !keepAside(this.key, this.text())) return false;
    this.discardDamaged();
    return true;
  }

  /** Deletes the record, unless another tab has mended it meanwhile. */
  discardDamaged() {
    this.read();
    if (this.trouble !== "damaged") return;
    // In one step if it can be, since another tab may take an empty key for its turn to save.
    const unsaved = this.#unsaved();
    if (unsaved && this.#put(unsaved.data)) return;
    localStorage.removeItem(this.key);
    this.read();
  }

  #unsaved(): Unsaved<Data> | null {
    if (this.#inMemory) return this.#inMemory;
    const { data, base } = fieldsOf(recall(`${this.key}.unsaved`));
    try {
      return data ? { data: this.open(fieldsOf(data)), base: base ? this.open(fieldsOf(base)) : null } : null;
    } catch {
      return null;
    }
  }

  #hold(unsaved: Unsaved<Data> | null) {
    const key = `${this.key}.unsaved`;
    const isCarried = unsaved && this.trouble === "full" && remember(key, unsaved);
    if (!isCarried && recall(key)) remember(key, null);
    this.#inMemory = isCarried ? null : unsaved;
  }

  /** `data`, with whatever another tab has saved while this one could not. */
  #joined(data: Data, stored: Data | null) {
    const unsaved = this.#unsaved();
    return unsaved && stored && !same(stored, unsaved.base) ? this.merge(data, stored, unsaved.base) : data;
  }

  /** @param stored What it takes the place of. */
  #save(data: Data | null, stored: Data | null) {
    const earlier = this.#unsaved();
    if (earlier && stored && same(data, stored)) return this.#saved();
    this.#inMemory = data && { data, base: stored ?? earlier?.base ?? null };
    if ((!this.trouble || this.trouble === "full") && this.#put(data)) return true;
    this.#hold(this.#inMemory);
    return false;
  }

  #put(data: Data | null) {
    try {
      if (data) localStorage.setItem(this.key, JSON.stringify(data));
      else localStorage.removeItem(this.key);
    } catch (error) {
      this.#report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
      return false;
    }
    if (data && this.isWorthKeeping(data)) askToPersist();
    return this.#saved();
  }

  #saved() {
    this.#hold(null);
    this.#report(null);
    return true;
  }

  #stored(): Data | null {
    let risk: Trouble = "blocked";
    try {
      const text = localStorage.getItem(this.key);
      risk = "damaged";
      const data = text === null ? null : JSON.parse(text);
      if (text !== null && !(Number.isInteger(data.format) && data.format >= 1)) throw new Error("No format");
      if (data?.format > this.format) {
        risk = "newer";
        throw new Error("A newer format");
      }
      const record = data && this.open(data);
      if (this.trouble !== "full" || !this.#unsaved()) this.#report(null);
      return record;
    } catch {
      this.#report(risk);
      return null;
    }
  }

  #report(trouble: Trouble | null) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    for (const listener of this.#troubleListeners) listener();
  }
}

/** Whether two values would be stored alike. */
export function same(one: unknown, other: unknown) {
  return JSON.stringify(one) === JSON.stringify(other);
}
