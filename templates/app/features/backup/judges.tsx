// Decides whether a backup's game or table rules take the place of this browser's: the learner, and then the engine.
import { Fragment } from "preact";
import type { Judges } from "../../domain/backup/restore";
import { checked } from "../../domain/house/choice";
import { inWords, nameOf } from "../../domain/house/game";
import { glanceAt, lead } from "../../domain/saved-game";
import { askIfRunning } from "../../platform/engine/client";
import { t } from "../../platform/text";
import { Row } from "../../ui/cards";
import { confirmed } from "../../ui/dialog";

export const judges: Judges = {
  mayReplace({ name }, here, there) {
    const ahead = name === "game" ? lead(here, there) : null;
    const detail = (
      <>
        {ahead !== null && (
          <p data-further>
            <strong>{t(`backup.replace.game.further.${ahead > 0 ? "here" : ahead < 0 ? "there" : "neither"}`)}</strong>
          </p>
        )}
        <dl class="two-records">
          {Object.entries({ here, there }).map(([side, record]) => (
            <Fragment key={side}>
              <dt>{t(`backup.replace.${side}`)}</dt>
              <dd>{name === "game" ? describeGame(record) : inWords(checked(record))}</dd>
            </Fragment>
          ))}
        </dl>
        <p>{t("backup.replace.detail")}</p>
      </>
    );
    return confirmed(
      t(`backup.replace.${name}.question`),
      detail,
      t("backup.replace.theirs"),
      t("backup.replace.ours"),
    );
  },

  /** Only the engine can read a game. Where it cannot run, the backup's own check must do. */
  async isSound({ name }, save) {
    const answer = name === "game" && (await askIfRunning("table", { action: "open", save }));
    return !(answer && "error" in answer);
  },
};

function describeGame(save: object) {
  const game = glanceAt(save);
  try {
    if (game) {
      const facts = { rules: nameOf(checked(save)), round: game.round, n: game.moves };
      const stage = game.between ? "between" : game.moves ? "about" : "dealt";
      return [t(`backup.replace.game.${stage}`, facts), <Row cards={game.hand} />];
    }
  } catch {
    // Its rules are unknown.
  }
  return t("backup.replace.game.unknown");
}
