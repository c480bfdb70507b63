// A lesson.
import "../site";
import { store } from "../../domain/progress/progress";
import { followLesson } from "../../features/course/lesson";
import { followSteps } from "../../features/course/steps";
import { explainTerms } from "../../features/glossary/meanings";
import { find } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";

const lesson = find("[data-lesson]");
followLesson(lesson);
followSteps(lesson);
explainTerms();
find("#saving").append(storageNotice(store));
