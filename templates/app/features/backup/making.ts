// The half of the page that makes a backup: what it will hold, the ways to take it, and whether the browser keeps the originals.
import { el, fill, find } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { h, render } from "preact";
import { DownloadOrShare } from "../../ui/download-or-share";
import { askToPersist } from "../../platform/storage/persistence";
import { dayOf } from "../../domain/progress/history";
import { onProgress } from "../../domain/progress/progress";
import { Store } from "../../platform/storage/store";
import { t } from "../../platform/text";
import { writeBackup, type Records } from "./format";
import { PARTS, isUnreadable, recordOf, type Part } from "./parts";
import { toText } from "./text";

let backup = { json: "", text: Promise.resolve("") };

/** @returns Call it when this tab has changed what is stored. */
export function offerBackup(): () => void {
  for (const { name, store, beside } of PARTS) {
    store.onChange(refresh);
    beside?.onChange(refresh);
    if (!(store instanceof Store)) continue;
    store.onTrouble(() => queueMicrotask(refresh));
    // The page's own notice tells of progress.
    if (name === "progress") continue;
    find("#unreadable").append(
      el("div", { id: `unreadable-${name}` }, el("h3", {}, t(`backup.part.${name}`)), storageNotice(store)),
    );
  }
  onProgress(refresh);
  return refresh;
}

function refresh() {
  const records: Records = {};
  const add: (store: Part["store"] | undefined, record: object | null | undefined) => unknown = (store, record) =>
    store && record && (records[store.key] = { format: store.format, ...record });
  const held = PARTS.filter((part) => add(part.store, recordOf(part)));
  for (const { beside } of held) add(beside, beside?.read());

  const leftOut = PARTS.filter((part) => isUnreadable(part) && !held.includes(part));
  for (const part of PARTS)
    document.getElementById(`unreadable-${part.name}`)?.toggleAttribute("hidden", !isUnreadable(part));
  fill(
    find("#contents"),
    held.length ? t("backup.make.holds", { parts: namesOf(held) }) : t("backup.make.nothing"),
    leftOut.length > 0 && [" ", el("strong", {}, t("backup.make.left_out", { parts: namesOf(leftOut) }))],
  );
  find("#ways-out").hidden = find("#lasting").hidden = !held.length;
  if (held.length) showLasting();

  const json = writeBackup(records);
  if (json === backup.json) return;
  backup = { json, text: toText(json) };
  const copy = () => ({ name: `loba-backup-${dayOf()}`, ...backup });
  render(h(DownloadOrShare, { key: json, copy }), find("#ways-out"));
}

const namesOf: (parts: Part[]) => string = (parts) =>
  parts.map(({ name }) => t(`backup.part.${name}`)).join(t("language.comma"));

/** Until the browser has agreed, the page says that it has not. */
async function showLasting() {
  const granted = await askToPersist();
  find("[data-lasting=yes]").hidden = !granted;
  find("[data-lasting=no]").hidden = granted;
}
