// The whole pad: the form or the game, its dialogs, and the sheets that were put aside.
import { useMemo, useState } from "preact/hooks";
import { writeBackup } from "../../domain/backup/writing";
import { writeDate } from "../../domain/progress/dates";
import { scoreStore } from "../../domain/score/record";
import { openRound, type Sheet } from "../../domain/score/sheet";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { confirmed } from "../../ui/dialog";
import { DownloadOrShare } from "../../ui/download-or-share";
import { StorageNotice } from "../../ui/storage-notice";
import { Game } from "./game";
import { Keypad } from "./keypad";
import type { Pad } from "./pad";
import { Rounds } from "./rounds";
import { Setup } from "./setup";
import { rulesName, sentence, standings, winnersOf } from "./words";

export function Page({ pad }: { pad: Pad }) {
  const { entry, told } = pad;
  const { sheet, earlier, unreadable } = pad.sheets;
  const game = pad.form ? undefined : sheet;
  // Drawn again only when the record has been read again, which no key of the keypad does.
  const putAside = useMemo(() => earlier.length > 0 && <Earlier pad={pad} sheets={earlier} />, [earlier]);
  return (
    <>
      <StorageNotice store={scoreStore} />
      {unreadable.length > 0 && <Unreadable pad={pad} texts={unreadable} />}
      <p class="unseen" id="news" role="status">
        {game && told.scored && sentence("score.sheet.done", { n: told.scored, totals: standings(game) })}
      </p>
      {game ? <Game key={game.id} pad={pad} sheet={game} /> : <Setup pad={pad} form={pad.form ?? pad.blankForm()} />}
      {game && putAside}
      <p class="note backup">
        {t("score.backup.note")} <a href={`${home()}progress/#backup`}>{t("score.backup.link")}</a>
      </p>
      {entry && <Keypad pad={pad} entry={entry} />}
      {game && pad.roundsOpen && <Rounds pad={pad} sheet={game} />}
    </>
  );
}

function Earlier({ pad, sheets }: { pad: Pad; sheets: Sheet[] }) {
  const [isOpen, setOpen] = useState(false);
  const reopen = (sheet: Sheet) => () => {
    pad.sheets.putOnShow(sheet);
    pad.showSheet();
  };
  const remove = (sheet: Sheet) => async () => {
    if (
      !(await confirmed(
        t("score.confirm.delete"),
        <p>{standings(sheet)}</p>,
        t("score.earlier.delete"),
        t("score.confirm.keep"),
      ))
    )
      return;
    pad.focus(sheets.length > 1 ? "#earlier summary" : "#new-game");
    pad.act(() => pad.sheets.forget(sheet));
  };
  const item = (sheet: Sheet) => {
    const isOver = !openRound(sheet);
    const when = writeDate(sheet.started, {
      year: "numeric",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return (
      <li class="panel" key={sheet.id}>
        <p class="note">
          {[when, rulesName(sheet), ...(isOver ? [] : [t("score.earlier.unfinished")])].join(t("language.comma"))}
        </p>
        {isOver && (
          <p class="winner">
            <Icon name="crown" />
            <span>{winnersOf(sheet, "earlier")}</span>
          </p>
        )}
        <p>{standings(sheet)}</p>
        <p class="actions">
          <Button onClick={pad.on(reopen(sheet))}>{t("score.earlier.open")}</Button>
          <Button look="quiet" onClick={remove(sheet)}>
            {t("score.earlier.delete")}
          </Button>
        </p>
      </li>
    );
  };
  return (
    <details class="fold" id="earlier" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("score.earlier.title")}</summary>
      {isOpen && <ul>{sheets.map(item)}</ul>}
    </details>
  );
}

function Unreadable({ pad, texts }: { pad: Pad; texts: string[] }) {
  // Nothing is deleted before the learner has been handed a copy of it.
  const [handed, setHanded] = useState<string[] | null>(null);
  const copy = () => ({ name: "loba-score-copy", json: writeBackup(scoreStore.contents()) });
  return (
    <details class="notice" id="unreadable">
      <summary>{t("score.unreadable.title", { n: texts.length })}</summary>
      <p>{t("score.unreadable.kept")}</p>
      <DownloadOrShare copy={copy} onHanded={() => setHanded(texts)} />
      {handed && (
        <Button onClick={pad.on(() => pad.sheets.forgetUnreadable(handed))}>{t("score.unreadable.delete")}</Button>
      )}
    </details>
  );
}
