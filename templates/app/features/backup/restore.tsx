// Restores a backup from a file or from pasted text, and says what came of it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readBackup } from "../../domain/backup/reading";
import { Refusal } from "../../domain/backup/refusal";
import { type Report, restore } from "../../domain/backup/restore";
import { isolate, number, t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { judges } from "./judges";
import { PARTS } from "./parts";

const PIECES_NAMED = 12;

type Source = File | string;
type News = "checking" | Report | { refusal: Refusal; source: Source } | null;

export function Restore({ onRestored }: { onRestored: () => void }) {
  const [pasted, setPasted] = useState("");
  const [news, setNews] = useState<News>(null);
  const [chooser, report] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => void (news && report.current?.scrollIntoView({ block: "nearest" })), [news]);

  async function restoreFrom(source?: Source) {
    if (source === undefined || news === "checking") return;
    setNews("checking");
    try {
      const outcomes = await restore(PARTS, await readBackup(source), judges);
      onRestored();
      setNews(outcomes);
    } catch (error) {
      setNews(error instanceof Refusal ? { refusal: error, source } : null);
      if (!(error instanceof Refusal)) throw error;
    } finally {
      if (chooser.current) chooser.current.value = ""; // Or the same file could not be chosen twice.
    }
  }

  return (
    <div class="panel" id="restoring">
      <h3>{t("backup.restore.title")}</h3>
      <p>{t("backup.restore.about")}</p>
      <p>
        <Button id="import" icon="import" onClick={() => chooser.current?.click()}>
          {t("backup.restore.file")}
        </Button>
        <input
          type="file"
          id="file"
          hidden
          ref={chooser}
          onChange={({ currentTarget }) => restoreFrom(currentTarget.files?.[0])}
        />
      </p>
      <label class="backup-text">
        {t("backup.restore.paste")}
        <textarea
          class="raw-text"
          id="pasted"
          rows={3}
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
      <p>
        <Button id="restore" onClick={() => restoreFrom(pasted)}>
          {t("backup.restore.text")}
        </Button>
      </p>
      <div id="report" role="status" ref={report}>
        {news === "checking" ? (
          <p class="muted" key="checking">
            {t("backup.restore.checking")}
          </p>
        ) : Array.isArray(news) ? (
          <Outcomes report={news} />
        ) : (
          news && <Refused {...news} />
        )}
      </div>
    </div>
  );
}

function Outcomes({ report }: { report: Report }) {
  const whole = report.every(({ outcome }) => !["unsound", "unsaved", "unreadable", "aside"].includes(outcome));
  return (
    <div class={whole ? "notice is-good" : "notice"} data-report={whole ? "restored" : "in_part"}>
      <ul>
        {report.map(({ name, outcome }) => (
          <li data-outcome={`${name} ${outcome}`}>
            {t(`backup.outcome.${outcome}`, { part: t(`backup.part.${name}`) })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Refused({ refusal: { message: reason, facts }, source }: { refusal: Refusal; source: Source }) {
  const { part, pieces = [], of = 0 } = facts;
  const isFile = typeof source !== "string";
  const why = t(`backup.refused.${reason}`, {
    source: isFile ? t("backup.source.file", { file: isolate(source.name) }) : t("backup.source.text"),
    part: part ? t(`backup.part.${part}`) : "",
    pieces:
      pieces.slice(0, PIECES_NAMED).map(number).join(t("language.comma")) + (pieces.length > PIECES_NAMED ? "…" : ""),
    of,
  });
  return (
    <p class="notice" data-report={`refused.${reason}`}>
      {why} {isFile && reason === "not_backup" && t("backup.resaved")} {t("backup.unchanged")}
    </p>
  );
}
