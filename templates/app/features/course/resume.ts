// "Continue where you left off", on the overview and in the home page's tiles.
import { home } from "../../platform/address";
import { find } from "../../ui/dom";
import { onProgress } from "../../domain/progress/progress";
import { t } from "../../platform/text";
import type { Progress } from "../../domain/progress/record";

export type Lesson = { slug: string; course: string; optional: boolean; title: string; exercises: string[] };

export const outlineOfPage = (): Lesson[] => JSON.parse(find("#resume").dataset.outline ?? "[]");

/** The exercises of a lesson that the learner has done. */
export function doneIn(lesson: Lesson, record: Progress) {
  return lesson.exercises.filter((name) => record.exercises.includes(`${lesson.slug}/${name}`));
}

/**
 * The lesson last worked on, or else the next that is unfinished and not optional.
 * None for a newcomer, or when all are finished.
 */
export function lessonToResume(record: Progress) {
  const outline = outlineOfPage();
  const visited = outline.findIndex(({ slug }) => slug === record.visited?.lesson);
  const finished = ({ slug }: Lesson) => record.lessons.includes(slug);
  if (visited < 0 && !outline.some(finished)) return undefined;
  const isDue = (lesson: Lesson) => !lesson.optional || lesson === outline[visited];
  return [...outline.slice(Math.max(visited, 0)), ...outline].find((lesson) => isDue(lesson) && !finished(lesson));
}

/** Whether the lesson to resume would be the learner's first step in the second course. */
export function opensSecondCourse({ course }: Lesson, record: Progress) {
  const outline = outlineOfPage();
  const begun = outline.some((lesson) => lesson.course === course && doneIn(lesson, record).length > 0);
  return course !== outline[0]?.course && !begun;
}

/** Keeps the link up to date, whichever tab the learner works in. */
export function offerToResume() {
  const link = find("#resume");
  const label = find("span", link);
  const start = { text: label.textContent, address: link.getAttribute("href") ?? "" };
  onProgress((record) => {
    const lesson = lessonToResume(record);
    const key = lesson && opensSecondCourse(lesson, record) ? "course.second" : "course.continue";
    label.textContent = lesson ? t(key, { title: lesson.title }) : start.text;
    link.setAttribute("href", lesson ? placeIn(lesson, record) : start.address);
  });
}

/** Leads to what teaches the first exercise that is not done, or to the top of a lesson that is not begun. */
export function placeIn(lesson: Lesson, record: Progress) {
  const done = doneIn(lesson, record);
  const open = lesson.exercises.find((name) => !done.includes(name));
  const anchor = done.length && open ? `#to-${open}` : "";
  return `${home()}learn/${lesson.slug}/${anchor}`;
}
