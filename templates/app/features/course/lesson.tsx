// A lesson's exercises: records how each went, and says at the end how the lesson stands.
import {
  finishLesson,
  helpExercise,
  onProgress,
  progress,
  solveExercise,
  visitLesson,
} from "../../domain/progress/progress";
import { warm } from "../../platform/engine/client";
import { t } from "../../platform/text";
import { Icon } from "../../ui/controls";
import { find, findAll } from "../../ui/dom";
import { view } from "../../ui/view";
import { enliven } from "../question/page";

/** An exercise whose solution was opened is neither praised nor counted, until it is solved without. */
function standingOf(id: string) {
  const { exercises, helped } = progress();
  return exercises.includes(id) ? "done" : helped.includes(id) ? "helped" : "open";
}

export function followLesson(lesson: HTMLElement) {
  const slug = lesson.dataset.lesson ?? "";
  const exercises = findAll("[data-exercise]", lesson).map((step) => ({ step, id: step.dataset.exercise ?? "" }));
  const open = () => exercises.filter(({ id }) => standingOf(id) !== "done");
  // A lesson stays finished when it gains an exercise, here as in the overview.
  const isFinished = () => open().length === 0 || progress().lessons.includes(slug);
  const finishIfDone = () => isFinished() && !progress().lessons.includes(slug) && finishLesson(slug);

  function Ending() {
    const helped = open().filter(({ id }) => standingOf(id) === "helped").length;
    return (
      <>
        <h2>{t(isFinished() ? "course.lesson_done" : "course.lesson_end")}</h2>
        <p class="tally" id="tally" aria-hidden="true">
          {exercises.map(({ id }) => (
            <span class={`tick is-${standingOf(id)}`}>
              <Icon name={standingOf(id) === "helped" ? "hint" : "right"} />
            </span>
          ))}
        </p>
        {helped > 0 && !isFinished() && <p>{t("course.with_help", { n: helped })}</p>}
        {open().length > 0 && (
          <a href={`#${open()[0].step.id}`}>
            {t(isFinished() ? "course.go_to_new" : "course.still_open", { n: open().length })}
          </a>
        )}
      </>
    );
  }

  for (const { step, id } of exercises) {
    enliven(find("[data-question]", step), ({ correct, solutionSeen }) => {
      if (standingOf(id) !== "done") visitLesson(slug);
      if (solutionSeen) helpExercise(id);
      else if (correct) solveExercise(id);
      finishIfDone();
    });
  }
  // Only an answer moves "Continue" from one lesson to another. A look does not.
  if (!progress().visited) visitLesson(slug);
  finishIfDone();
  if (exercises.length) warm();

  const redraw = view(find("#ending"), Ending);
  onProgress(() => {
    for (const { step, id } of exercises) {
      const standing = standingOf(id);
      for (const name of ["done", "helped"]) step.classList.toggle(`is-${name}`, standing === name);
      for (const state of findAll(".state", step))
        state.textContent = standing === "open" ? "" : t(`course.${standing}`);
    }
    find("#finish").classList.toggle("is-finished", isFinished());
    redraw();
  });
}
