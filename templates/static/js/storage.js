// One versioned record in localStorage. What this release cannot read, it never overwrites.
import { button, download, el, fill } from "./dom.js";
import { t } from "./text.js";

/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** @template {{format: number}} Data */
export class Store {
  /** Why the record is not being saved, if it is not. @type {Trouble | null} */
  trouble = null;
  /** What could not be saved. It serves until the page closes. @type {Data | null} */
  #unsaved = null;
  /** @type {Set<() => void>} */
  #notices = new Set();

  /**
   * @param {string} key
   * @param {number} format The newest format that this release knows.
   * @param {(data: any) => Data} open Checks a record of that format or older, migrates it, or throws.
   */
  constructor(key, format, open) {
    this.key = key;
    this.format = format;
    this.open = open;
  }

  /**
   * The record as it is now, whichever tab wrote it, or null if there is none that can be read.
   * @returns {Data | null}
   */
  read() {
    const stored = this.#stored();
    return this.#unsaved ?? stored;
  }

  /**
   * @param {Data | null} data Null removes the record.
   * @returns {boolean} Whether it reached the device.
   */
  write(data) {
    this.#stored();
    this.#unsaved = data;
    if (this.trouble && this.trouble !== "full") return false;
    try {
      if (data) localStorage.setItem(this.key, JSON.stringify(data));
      else localStorage.removeItem(this.key);
    } catch (error) {
      this.#report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
      return false;
    }
    this.#unsaved = null;
    this.#report(null);
    return true;
  }

  /**
   * Calls `listener` when another tab changes the record.
   * @param {() => void} listener
   */
  onChange(listener) {
    addEventListener("storage", ({ key }) => (key === this.key || key === null) && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }

  /** Moves a record that cannot be read to a key of its own, so that saving can go on. */
  setAside() {
    try {
      localStorage.setItem(`${this.key}.kept.${Date.now()}`, localStorage.getItem(this.key) ?? "");
      localStorage.removeItem(this.key);
    } catch {
      return;
    }
    this.write(this.#unsaved);
  }

  /** An element that tells of any trouble, and is empty otherwise. */
  notice() {
    const element = el("div", { role: "status" });
    const save = () => download(`${this.key}.json`, localStorage.getItem(this.key) ?? "");
    const draw = () => {
      const unreadable = this.trouble === "damaged" || this.trouble === "newer";
      const actions = [
        button(t("storage.download"), save),
        this.trouble === "damaged" && button(t("storage.set_aside"), () => this.setAside()),
      ];
      const parts = [el("p", {}, this.trouble && t(`storage.${this.trouble}`))];
      if (unreadable) parts.push(el("p", { class: "actions" }, actions));
      fill(element, this.trouble && el("div", { class: "notice", "data-storage": this.trouble }, parts));
    };
    this.#stored();
    this.#notices.add(draw);
    draw();
    return element;
  }

  /** @returns {Data | null} */
  #stored() {
    /** @type {Trouble} */
    let risk = "blocked";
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
      if (this.trouble !== "full") this.#report(null);
      return record;
    } catch {
      this.#report(risk);
      return null;
    }
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    for (const draw of this.#notices) draw();
  }
}
