// A tapped term shows its meaning beside it. Without this script, or into a new tab, it is a link to the glossary.
import { fill, find, findAll } from "../../ui/dom";

const GAP_PX = 8;

function explain(term: HTMLAnchorElement) {
  const dialog = find("#meaning") as HTMLDialogElement;
  const { content } = find(`[data-term="${term.hash.slice(1)}"]`) as HTMLTemplateElement;
  const { left, width, top, bottom } = term.getBoundingClientRect();
  fill(find("#meaning-body"), content.cloneNode(true));
  find("a", dialog).setAttribute("href", term.href);
  // Opened out of sight, it would scroll the page.
  Object.assign(dialog.style, { left: "0", top: `${scrollY}px` });
  dialog.showModal();
  const [wide, high] = [dialog.offsetWidth, dialog.offsetHeight];
  const x = Math.min(left + (width - wide) / 2, document.body.clientWidth - wide - GAP_PX);
  const y = bottom + GAP_PX + high > innerHeight ? top - GAP_PX - high : bottom + GAP_PX;
  Object.assign(dialog.style, { left: `${Math.max(x, GAP_PX)}px`, top: `${scrollY + Math.max(y, 0)}px` });
  // A tap outside closes it.
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  dialog.onclose = () => term.focus({ preventScroll: true });
}

export function explainTerms() {
  for (const term of findAll("a.term") as HTMLAnchorElement[]) {
    term.setAttribute("aria-haspopup", "dialog");
    term.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      explain(term);
    });
  }
}
