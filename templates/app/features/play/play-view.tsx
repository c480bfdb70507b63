// Draws play/.
import type { RoundSummary } from "engine-types";
import type { Choice } from "../../domain/house/choice";
import { changesOf, nameOf, startOf } from "../../domain/house/game";
import { t } from "../../platform/text";
import { Blocks, Verdict } from "../../ui/blocks";
import { Button, Icon } from "../../ui/controls";
import { StorageNotice } from "../../ui/storage-notice";
import type { Play } from "./play";
import { Review } from "./review";
import { Scores } from "./scores";
import { Menu, type OnOffer, Setup } from "./setup";
import { Challenge, Comparison, Invitation, kindOf, WaysOn } from "./shared-view";
import { Steps } from "./steps";
import type { Table } from "./table";
import { TableView } from "./table-view";

export function PlayView({ play, offer }: { play: Play; offer: OnOffer }) {
  const { place, trouble, stepping, trial, table, shared } = play;
  const save = play.game.save();
  const shown = place === "table" && (trial?.table ?? (!stepping && table));
  return (
    <>
      <div id="storage">
        <StorageNotice store={play.game.store} />
      </div>
      <div id="trouble" role="status">
        {trouble === "no_engine" && <p class="notice">{t("play.no_engine")}</p>}
        {Array.isArray(trouble) && <Verdict blocks={trouble} tone="unclear" />}
        {place === "opening" && !trouble && <p class="intro">{t("play.opening")}</p>}
      </div>
      {place === "setup" && (shared ? <Invitation play={play} shared={shared} /> : <Setup play={play} offer={offer} />)}
      {shown && save && <Seated key={trial ? "trial" : "game"} play={play} table={shown} choice={save} />}
      {place === "table" && stepping && !trial && <Steps play={play} stepping={stepping} />}
      {play.isMenuOpen && table && save && <Menu play={play} scene={table.scene} choice={save} />}
    </>
  );
}

function Seated({ play, table, choice }: { play: Play; table: Table; choice: Choice }) {
  const { scene } = table;
  const mode = play.trial?.mode;
  const dealer = scene.bots.find((bot) => bot.dealer);
  const name = nameOf(choice);
  const rules = startOf(choice) || !changesOf(choice).length ? name : t("play.with_options", { name });
  const dealt = dealer ? t("play.dealer.bot", { name: dealer.name }) : t("play.dealer.you");
  const corner = mode ? (
    <Button id="leave-trial" look="on-felt" icon="wrong" onClick={play.leave}>
      {t("play.coach.close")}
    </Button>
  ) : (
    <Button id="menu" look="on-felt" icon="score" aria-haspopup="dialog" onClick={() => play.showMenu(true)}>
      {t("play.menu")}
    </Button>
  );
  return (
    <TableView
      {...{ table, mode, corner }}
      title={[
        `${play.shared && !mode ? kindOf(play.shared) : rules} · ${scene.title} · `,
        <span id="dealer">{dealt}</span>,
      ]}
      without={mode === "decision" ? ["coach"] : []}
    >
      {scene.summary && <Ending play={play} table={table} summary={scene.summary} />}
    </TableView>
  );
}

function Ending({ play, table, summary }: { play: Play; table: Table; summary: RoundSummary }) {
  const { scene } = table;
  const { back, final } = summary;
  const shared = back ? null : play.shared;
  const goOn = () => (back ? play.leave() : final ? play.goTo("setup") : table.act("deal"));
  return (
    <>
      {shared && <Comparison play={play} shared={shared} scene={scene} />}
      {scene.review && <Review play={play} review={scene.review} />}
      {!shared && <Challenge play={play} scene={scene} />}
      {!back && <Scores scene={scene} />}
      <div>
        <Blocks blocks={[...summary.blocks.slice(1), ...summary.rules]} />
      </div>
      <p class="actions way-on">
        {shared ? (
          <WaysOn play={play} />
        ) : (
          <Button look="primary" data-key="onward" onClick={goOn}>
            {back ?? [t(final ? "play.new_game" : "play.next_round"), <Icon name={final ? "again" : "next"} />]}
          </Button>
        )}
      </p>
    </>
  );
}
