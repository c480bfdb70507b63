// Presses the controls of a page, one of each kind, and notes those that do nothing. test_every_control.py drives it.
(() => {
  const CONTROLS = "a[href], button, summary, select, input:is([type=checkbox], [type=radio])";
  /** They are off, or chosen already. */
  const RESTING = ":disabled, [aria-disabled=true], [type=radio]:checked, [aria-pressed=true], [aria-current]:not(a), .skip";
  /** One stands for all of its kind. */
  const ALIKE = "[data-keys] *, .face, [data-choice], [data-add], [data-do], .term, tbody *, svg *, a[href]:not(dialog *, .button)";

  // A page that is opened again deals the same cards.
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  crypto.getRandomValues = (numbers) => numbers.fill(0).map((_, at) => (numbers[at] = Math.random() * 2 ** 31));

  /** What leaves the page is counted, and stopped. */
  let outside = 0;
  const count = async () => void outside++;
  self.print = navigator.share = count;
  Object.defineProperty(navigator, "clipboard", { value: { writeText: count } });
  addEventListener("click", (event) => event.target.type === "file" && (event.preventDefault(), count()));
  self.navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    count();
  });

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  function look() {
    const fields = [...document.querySelectorAll("input, select, textarea")].map((each) => [each.value, each.checked]);
    // The engine and the offline copy tell of themselves, whatever is pressed.
    const restless = [...document.querySelectorAll("#engine-status, #offline-status")];
    const markup = restless.reduce((all, part) => all.replace(part.getHTML(), ""), document.body.getHTML());
    return [markup, fields, location.href, scrollY, outside, JSON.stringify(localStorage)].join();
  }

  async function settled() {
    for (let [before, tries] = [null, 0]; tries < 40; tries++) {
      if (before === (before = look())) break;
      await pause(25);
    }
  }

  function kindOf(control) {
    const alike = control.matches(ALIKE);
    const label = control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent;
    const words = control.matches("select") ? "" : label.replace(/[\d\s]+/g, " ").trim().slice(0, 40);
    const place = control.closest("dialog") ? "dialog" : (control.parentElement.closest("[class]")?.classList[0] ?? "");
    const name = control.name || (!alike && control.id) || control.dataset.do || (!control.closest("[data-keys]") && control.classList[0]) || "";
    return [place, control.localName, name, alike ? "" : words].join("|");
  }

  function controls() {
    const within = document.querySelector("dialog:modal") ?? document;
    const usable = (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]");
    const found = [...within.querySelectorAll(CONTROLS)].filter((each) => usable(each) && !each.matches(RESTING));
    return Map.groupBy(found, kindOf);
  }

  /** Whether the page changed. Only a dead control waits for long. */
  async function press(control, patience) {
    const before = look();
    if (control.matches("select")) {
      const others = [...control.options].filter((option) => !option.selected && !option.disabled);
      if (!others.length) return true;
      others[0].selected = true;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (control.href === location.href) return true;
    else control.click();
    for (const end = performance.now() + patience; look() === before; await pause(10))
      if (performance.now() > end) return false;
    return true;
  }

  /**
   * Follows `path`, then presses whatever is on show that is not yet `done`, until nothing is.
   * Gives what it pressed, what was dead, and the way to each control that it saw.
   */
  self.pressAll = async ({ path, done, patience }) => {
    const [pressed, dead, ways, way] = [new Set(done), [], {}, []];
    for (;;) {
      await settled();
      let found = controls();
      const next = path.shift();
      for (let tries = 0; next && !found.has(next) && tries < 100; tries++, found = controls()) await pause(20);
      for (const kind of found.keys()) ways[kind] ??= [...way];
      // Links first: they leave the page as it is.
      const open = [...found.keys()].filter((kind) => !pressed.has(kind));
      const kind = next ?? open.find((each) => found.get(each)[0].matches("a:not([href^='#'], .term)")) ?? open[0];
      if (!found.has(kind)) return { pressed: [...pressed], dead, ways };
      const left = outside;
      // The first key of a picker may be the very card that is there, so the next gets a try.
      const [first, second] = found.get(kind);
      const acts = (await press(first, second ? 200 : patience)) || (second && (await press(second, patience)));
      if (!acts && !pressed.has(kind)) dead.push(kind);
      pressed.add(kind);
      if (outside === left || !first.matches("a")) way.push(kind);
    }
  };
})();
