// The game in hand: the round to play or the final standings, the scores, and what can be done with them.
import { toAddress } from "../../domain/house/choice";
import { tidy } from "../../domain/house/game";
import { plainName } from "../../domain/score/lineup";
import { counted, finished, numberOf, openRound, type Round, type Sheet, unscored } from "../../domain/score/sheet";
import { dealOf, ranking, tables } from "../../domain/score/tables";
import { writeDate } from "../../domain/progress/dates";
import { home } from "../../platform/address";
import { isolate, number, t } from "../../platform/text";
import { Fans } from "../../ui/cards";
import { Button, Icon } from "../../ui/controls";
import { confirmed } from "../../ui/dialog";
import { shareText } from "../../ui/share";
import { RulesChip } from "../house/chip";
import type { Pad } from "./pad";
import { Scores } from "./scores";
import { crowdAdvice, nameOf, Problem, rulesName, signed, titleOf, winnersOf } from "./words";

type Props = { pad: Pad; sheet: Sheet };

export function Game({ pad, sheet }: Props) {
  const round = openRound(sheet);
  const advice = round
    ? crowdAdvice(
        sheet.seats.length,
        counted(sheet).filter((each) => unscored(sheet, each).length),
      )
    : [];
  const share = async () => {
    const shared = await shareText(standingsText(sheet));
    pad.act(() => (pad.told.shared = shared));
  };
  const startAnother = async () => {
    const text = <p>{t("score.confirm.new_text")}</p>;
    if (await confirmed(t("score.confirm.new"), text, t("score.setup.new"), t("score.confirm.keep")))
      pad.act(() => pad.openForm(null));
  };
  const openRounds = () => {
    pad.roundsOpen = true;
    pad.focus("#rounds-title");
  };
  return (
    <div id="game">
      <RulesChip choice={pad.choiceOf(sheet)} onChange={(choice) => pad.act(() => pad.setRules(sheet, choice))} />
      <section class="felt now" id="now" tabIndex={-1} aria-labelledby="now-title" data-focus>
        {round ? <InPlay sheet={sheet} round={round} /> : <Result sheet={sheet} />}
      </section>
      <Scores pad={pad} sheet={sheet} />
      <p class="note">{t("score.sheet.hint")}</p>
      {advice.length > 0 && (
        <details class="fold" id="advice">
          <summary>{t("score.advice.title")}</summary>
          <div class="advice">{advice}</div>
        </details>
      )}
      <p class="actions">
        <Button id="edit" onClick={pad.on(() => pad.openForm(sheet))}>
          {t("score.setup.edit")}
        </Button>
        <Button id="change-rounds" onClick={pad.on(openRounds)}>
          {t("score.rounds.title")}
        </Button>
        {round && (
          <Button id="share" icon="link" onClick={share}>
            {t("score.share.so_far")}
          </Button>
        )}
        <Button id="new-game" icon="new" onClick={startAnother}>
          {t("score.setup.new")}
        </Button>
      </p>
      <div class="thumb">
        <Problem of="game" refusal={pad.entry || pad.roundsOpen ? undefined : pad.told.refusal} />
        <div id="share-news" role="status">
          {pad.told.shared}
        </div>
        <History pad={pad} />
        {round ? (
          <Button
            look="primary"
            id="enter"
            icon="score"
            onClick={pad.on(() => pad.score(sheet, round, unscored(sheet, round)[0]))}
          >
            {t("score.now.enter", { n: numberOf(sheet, round.id) })}
          </Button>
        ) : (
          <Button look="primary" id="share" icon="link" onClick={share}>
            {t("score.share.button")}
          </Button>
        )}
      </div>
    </div>
  );
}

function History({ pad }: { pad: Pad }) {
  const { toUndo, toRedo } = pad.sheets;
  const told = pad.told.report ?? (toRedo && { subject: toRedo.subject, outcome: "undone" });
  const what =
    typeof told?.subject === "number"
      ? t("score.history.round", { n: told.subject })
      : told && t(`score.history.${told.subject}`);
  return (
    <>
      <div id="history" class={told && "has-news"}>
        <span id="history-news" role="status">
          {told && what && t(`score.history.${told.outcome}`, { what })}
        </span>
        {toRedo && (
          <Button look="quiet" id="redo" onClick={pad.on(() => pad.travel("toRedo"))}>
            {t("score.history.redo")}
          </Button>
        )}
      </div>
      {toUndo && (
        <Button id="undo" icon="undo" onClick={pad.on(() => pad.travel("toUndo"))}>
          {t("score.history.undo")}
        </Button>
      )}
    </>
  );
}

function InPlay({ sheet, round }: { sheet: Sheet; round: Round }) {
  const { dealer, starts } = dealOf(sheet, round);
  const facts = { dealer: nameOf(sheet, dealer), dealt: number(round.dealt), starts: nameOf(sheet, starts) };
  return (
    <>
      <header>
        <h2 id="now-title">{t("score.now.round", { n: numberOf(sheet, round.id), of: counted(sheet).length })}</h2>
        <a id="aid" href={`${home()}aid/?${toAddress(tidy(sheet))}`}>
          {t("score.now.aid")}
        </a>
      </header>
      {titleOf(round)}
      {round.contract && <Fans melds={tables.examples[round.contract]} />}
      <dl>
        {Object.entries(facts).map(([fact, value]) => (
          <div key={fact}>
            <dt>{t(`score.now.${fact}`)}</dt>
            <dd data-fact={fact}>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Result({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <div class="won">
        <Icon name="crown" />
        <h2 id="now-title">{winnersOf(sheet, "now")}</h2>
      </div>
      <ul class="places" aria-label={t("score.now.places")}>
        {ranking(sheet).map(({ player, total, place }) => (
          <li key={player} class={place === 1 ? "first" : undefined}>
            <span>{place ? number(place) : "–"}</span>
            {nameOf(sheet, player)}
            {!place && <small>{t("score.sheet.unplaced")}</small>}
            <b>{signed(total)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** For a chat. A round that is half scored is left out. */
function standingsText(sheet: Sheet) {
  const rounds = finished(sheet);
  // A chat guesses each line's direction from its first letter, which may be a name's.
  const mark = document.dir === "rtl" ? "\u200f" : "";
  const lines = ranking(sheet, rounds).map(({ player, total, place }) => {
    const facts = { place: place ?? 0, name: isolate(plainName(sheet.names, player)), points: signed(total) };
    return mark + t(place ? "score.share.line" : "score.share.unplaced", facts);
  });
  const heading = t("score.share.heading", {
    rules: rulesName(sheet),
    date: writeDate(sheet.started, { dateStyle: "long" }),
  });
  const played = t(openRound(sheet) ? "score.share.rounds_so_far" : "score.share.rounds", {
    n: rounds.length,
    of: counted(sheet).length,
  });
  return [heading, ...lines, played].join("\n");
}
