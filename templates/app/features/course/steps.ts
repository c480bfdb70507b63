// Shows the step of a lesson that the address names, or with `#whole` all of them. Every move is a plain link.
import { find, findAll } from "../../ui/dom";

export function followSteps(lesson: HTMLElement) {
  const steps = findAll(".step", lesson);
  let current = steps[0];

  function show(isMove: boolean) {
    const named = document.getElementById(location.hash.slice(1));
    // An anchor outside the lesson, such as the link that skips the header, changes nothing.
    if (named && !lesson.contains(named)) return;
    const isWhole = named === lesson;
    current = steps.find((step) => step.contains(named)) ?? steps[0];
    for (const step of steps) step.classList.toggle("is-current", step === current && !isWhole);
    find("#whole-sheet").setAttribute("media", isWhole ? "all" : "print");
    if (!isMove) return;
    current.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  current.classList.add("is-current");
  lesson.classList.add("is-led");
  show(false);
  addEventListener("hashchange", () => show(true));
}
