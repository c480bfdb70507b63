// Says how many melds lie above and below what can be seen of the table, and scrolls to them.
import { fill, find, findAll, icon } from "../../ui/dom";
import { t } from "../../platform/text";

/** A meld that is cut by less than this can still be read. */
const SLIVER_PX = 8;

/** @returns Counts again. Call it when the melds have been redrawn. */
export function showScrollCues(table: HTMLElement): () => void {
  const scroller = find("#scroller", table);
  const [above, below] = [find("#above", table), find("#below", table)];

  /** For each meld that is cut off or out of sight, how far to scroll to bring it to the other edge. */
  function hidden() {
    const frame = scroller.getBoundingClientRect();
    const boxes = findAll(".meld, .slot", scroller).map((meld) => meld.getBoundingClientRect());
    const drawn = boxes.filter(({ height }) => height);
    return {
      up: drawn.filter(({ top }) => top < frame.top - SLIVER_PX).map(({ bottom }) => frame.bottom - bottom),
      down: drawn.filter(({ bottom }) => bottom > frame.bottom + SLIVER_PX).map(({ top }) => top - frame.top),
    };
  }

  function count() {
    const { up, down } = hidden();
    tell(above, up.length);
    tell(below, down.length);
  }

  function tell(cue: HTMLElement, n: number) {
    if (cue.dataset.count !== String(n)) fill(cue, icon("down"), t("play.more_melds", { n })).hidden = !n;
    cue.dataset.count = String(n);
  }

  /** @param distances To the nearest meld; but one that is taller than the frame must not stop the scrolling. */
  const step = (distances: number[]) => Math.max(Math.min(...distances), scroller.clientHeight / 4);
  above.addEventListener("click", () => scroller.scrollBy(0, -step(hidden().up)));
  below.addEventListener("click", () => scroller.scrollBy(0, step(hidden().down)));
  scroller.addEventListener("scroll", count, { passive: true });
  new ResizeObserver(count).observe(scroller);
  return count;
}
