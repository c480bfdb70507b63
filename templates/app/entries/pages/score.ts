// The score pad. It never loads the runtime: all that it knows of the game came with the page.
import "../site";
import { confirmed } from "../../ui/old-confirm";
import { el, fill, find } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { cellId, drawBoard, standings } from "../../features/score/board";
import { readDraft, writeDraft } from "../../features/score/draft";
import { drawEarlier } from "../../features/score/earlier";
import { Entry } from "../../features/score/entry";
import { scoreStore as store } from "../../domain/score/record";
import { redo, stepToRedo, stepToUndo, undo, type Report, type Subject } from "../../features/score/history";
import { forget, latest, onShow, putOnShow } from "../../features/score/record";
import { RoundsDialog } from "../../features/score/rounds";
import { Setup } from "../../features/score/setup";
import { share } from "../../features/score/share";
import { numberOf, openRound, roundIn, unscoredSeat, type Sheet } from "../../domain/score/sheet";
import { sentence } from "../../features/score/words";
import { t } from "../../platform/text";

const setup = new Setup(showFromTheTop);
const entry = new Entry(draw, afterEntry);
const rounds = new RoundsDialog(draw);
/** The id of the round that was in play when the keypad opened. */
let roundBefore: string | undefined;

/** @param report What undo or redo has just done. */
function draw(report?: Report) {
  const { sheet, earlier } = onShow();
  if (!sheet && setup.form.hidden) setup.openFrom(undefined);
  find("#setup-cancel").hidden = !sheet;
  find("#game").hidden = !setup.form.hidden;
  if (sheet) drawBoard(sheet, (round, seat) => score(sheet, round.id, seat));
  if (sheet) drawHistory(sheet, report);
  fill(find("#share-news"));
  drawEarlier(setup.form.hidden ? earlier : [], { open: reopen, remove });
}

function drawHistory(sheet: Sheet, report?: Report) {
  const [back, forward] = [stepToUndo(sheet), stepToRedo(sheet)];
  find("#undo").hidden = !back;
  find("#redo").hidden = !forward;
  // One step for each look at the sheet: a double tap does not take two.
  find("#undo").dataset.tapSubject = find("#redo").dataset.tapSubject = JSON.stringify(back ?? null);
  const told = report ?? (forward && { subject: forward.subject, outcome: "undone" });
  const what = told && subjectName(told.subject);
  fill(find("#history-news"), told && what && t(`score.history.${told.outcome}`, { what }));
  find("#history").classList.toggle("has-news", Boolean(told));
}

function subjectName(subject: Subject) {
  return typeof subject === "number" ? t("score.history.round", { n: subject }) : t(`score.history.${subject}`);
}

/** @param reverse The button that takes the focus if this one goes. */
function travel(move: typeof undo, reverse: string) {
  const { sheet } = onShow();
  const pressed = document.activeElement as HTMLElement;
  if (sheet) draw(move(sheet));
  if (pressed.hidden) find(reverse).focus();
}

function showFromTheTop() {
  draw();
  find("#now").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function score(sheet: Sheet, round: string, seat: number) {
  roundBefore = openRound(sheet)?.id;
  entry.openAt(sheet, round, seat);
}

/** A finished round leads up to the next one's contract. A correction leads back to its cell. */
function afterEntry(id: string, seat: number, takeBack: boolean) {
  if (takeBack) draw(undo(entry.sheet));
  const sheet = latest(entry.sheet);
  const n = numberOf(sheet, { id });
  const complete = !takeBack && n > 0 && !roundIn(sheet, id)?.hands.includes(null);
  if (complete) fill(find("#news"), sentence("score.sheet.done", { n, totals: standings(sheet) }));
  const cell = document.getElementById(cellId(sheet, { id }, seat));
  if (cell && !(complete && id === roundBefore)) cell.focus();
  else showFromTheTop();
}

function reopen(sheet: Sheet) {
  putOnShow(sheet);
  showFromTheTop();
}

async function remove(sheet: Sheet) {
  const text = el("p", {}, standings(sheet));
  if (!(await confirmed(t("score.confirm.delete"), text, t("score.earlier.delete"), t("score.confirm.keep")))) return;
  forget(sheet);
  draw();
  find(onShow().earlier.length ? "#earlier summary" : "#new-game").focus();
}

function openSetup(how: { edit: boolean }) {
  find("#game").hidden = true;
  setup.openFrom(onShow().sheet, how);
  draw();
}

find("#enter").addEventListener("click", () => {
  const { sheet } = onShow();
  const round = sheet && openRound(sheet);
  if (sheet && round) score(sheet, round.id, unscoredSeat(round) ?? 0);
});
find("#share").addEventListener("click", () => {
  const { sheet } = onShow();
  if (sheet) share(sheet);
});
find("#change-rounds").addEventListener("click", () => {
  const { sheet } = onShow();
  if (sheet) rounds.open(sheet);
});
rounds.dialog.addEventListener("close", showFromTheTop);
find("#undo").addEventListener("click", () => travel(undo, "#redo"));
find("#redo").addEventListener("click", () => travel(redo, "#undo"));
find("#edit").addEventListener("click", () => openSetup({ edit: true }));
find("#new-game").addEventListener("click", async () => {
  const text = el("p", {}, t("score.confirm.new_text"));
  if (await confirmed(t("score.confirm.new"), text, t("score.setup.new"), t("score.confirm.keep"))) {
    openSetup({ edit: false });
  }
});
store.onChange(() => {
  // An untouched form gives way to a game that another tab has started.
  if (!readDraft().setup && onShow().sheet) setup.form.hidden = true;
  draw();
  if (entry.dialog.open) entry.drawSeats();
  if (rounds.dialog.open) rounds.draw();
});
fill(find("#saving"), storageNotice(store));

try {
  const draft = readDraft();
  if (draft.setup) setup.open(draft.setup);
  if (draft.entry) entry.open(draft.entry);
} catch (error) {
  console.warn("The half-filled form could not be put back", error);
  writeDraft({});
}
draw();
