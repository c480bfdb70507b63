// The form that starts a game, and the menu of one in progress.
import type { TableScene } from "engine-types";
import type { Choice } from "../../domain/house/choice";
import { changesOf, gameOf, inWords, sameGame } from "../../domain/house/game";
import { storedRules } from "../../domain/house/table-rules";
import { home } from "../../platform/address";
import { number, t } from "../../platform/text";
import { Verdict } from "../../ui/blocks";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Segments, Select } from "../../ui/one-of";
import { RulesChip } from "../house/chip";
import { TOOLS } from "./own-side";
import type { Play } from "./play";
import { Notes } from "./scores";
import { Portrait } from "./seats";
import { DealsOnOffer, WaysOut } from "./shared-view";

/** What the build tells of the engine. `about` has a line for each rule set. */
export type OnOffer = { intro: string; levels: string[]; opponents: [string, string][]; about: Record<string, string> };

export function Setup({ play, offer }: { play: Play; offer: OnOffer }) {
  const { choice, bots, level, round } = play.wanted();
  const { rounds, mostPlayers } = gameOf(choice);
  return (
    <form id="setup" class="setup" onSubmit={(event) => (event.preventDefault(), play.start())}>
      <div class="felt welcome">
        <ul class="company" dir="ltr">
          {offer.opponents.slice(0, bots).map(([animal, name]) => (
            <li key={animal}>
              <Portrait of={animal} />
              {name}
            </li>
          ))}
        </ul>
        <p>{offer.intro}</p>
      </div>
      <div class="panel">
        <RulesChip key={play.faults} choice={choice} onChange={(choice) => play.want({ choice })} />
        <p id="rule-set" class="note">
          {offer.about[choice.rules]}
        </p>
        <div class="pair">
          <fieldset>
            <legend>{t("play.setup.bots")}</legend>
            <Segments
              name="bots"
              values={offer.opponents.map((_, at) => at + 1)}
              chosen={bots}
              labelOf={number}
              isOff={(n) => n >= mostPlayers}
              onPick={(bots) => play.want({ bots })}
            />
            {mostPlayers <= offer.opponents.length && <p class="note">{t("play.fewer_seats", { n: mostPlayers })}</p>}
          </fieldset>
          <fieldset>
            <legend>{t("play.setup.level")}</legend>
            <Segments
              name="level"
              values={offer.levels}
              chosen={level}
              labelOf={(name) => t(`play.level.${name}`)}
              onPick={(level) => play.want({ level })}
            />
          </fieldset>
        </div>
        <label class="length" for="round">
          {t("play.setup.length")}
        </label>
        <Select
          id="round"
          values={["", ...rounds.map((_, at) => at + 1)]}
          chosen={round || ""}
          labelOf={(n) =>
            n
              ? t("play.length.one", { n, wanted: rounds[Number(n) - 1].name })
              : t("play.length.whole", { n: rounds.length })
          }
          onPick={(n) => play.want({ round: Number(n) })}
        />
        <div class="actions">
          <div id="setup-answer" role="status">
            {play.dealing === true && <p class="notice">{t("play.starting")}</p>}
            {Array.isArray(play.dealing) && <Verdict blocks={play.dealing} tone="unclear" />}
          </div>
          <Button type="submit" id="start" look="primary" icon="play">
            {t("play.setup.start")}
          </Button>
          {play.table && (
            <Button id="resume" onClick={() => play.goTo("table")}>
              {t("play.setup.resume")}
            </Button>
          )}
        </div>
      </div>
      <DealsOnOffer />
      <p class="note backup">
        <a href={`${home()}progress/#backup`}>{t("play.setup.backup")}</a>
      </p>
    </form>
  );
}

/** `choice` is the game's own rules. */
export function Menu({ play, scene, choice }: { play: Play; scene: TableScene; choice: Choice }) {
  const [stored, latest] = [storedRules(), scene.ended_rounds?.at(-1)];
  const close = () => play.showMenu(false);
  return (
    <Dialog id="game-menu" aria-labelledby="game-menu-title" onClose={close}>
      <h2 id="game-menu-title">{scene.title}</h2>
      <p class="actions">
        <Button look="primary" onClick={close}>
          {t("play.setup.resume")}
        </Button>
        {play.shared ? (
          <WaysOut choice={choice} />
        ) : (
          <Button id="new-game" icon="again" onClick={() => play.goTo("setup")}>
            {t("play.new_game")}
          </Button>
        )}
      </p>
      <div id="menu-rules">
        <RulesChip choice={choice} />
        {changesOf(choice).length > 0 && <small>{inWords(choice)}</small>}
        {stored && !sameGame(stored, choice) && <small>{t("play.keeps_rules")}</small>}
      </div>
      <label class="option">
        <input type="checkbox" id="tips" defaultChecked={scene.tips} onChange={() => play.table?.request("tips")} />
        {t("play.setup.tips")}
      </label>
      {latest && (
        <Button id="earlier-rounds" look="quiet" icon="play" onClick={() => (close(), play.stepThrough(latest))}>
          {t("play.review.earlier")}
        </Button>
      )}
      <div class="notes">
        <Notes scene={scene} hasScores />
      </div>
      <details class="fold">
        <summary>{t("play.keys.title")}</summary>
        <p>{t("play.keys.moving")}</p>
        <ul class="keys">
          {Object.entries({ stock: ["S"], take: ["T"], ...TOOLS }).map(([name, [key]]) => (
            <li>
              <kbd>{key}</kbd> {t(`play.do.${name}`)}
            </li>
          ))}
        </ul>
      </details>
    </Dialog>
  );
}
