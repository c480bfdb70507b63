// A double tap acts once: its second half is dropped, whatever the first has brought under the finger.
// Keys that are meant to be tapped quickly stand together in an element with `data-keys`. The keyboard is never held back.
import { recall, remember } from "../platform/storage/tab-memory";

/** Nobody sees a control, aims and lands on it sooner than this. */
const REACTION_MS = 300;
/** How far apart the halves of a double tap may land. */
const FINGER_PX = 32;
const LAST_TAP = "loba.tap";

export function ignoreSecondTaps() {
  /** The last tap that counted, which may have been on the page before. */
  let last = recall(LAST_TAP) as { x: number; y: number; at: number } | null;
  let lastKeys: Element | null = null;
  let press = { byMouse: true, at: 0 };

  /** The system counts a mouse's clicks, at the reader's own pace. Not every phone counts taps. */
  const isSecond = ({ detail, clientX, clientY }: MouseEvent) =>
    press.byMouse
      ? detail % 2 === 0
      : last &&
        Math.abs(press.at - last.at) < REACTION_MS &&
        Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;

  function screen(event: MouseEvent) {
    // A click that comes from a key or a script has no count.
    if (!event.detail || !(event.target instanceof Element)) return;
    const keys = event.target.closest("[data-keys], input:not([type=checkbox], [type=radio]), textarea");
    if (isSecond(event) && !(keys && keys === lastKeys)) {
      // Stopping `mousedown` keeps a field from taking the focus, and a list from opening. Words can still be selected.
      if (event.type === "click" || event.target.closest("a, button, input, select, textarea")) event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      last = { x: event.clientX, y: event.clientY, at: performance.timeOrigin + event.timeStamp };
      lastKeys = keys;
      // A label hands its click on to its control, which is no second tap.
      press = { byMouse: false, at: -Infinity };
    }
  }

  const pressed = ({ pointerType, timeStamp }: PointerEvent) =>
    (press = { byMouse: pointerType === "mouse", at: performance.timeOrigin + timeStamp });
  addEventListener("pointerdown", pressed, { capture: true, passive: true });
  addEventListener("mousedown", screen, true);
  addEventListener("click", screen, true);
  addEventListener("pagehide", () => remember(LAST_TAP, last));
}
