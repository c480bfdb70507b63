// A lesson: records each exercise that is done, and marks the lesson's end.
import "../site";
import { el, fill, find, findAll, icon } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import {
  finishLesson,
  onProgress,
  progress,
  store as progressStore,
  solveExercise,
  visitLesson,
} from "../../domain/progress/progress";
import { mountQuestions } from "../../features/question/page";
import { explainTerms } from "../../features/glossary/meanings";
import { t } from "../../platform/text";

const slug = find("[data-lesson]").dataset.lesson ?? "";
const exercises = findAll("[data-exercise]");
const finish = find("#finish");
const heading = find("h2", finish);
const plainHeading = heading.textContent;

function isDone(exercise: HTMLElement) {
  return progress().exercises.includes(exercise.dataset.exercise ?? "");
}

function finishIfDone() {
  if (exercises.every(isDone) && !progress().lessons.includes(slug)) finishLesson(slug);
}

/** A look at another lesson does not lose the learner's place in one that they have worked on. */
function visitIfFree() {
  const { visited, exercises: done } = progress();
  if (!visited || !done.some((id) => id.startsWith(`${visited.lesson}/`))) visitLesson(slug);
}

function showProgress() {
  const open = exercises.filter((exercise) => !isDone(exercise));
  for (const exercise of exercises) {
    const done = exercise.classList.toggle("is-done", !open.includes(exercise));
    find(".state", exercise).textContent = done ? ` (${t("course.done")})` : "";
  }
  fill(
    find("#tally"),
    exercises.map((exercise) =>
      el("span", { class: open.includes(exercise) ? "tick" : "tick is-done" }, icon("right")),
    ),
  );
  // A lesson stays finished when it gains an exercise, here as in the overview.
  const finished = open.length === 0 || progress().lessons.includes(slug);
  finish.classList.toggle("is-finished", finished);
  finish.classList.toggle("is-open", !finished);
  const said = finished ? t("course.lesson_done") : plainHeading;
  if (heading.textContent !== said) heading.textContent = said;

  const back = find("#still-open a");
  find("#still-open").hidden = open.length === 0;
  back.textContent = t(finished ? "course.go_to_new" : "course.still_open", { n: open.length });
  back.setAttribute("href", `#${open[0]?.id ?? "main"}`);
}

for (const exercise of exercises) {
  exercise.addEventListener("question-result", (event) => {
    const { correct, solutionSeen } = (event as CustomEvent).detail;
    if (!isDone(exercise)) visitLesson(slug);
    // Reading the solution counts: until the engine has loaded, it is all that an open exercise offers.
    if (!correct && !solutionSeen) return;
    solveExercise(exercise.dataset.exercise ?? "");
    finishIfDone();
  });
}

// The build's examples link to their rule's lesson, even where that is this one.
for (const link of document.querySelectorAll(`.cite a[href$="/learn/${slug}/"]`)) link.remove();

mountQuestions();
explainTerms();
finish.before(storageNotice(progressStore));
visitIfFree();
finishIfDone();
onProgress(showProgress);
