// Ties a feature's one state to the page.
import { type ComponentChild, render } from "preact";

/** Draws the state as it is now. Given a selector, it then moves the focus there. */
export type Redraw = (focus?: string) => void;

/**
 * Gives `root` over to `draw`. What the build wrote there stays until the first redraw.
 * If a redraw takes away the control that had the focus, the last `[data-focus]` in `root` gets it.
 */
export function view(root: HTMLElement, draw: () => ComponentChild): Redraw {
  let taken = false;
  return (focus) => {
    const focused = root.contains(document.activeElement) && (document.activeElement as HTMLElement);
    if (!taken) root.replaceChildren();
    taken = true;
    render(draw(), root);
    const isLost = () => focused && document.activeElement?.matches("body, :disabled");
    // A control that was only moved among its fellows keeps it.
    if (focused && isLost()) focused.focus({ preventScroll: true });
    if (focus) root.querySelector<HTMLElement>(focus)?.focus();
    else if (isLost()) [...root.querySelectorAll<HTMLElement>("[data-focus]")].at(-1)?.focus({ preventScroll: true });
  };
}
