// progress/: what the learner has done, the backup, and starting again.
import "../site";
import { showProgress } from "../../features/progress/page";
import { messages } from "../../platform/text";
import { find } from "../../ui/dom";

const root = find("#progress");
Object.assign(messages(), JSON.parse(root.dataset.messages ?? ""));
showProgress(root, JSON.parse(root.dataset.outline ?? ""));
// It was not there when the browser looked for it.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
