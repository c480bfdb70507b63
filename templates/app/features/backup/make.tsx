// Makes a backup: what it will hold, the ways to take it, and whether the browser keeps the originals.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { gather } from "../../domain/backup/part";
import { toText } from "../../domain/backup/text";
import { writeBackup } from "../../domain/backup/writing";
import { dayOf } from "../../domain/progress/history";
import { isLasting } from "../../platform/storage/persistence";
import { t } from "../../platform/text";
import { Icon } from "../../ui/controls";
import { DownloadOrShare } from "../../ui/download-or-share";

export function Make({ records, names, unreadable }: ReturnType<typeof gather>) {
  const json = writeBackup(records);
  const text = useMemo(() => toText(json), [json]);
  const held = [...names, ...(unreadable.length ? ["unreadable"] : [])].map((name) => t(`backup.part.${name}`));
  return (
    <div class="panel">
      <h3>{t("backup.make.title")}</h3>
      <p id="contents">{t("backup.make.holds", { parts: held.join(t("language.comma")) })}</p>
      <div id="ways-out">
        <DownloadOrShare key={json} copy={() => ({ name: `loba-backup-${dayOf()}`, json, text })} />
      </div>
      <Lasting />
    </div>
  );
}

/** Until the browser has agreed, it says that it has not. */
function Lasting() {
  const [lasts, setLasts] = useState(false);
  useLayoutEffect(() => void isLasting().then(setLasts), []);
  return lasts ? (
    <p class="muted" data-lasting="yes">
      <Icon name="right" /> {t("backup.lasting.yes")}
    </p>
  ) : (
    <div class="notice" data-lasting="no">
      <p>{t("backup.lasting.no")}</p>
      <details class="fold">
        <summary>{t("backup.iphone.title")}</summary>
        <p>{t("backup.iphone.why")}</p>
        <ol>
          {["back_up", "install", "restore"].map((step) => (
            <li key={step}>{t(`backup.iphone.${step}`)}</li>
          ))}
        </ol>
      </details>
    </div>
  );
}
