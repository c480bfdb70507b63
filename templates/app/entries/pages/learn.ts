// The overview: ticks on what is done, and how far the learner is in each course.
import "../site";
import { doneIn, offerToResume, outlineOfPage } from "../../features/course/resume";
import { find, findAll } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { onProgress, store as progressStore } from "../../domain/progress/progress";
import { t } from "../../platform/text";

const outline = outlineOfPage();
offerToResume();
find(".standing").after(storageNotice(progressStore));
onProgress((record) => {
  const finished = outline.filter(({ slug }) => record.lessons.includes(slug));
  for (const lesson of outline) {
    const tile = find(`[data-lesson="${lesson.slug}"]`);
    const n = doneIn(lesson, record).length;
    const begun = n ? t("course.exercises_done", { n, total: lesson.exercises.length }) : "";
    const isFinished = tile.classList.toggle("is-done", finished.includes(lesson));
    const gained = lesson.exercises.length - n;
    const done = gained ? t("course.done_but_new", { n: gained }) : t("course.done");
    find(".state", tile).textContent = isFinished ? done : begun;
  }
  for (const standing of findAll("[data-course]")) {
    const lessons = outline.filter(({ course, optional }) => course === standing.dataset.course && !optional);
    const [n, total] = [lessons.filter((lesson) => finished.includes(lesson)).length, lessons.length];
    const isWhole = n === total;
    standing.hidden = n === 0;
    find("span", standing).textContent = t(
      isWhole ? `course.finished.${standing.dataset.course}` : "course.lessons_done",
      { n, total },
    );
    find("progress", standing).setAttribute("value", String(n));
  }
});
