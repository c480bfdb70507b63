// What the table asks of the window.
import { useLayoutEffect, useState } from "preact/hooks";

export function useRootClass(name: string, isOn = true) {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle(name, isOn);
    return () => document.documentElement.classList.remove(name);
  }, [name, isOn]);
}

export function useWholeScreen() {
  useRootClass("playing");
  useRootClass("no-foot");
}

/** Whether the opponents sit all round the table. The styles change at the same width. */
export function useIsWide() {
  const [query] = useState(() => matchMedia("(min-width: 56rem)"));
  const [isWide, setWide] = useState(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => setWide(query.matches);
    return () => (query.onchange = null);
  }, [query]);
  return isWide;
}
