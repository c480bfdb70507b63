// progress/: what the learner has done, the backup, and starting again.
import "../site";
import { offerBackup } from "../../features/backup/making";
import { offerRestore } from "../../features/backup/restoring";
import { confirmed } from "../../ui/old-confirm";
import { el, fill, find, findAll } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { placeNote } from "../../features/first/place";
import { calendar } from "../../features/progress/calendar";
import { drawPlot } from "../../features/progress/plot";
import { onProgress, store as progressStore, resetProgress } from "../../domain/progress/progress";
import { isWorthKeeping, type Progress } from "../../domain/progress/record";
import { MASTERY, standingOn } from "../../domain/progress/standing";
import { drawSummary } from "../../features/progress/summary";
import { drawTotals } from "../../features/progress/totals";
import { messages, t } from "../../platform/text";

Object.assign(messages(), JSON.parse(find("#messages").dataset.messages ?? ""));

const standing = find("#standing");
const scheme = JSON.parse(standing.dataset.scheme ?? "");
const drawDays = calendar();

const lessonsIn = (within: ParentNode) => findAll("li[data-lesson]", within).map((row) => row.dataset.lesson ?? "");

function draw(record: Progress) {
  const begun = isWorthKeeping(record);
  find("#not-begun").hidden = begun;
  for (const part of findAll("[data-once-begun]")) part.hidden = !begun;
  fill(find("#totals"), drawTotals(record, lessonsIn(document)));
  fill(standing, drawSummary(record.attempts, scheme));
  drawDays(record.days);
  drawPlot(record.rounds);
  drawLessons(record);
  drawRules(record);
}

function drawLessons({ lessons }: Progress) {
  for (const mark of findAll("[data-lesson]")) {
    const done = mark.classList.toggle("is-done", lessons.includes(mark.dataset.lesson ?? ""));
    if (mark.matches("li")) fill(find(".state", mark), done && t("course.done"));
  }
  for (const part of findAll("[data-part]")) {
    const slugs = lessonsIn(part);
    const n = slugs.filter((slug) => lessons.includes(slug)).length;
    fill(find("summary .state", part), t("progress.part", { n, of: slugs.length }));
  }
}

function drawRules({ attempts }: Progress) {
  for (const row of findAll("[data-rule]")) {
    const { status, streak } = standingOn(attempts, row.dataset.rule ?? "");
    row.dataset.status = status;
    row.classList.toggle("is-done", status === "mastered");
    fill(find(".state", row), t(`progress.status.${status}`, { n: streak, of: MASTERY }));
  }
}

async function reset() {
  const [question, detail, erase, keep] = ["question", "detail", "erase", "keep"].map((key) =>
    t(`overview.reset.${key}`),
  );
  if (!(await confirmed(question, el("p", {}, detail), erase, keep))) return;
  placeNote.write(null);
  const outcome = resetProgress() ? "done" : "failed";
  fill(find("#report"));
  fill(find("#was-reset"), el("p", { class: "notice", "data-reset": outcome }, t(`overview.reset.${outcome}`)));
  find("#was-reset").scrollIntoView({ block: "nearest" });
}

find("#reset").addEventListener("click", reset);
fill(find("#saving"), storageNotice(progressStore));
onProgress(draw);
const refreshBackup = offerBackup();
offerRestore(() => {
  fill(find("#was-reset"));
  refreshBackup();
});
for (const part of findAll("[data-scripted]")) part.hidden = false;
// It was hidden when the browser looked for it.
if (location.hash === "#backup") find("#backup").scrollIntoView();
