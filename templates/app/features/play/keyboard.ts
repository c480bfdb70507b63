// Playing by keyboard, and keeping the focus while the table is redrawn.
import { findAll } from "../../ui/dom";

/** Redraws, then puts the focus back on the element with the same `data-key`, or else on the fallback. */
export function keepingFocus(area: HTMLElement, redraw: () => void, fallback: () => HTMLElement | undefined) {
  const focused = document.activeElement;
  const wasWithin = area.contains(focused);
  redraw();
  if (!wasWithin || !(focused instanceof HTMLElement) || isShown(focused)) return;
  const twin = findAll("[data-key]", area).find(({ dataset }) => dataset.key === focused.dataset.key);
  (twin && isShown(twin) ? twin : fallback())?.focus({ preventScroll: true });
}

function isShown(element: HTMLElement) {
  return element.getClientRects().length > 0;
}

/** A letter presses the button with that `data-shortcut`, whatever the keyboard's language. */
export function listenForShortcuts(area: HTMLElement) {
  area.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const target = findAll("[data-shortcut]", area).find(({ dataset }) => dataset.shortcut === letter);
    if (!target || !isShown(target)) return;
    event.preventDefault();
    target.click();
  });
}

/**
 * Arrow keys, Home and End move along a row of buttons that runs left to right.
 * @param onCarry With Shift, they ask for the button itself to be moved.
 */
export function listenForArrows(row: HTMLElement, onCarry: (from: number, to: number) => void) {
  row.addEventListener("keydown", (event) => {
    const buttons = findAll("button", row);
    const at = buttons.findIndex((button) => button === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) buttons.at(to % buttons.length)?.focus();
    else if (at >= 0 && buttons[to]) onCarry(at, to);
  });
}
