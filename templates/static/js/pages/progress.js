// progress/: which rules are mastered, and export, import and reset.
import { confirmed } from "../confirm.js";
import { download, el, fill, find, findAll } from "../dom.js";
import { readProgress } from "../progress/importing.js";
import { addProgress, onProgress, progress, progressNotice, resetProgress } from "../progress/progress.js";
import { MASTERY, standingOn } from "../progress/standing.js";
import { drawSummary } from "../progress/summary.js";
import { isolate, t } from "../text.js";

const standing = find("#standing");
const scheme = JSON.parse(standing.dataset.scheme ?? "");
const chooser = /** @type {HTMLInputElement} */ (find("#file"));

/** @param {import("../progress/record.js").Progress} record */
function draw({ attempts }) {
  fill(standing, drawSummary(attempts, scheme));
  for (const row of findAll("[data-rule]")) {
    const { status, streak } = standingOn(attempts, row.dataset.rule ?? "");
    row.dataset.status = status;
    row.classList.toggle("is-done", status === "mastered");
    fill(find(".state", row), t(`progress.status.${status}`, { n: streak, of: MASTERY }));
  }
}

/**
 * @param {string} key
 * @param {Record<string, string>} [facts]
 */
function report(key, facts) {
  fill(find("#report"), el("p", { class: "notice", "data-report": key }, t(`progress.${key}`, facts)));
}

async function importChosen() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const read = await readProgress(file);
  chooser.value = ""; // Or the same file could not be chosen twice.
  if ("record" in read) report(addProgress(read.record) ? "imported" : "imported_unsaved");
  else report(`refused.${read.cause}`, { file: isolate(file.name), field: isolate(read.field ?? "") });
}

async function reset() {
  const detail = el("p", {}, t("progress.reset_detail"));
  if (!(await confirmed(t("progress.reset_question"), detail, t("progress.reset_yes"), t("progress.reset_no")))) return;
  report(resetProgress() ? "was_reset" : "not_reset");
}

find("#export").addEventListener("click", () => download("loba-progress.json", JSON.stringify(progress())));
find("#import").addEventListener("click", () => chooser.click());
find("#reset").addEventListener("click", reset);
chooser.addEventListener("change", importChosen);
fill(find("#saving"), progressNotice());
standing.hidden = find("#keeping").hidden = false;
onProgress(draw);
