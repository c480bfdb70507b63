// progress/: what the learner has done, the backup, and starting again. Its one state is what is stored.
import { gather } from "../../domain/backup/part";
import { onProgress, progress, resetProgress, store } from "../../domain/progress/progress";
import { isWorthKeeping, type Progress } from "../../domain/progress/record";
import type { Scheme } from "../../domain/progress/standing";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Button, Link } from "../../ui/controls";
import { confirmed } from "../../ui/dialog";
import { StorageNotice } from "../../ui/storage-notice";
import { view } from "../../ui/view";
import { Backup, onStored } from "../backup/backup";
import { PARTS } from "../backup/parts";
import { placeNote } from "../first/place";
import { Calendar } from "./calendar";
import { type Lesson, Lessons, Rules, type Theme } from "./lists";
import { type Bots, Plot } from "./plot";
import { Summary } from "./summary";
import { Totals } from "./totals";

/** From builder/loba_site/pages/progress.py. */
export type Outline = { lessons: Lesson[]; themes: Theme[]; scheme: Scheme; bots: Bots };

export function showProgress(root: HTMLElement, outline: Outline) {
  let wasReset: "done" | "failed" | null = null;
  let resets = 0;

  async function reset() {
    const say = (key: string) => t(`overview.reset.${key}`);
    if (!(await confirmed(say("question"), <p>{say("detail")}</p>, say("erase"), say("keep")))) return;
    placeNote.write(null);
    wasReset = resetProgress() ? "done" : "failed";
    resets++;
    redraw("#was-reset");
  }

  function restored() {
    wasReset = null;
    redraw();
  }

  const redraw = view(root, () => {
    const [record, stored] = [progress(), gather(PARTS)];
    const begun = isWorthKeeping(record);
    return (
      <>
        <StorageNotice store={store} />
        {begun ? <Overview record={record} {...outline} /> : <Invitation />}
        <Backup stored={stored} onRestored={restored} since={resets} />
        {(begun || record.visited || store.trouble || stored.names.includes("first")) && (
          <p>
            <Button look="quiet" id="reset" icon="clear" onClick={reset}>
              {t("overview.reset.button")}
            </Button>
          </p>
        )}
        <div id="was-reset" role="status" tabIndex={-1}>
          {wasReset && (
            <p class="notice" data-reset={wasReset}>
              {t(`overview.reset.${wasReset}`)}
            </p>
          )}
        </div>
      </>
    );
  });
  onProgress(() => redraw());
  onStored(() => redraw());
}

function Overview({ record, lessons, themes, scheme, bots }: Outline & { record: Progress }) {
  const { attempts } = record;
  return (
    <>
      <div class="felt overview">
        <Totals record={record} lessons={lessons} />
        {attempts.length > 0 && <Summary attempts={attempts} scheme={scheme} />}
      </div>
      <div class="over-time">
        <Plot rounds={record.rounds} bots={bots} />
        <Calendar days={record.days} />
      </div>
      <h2>{t("overview.lessons")}</h2>
      <Lessons lessons={lessons} record={record} />
      {attempts.length > 0 && (
        <>
          <h2>{t("overview.rules")}</h2>
          <p class="intro">{t("puzzles.progress.intro")}</p>
          <Rules themes={themes} attempts={attempts} />
        </>
      )}
    </>
  );
}

function Invitation() {
  return (
    <div class="felt not-begun" id="not-begun">
      <h2>{t("overview.not_begun.title")}</h2>
      <p>{t("overview.not_begun.text")}</p>
      <p class="actions">
        <Link look="gold" href={`${home()}learn/`} icon="learn">
          {t("overview.not_begun.learn")}
        </Link>
        <Link look="on-felt" href={`${home()}puzzles/`} icon="puzzles">
          {t("overview.not_begun.puzzle")}
        </Link>
      </p>
      <p>
        {t("overview.not_begun.elsewhere")} <a href="#restoring">{t("backup.restore.title")}</a>
      </p>
    </div>
  );
}
