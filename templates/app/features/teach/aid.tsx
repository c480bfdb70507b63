// aid/: the game in two screens, for each player to keep open. It prints four to a sheet.
import type { Choice } from "../../domain/house/choice";
import { gameOf, inWords, nameOf, sameGame, tidy } from "../../domain/house/game";
import { houseStore, storedRules, storeRules, tableRules } from "../../domain/house/table-rules";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { StorageNotice } from "../../ui/storage-notice";
import { view } from "../../ui/view";
import { RulesChip } from "../house/chip";
import { RoundNumber } from "../house/contract-table";
import { rulesOfPage } from "../house/link";
import { Picture } from "../house/picture";
import { linesOf, picturesOf, type Teaching } from "./lines";

const COPIES_ON_PAPER = 4;
const MOST_IN_USUAL_PRINT = 7;

export function showAid(root: HTMLElement, data: Teaching) {
  const rules = rulesOfPage();
  let asked = false;
  function keep() {
    asked = true;
    storeRules(tidy(rules()));
    redraw();
  }
  const redraw = view(root, () => (
    <>
      <header class="aid-head">
        <h1>{t("aid.title")}</h1>
        <RulesChip choice={rules()} />
      </header>
      {!sameGame(rules(), tableRules()) ? (
        <p class="notice keeping">
          {storedRules() ? t("aid.offer_instead", { name: nameOf(tableRules()) }) : t("aid.offer")}
          <Button look="primary" id="take" onClick={keep}>
            {t("aid.keep")}
          </Button>
        </p>
      ) : (
        asked &&
        !houseStore.trouble && (
          <p class="notice is-good" role="status" tabIndex={-1} data-focus>
            {t("aid.kept")}
          </p>
        )
      )}
      {asked && <StorageNotice store={houseStore} />}
      <div class="aids">
        {Array.from({ length: COPIES_ON_PAPER }, () => (
          <Aid choice={rules()} data={data} />
        ))}
      </div>
      <p class="actions aid-foot">
        <a href={`${home()}jokers/${location.search}`}>{t("aid.to_jokers")}</a>
        <Button look="quiet" icon="print" id="print" onClick={() => print()}>
          {t("aid.print")}
        </Button>
      </p>
    </>
  ));
  houseStore.onChange(() => redraw());
  redraw();
}

function Aid({ choice, data }: { choice: Choice; data: Teaching }) {
  const game = gameOf(choice);
  const lines = (part: string) => linesOf(`aid.says.${part}`, game, data);
  const items = (part: string) => lines(part).map((line) => <li>{line}</li>);
  const picture = (step: string) =>
    picturesOf(step, game, data)
      .slice(0, 1)
      .map((cards) => <Picture cards={{ melds: cards.melds }} game={game} />);
  const dealt = game.rounds[0].deal;
  const others = game.rounds.filter(({ deal }) => deal !== dealt);
  return (
    <article class={game.rounds.length > MOST_IN_USUAL_PRINT ? "aid is-long" : "aid"}>
      <p class="on-paper">{inWords(choice)}</p>
      <h2>{t("aid.part.turn")}</h2>
      <ol>{items("turn")}</ol>
      <h2>{t("aid.part.melds")}</h2>
      <div class="two-melds">
        {["trio", "escalera"].map((kind) => (
          <div>
            {picture(kind)}
            <p>{lines(kind).join(" ")}</p>
          </div>
        ))}
      </div>
      <h2>
        {t("aid.part.contracts")} <small>{t("aid.dealt", { n: dealt })}</small>
      </h2>
      <ol class="aid-rounds">
        {game.rounds.map((round, place) => (
          <li>
            <RoundNumber place={place} />
            <span class="contract-name">
              {round.name} {others.includes(round) && <small>{t("aid.dealt", { n: round.deal })}</small>}
            </span>
          </li>
        ))}
      </ol>
      <h2>{t("aid.part.jokers")}</h2>
      <ul>{items("jokers")}</ul>
      <h2>{t("aid.part.points")}</h2>
      <div class="prices">{picture("points")}</div>
      <p>{lines("points").join(" ")}</p>
      <p class="on-paper">
        <bdi>{home()}</bdi>
      </p>
    </article>
  );
}
