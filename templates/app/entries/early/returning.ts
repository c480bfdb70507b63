// Tells a returning reader from a newcomer before the home page is shown, which no module could. The page then keeps
// its shape for as long as it is looked at, whatever another tab does. It also sends the released address of the quick start on
// to its guide.

{
  const stored = (key: string) => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  };
  const choose = () => {
    const { visited, exercises, lessons, attempts, days } = stored("loba.progress") ?? {};
    const hasLearnt = visited || [exercises, lessons, attempts, days].some((list) => list?.length);
    const hasPlayed = stored("loba.game") || stored("loba.first")?.done;
    document.documentElement.classList.toggle("returning", Boolean(hasLearnt || hasPlayed));
  };
  const forward = () => location.hash === "#quick-start" && location.replace("guides/quick-start/");
  forward();
  addEventListener("hashchange", forward);
  choose();
  addEventListener("pageshow", ({ persisted }) => persisted && choose());
}
