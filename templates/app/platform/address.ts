// The page's address, and the language switch that follows it.
import { language } from "./text";

/** The site's root, and the home of this language, as absolute addresses. */
export const root = () => new URL(document.documentElement.dataset.root ?? "./", location.href).href;
export const home = () => `${root()}${language()}/`;

/** Whether the page was opened afresh, reloaded, or come back to. */
export const arrival = () => (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type;

/**
 * Changes the address without loading a page.
 * @param how With `push`, Back returns to the present address.
 */
export function setAddress(address: string | URL, { push = false }: { push?: boolean } = {}) {
  const target = new URL(address, location.href);
  if (target.pathname !== location.pathname) pinAddresses();
  try {
    history[push ? "pushState" : "replaceState"](null, "", target);
  } catch (error) {
    console.warn("The address was not changed", error); // Safari limits how often it may be.
  }
  followAddress();
}

/** Points the language switch and the report of a mistake at this very page, with its query and anchor. */
export function followAddress() {
  for (const link of document.querySelectorAll<HTMLElement>("a.switch")) {
    link.setAttribute("href", `${root()}${link.lang}/${location.href.slice(home().length)}`);
  }
  const report = document.getElementById("report-mistake");
  report?.setAttribute("href", (report.dataset.address ?? "").replaceAll("{page}", encodeURIComponent(location.href)));
  // A phone's own Share button prefers the canonical address, which would lose the cards.
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
  if (location.search || !canonical?.href.endsWith(location.pathname.slice(new URL(root()).pathname.length)))
    canonical?.remove();
}

/** The root page leads to the language last read: see entries/early/entrance.ts. */
export function rememberLanguage() {
  try {
    localStorage.setItem("loba.language", JSON.stringify({ format: 1, code: language() }));
  } catch {
    // The root page then asks.
  }
}

/** Page-relative addresses would go astray once the path changes. */
function pinAddresses() {
  for (const link of document.querySelectorAll<HTMLElement>(
    "a[href]:not([href^='#']), link[rel$=icon], link[rel=manifest]",
  )) {
    const written = link.getAttribute("href") ?? "";
    const { href } = new URL(written, location.href);
    if (href !== written) link.setAttribute("href", href);
  }
  const { dataset } = document.documentElement;
  for (const name of ["root", "runtime", "engineText"]) {
    dataset[name] = new URL(dataset[name] ?? "", location.href).href;
  }
}
