// The menu of a table's tools shuts once the reader turns to anything else.
import { find } from "../../ui/dom";

export function shutMenuWhenLeft() {
  const menu = find("#tools-menu") as HTMLDetailsElement;
  const shut = () => (menu.open = false);
  const isInside = ({ target }: Event) => target instanceof Node && menu.contains(target);
  addEventListener("pointerdown", (event) => isInside(event) || shut());
  addEventListener("keyup", (event) => isInside(event) || shut());
  find("ul", menu).addEventListener("click", shut);
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    shut();
    find("summary", menu).focus();
  });
}
