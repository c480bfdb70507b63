// Hands the reader a copy of something: as a file, through the share sheet, or as text.
// Inside a messenger's browser a download fails silently, so a page never says that a file was saved.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../platform/text";
import { Button } from "./controls";

export type Copy = {
  /** Of the file, with no ending. */
  name: string;
  /** The file. */
  json: string;
  /** What is pasted, if not the JSON. Have it ready: Safari copies and shares only straight after a tap. */
  text?: Promise<string>;
};
type News = { outcome: "file" | "shared" | "not_shared" | "copied" | "not_copied"; file?: string; text?: string };

/**
 * The buttons, and under them what came of the last one. A new `key` takes that away.
 * `onHanded` is called once the reader may have the copy.
 */
export function DownloadOrShare({ copy, onHanded }: { copy: () => Copy; onHanded?: () => void }) {
  const [news, setNews] = useState<News | null>(null);
  const told = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!news) return;
    told.current?.scrollIntoView({ block: "nearest" });
    if (news.outcome !== "not_copied") return;
    // Android's in-app browsers refuse the clipboard, but may copy a selection.
    const box = told.current?.querySelector("textarea");
    box?.focus();
    box?.select();
    if (document.execCommand("copy")) setNews({ ...news, outcome: "copied" });
  }, [news]);

  const by = (way: (copy: Copy) => Promise<News>) => async () => {
    const result = await way(copy());
    setNews(result);
    if (result.outcome !== "not_shared") onHanded?.();
  };
  return (
    <div class="hand-out">
      <p class="actions">
        <Button icon="export" onClick={by(download)}>
          {t("storage.download")}
        </Button>
        {"share" in navigator && (
          <Button icon="link" onClick={by(share)}>
            {t("storage.share")}
          </Button>
        )}
        <Button icon="copy" onClick={by(toClipboard)}>
          {t("storage.copy")}
        </Button>
      </p>
      <div ref={told}>
        <div role="status">
          {news && (
            <p class={news.outcome === "copied" ? "notice is-good" : "notice"} data-handed={news.outcome}>
              {t(`storage.handed.${news.outcome}`, { file: isolate(news.file ?? "") })}
            </p>
          )}
        </div>
        {news?.text && (
          <textarea
            class="raw-text"
            rows={3}
            dir="ltr"
            readOnly
            aria-label={t("storage.text")}
            value={news.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </div>
    </div>
  );
}

async function download({ name, json }: Copy): Promise<News> {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { outcome: "file", file: `${name}.json` };
}

async function share({ name, json, text }: Copy): Promise<News> {
  // Chrome shares text files, but not JSON ones.
  const files = [new File([json], `${name}.txt`, { type: "text/plain" })];
  try {
    await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: (await text) ?? json });
    return { outcome: "shared" };
  } catch {
    return { outcome: "not_shared" };
  }
}

async function toClipboard(copy: Copy): Promise<News> {
  const text = (await copy.text) ?? copy.json;
  try {
    await navigator.clipboard.writeText(text);
    return { outcome: "copied", text };
  } catch {
    return { outcome: "not_copied", text };
  }
}
