// The foot of progress/: any trouble with what is stored, making a backup, and restoring one.
import { type gather, isUnreadable, storeOf } from "../../domain/backup/part";
import { t } from "../../platform/text";
import { StorageNotice } from "../../ui/storage-notice";
import { Make } from "./make";
import { PARTS } from "./parts";
import { Restore } from "./restore";

/** Calls `listener` when another tab changes anything that a backup holds, or a store's trouble changes. */
export function onStored(listener: () => void) {
  for (const part of PARTS) {
    part.store.onChange(listener);
    part.beside?.onChange(listener);
    storeOf(part)?.onTrouble(() => queueMicrotask(listener));
  }
}

type Props = {
  stored: ReturnType<typeof gather>;
  onRestored: () => void;
  /** A new value takes away the report of the last restoring. */
  since: number;
};

export function Backup({ stored, onRestored, since }: Props) {
  return (
    <section id="backup">
      <h2>{t("backup.title")}</h2>
      <p class="intro">{t("backup.intro")}</p>
      {PARTS.map((part) => {
        const store = storeOf(part);
        // The head of the page tells of progress, and so of blocked storage.
        return (
          store &&
          part.name !== "progress" &&
          (isUnreadable(part) || store.trouble === "full") && (
            <div id={`unreadable-${part.name}`} key={part.name}>
              {isUnreadable(part) && <h3>{t(`backup.part.${part.name}`)}</h3>}
              <StorageNotice store={store} />
            </div>
          )
        );
      })}
      <div class="backup-ways">
        {Object.keys(stored.records).length > 0 && <Make {...stored} />}
        <Restore key={since} onRestored={onRestored} />
      </div>
    </section>
  );
}
