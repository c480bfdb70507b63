// progress/: what the learner has done, the backup, and starting again.
import "../site";
import { showProgress } from "../../features/progress/page";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

const root = find("#progress");
showProgress(root, pageData(root));
// It was not there when the browser looked for it.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
