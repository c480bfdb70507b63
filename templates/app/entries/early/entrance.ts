// The root page leads straight to the language last read, whose masthead has the others. This classic script runs
// before the page is shown.

try {
  const { format, code } = JSON.parse(localStorage.getItem("loba.language") ?? "{}");
  const offered = document.currentScript?.dataset.languages?.split(" ") ?? [];
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A reader who has pressed Back must not be sent forward again.
  if (format === 1 && offered.includes(code) && arrival?.type !== "back_forward" && location.protocol !== "file:") {
    location.replace(`${code}/`);
  }
} catch {
  // Storage is blocked or holds something else, so the page asks.
}
