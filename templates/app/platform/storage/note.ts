// A small versioned value in localStorage, whose loss is not worth a warning. One that cannot be read is ignored, and replaced.
import type { Fields } from "./fields";

export class Note<Data extends object> {
  /** @param open Copies the fields out of what was stored, or throws. */
  constructor(
    readonly key: string,
    readonly format: number,
    readonly open: (data: Fields) => Data,
  ) {}

  read(): Data | null {
    try {
      const data = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      return data.format === this.format ? this.open(data) : null;
    } catch {
      return null;
    }
  }

  /**
   * @param data Null removes the note.
   * @returns Whether it reached the device.
   */
  write(data: Data | null): boolean {
    try {
      if (data) localStorage.setItem(this.key, JSON.stringify({ format: this.format, ...data }));
      else localStorage.removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }

  /** Calls `listener` when another tab changes the note. */
  onChange(listener: () => void) {
    addEventListener("storage", ({ key }) => key === this.key && listener());
  }
}
