// The controls that restore a backup from a file or from pasted text, and say what came of it.
import { confirmed } from "../../ui/old-confirm";
import { el, fill, find } from "../../ui/dom";
import { isolate, number, t } from "../../platform/text";
import { readBackup } from "./format";
import { Refusal } from "./refusal";
import { restore } from "./restore";
import type { Part } from "./parts";

const PIECES_NAMED = 12;

export function offerRestore(onRestored: () => void) {
  const chooser = find("#file") as HTMLInputElement;
  const pasted = find("#pasted") as HTMLTextAreaElement;
  let busy = false;

  async function restoreFrom(source: File | string) {
    if (busy) return;
    busy = true;
    report(el("p", { class: "muted" }, t("backup.restore.checking")));
    try {
      report(drawOutcomes(await restore(await readBackup(source), mayReplace)));
      onRestored();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report(drawRefusal(error, source));
    } finally {
      busy = false;
      chooser.value = ""; // Or the same file could not be chosen twice.
    }
  }

  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => chooser.files?.[0] && restoreFrom(chooser.files[0]));
  find("#restore").addEventListener("click", () => restoreFrom(pasted.value));
}

/** @param records This browser's, and the backup's. */
function mayReplace({ name, describe }: Part, ...records: any[]) {
  const sides = ["here", "there"].flatMap((side, at) => [
    el("dt", {}, t(`backup.replace.${side}`)),
    el("dd", {}, describe?.(records[at])),
  ]);
  const detail = el("div", {}, el("dl", { class: "two-records" }, sides), el("p", {}, t("backup.replace.detail")));
  return confirmed(t(`backup.replace.${name}.question`), detail, t("backup.replace.theirs"), t("backup.replace.ours"));
}

function report(news: Node) {
  fill(find("#report"), news).scrollIntoView({ block: "nearest" });
}

function drawOutcomes(outcomes: Awaited<ReturnType<typeof restore>>) {
  const whole = outcomes.every(({ outcome }) => !["unsound", "unsaved", "unreadable"].includes(outcome));
  const lines = outcomes.map(({ name, outcome }) => {
    return el(
      "li",
      { "data-outcome": `${name} ${outcome}` },
      t(`backup.outcome.${outcome}`, { part: t(`backup.part.${name}`) }),
    );
  });
  return el(
    "div",
    { class: `notice ${whole ? "is-good" : ""}`, "data-report": whole ? "restored" : "in_part" },
    el("ul", {}, lines),
  );
}

function drawRefusal({ message: reason, facts: { part, pieces = [], of = 0 } }: Refusal, source: File | string) {
  const facts = {
    source:
      typeof source === "string" ? t("backup.source.text") : t("backup.source.file", { file: isolate(source.name) }),
    part: part ? t(`backup.part.${part}`) : "",
    pieces:
      pieces.slice(0, PIECES_NAMED).map(number).join(t("language.comma")) + (pieces.length > PIECES_NAMED ? "…" : ""),
    of,
  };
  return el(
    "p",
    { class: "notice", "data-report": `refused.${reason}` },
    t(`backup.refused.${reason}`, facts),
    " ",
    t("backup.unchanged"),
  );
}
