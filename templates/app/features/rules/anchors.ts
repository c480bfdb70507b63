// Brings what an anchor names into view, though it lies in a fold or has moved to another page.
import { arrival } from "../../platform/address";

function reveal(scrolls: boolean) {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLAnchorElement && target.matches(".moved")) return location.replace(target.href);
  const fold = target?.closest("details:not([open])");
  fold?.setAttribute("open", "");
  if (scrolls || fold) target?.scrollIntoView();
}

/** Call it once the rules of other games are hidden, since that moves what the browser had scrolled to. */
export function followAnchors() {
  reveal(arrival() !== "back_forward");
  addEventListener("hashchange", () => reveal(false));
}
