// The table of scores: a column for each player, or a row for each where their names need the room.
import { plainName } from "../../domain/score/lineup";
import {
  counted,
  finished,
  hasScores,
  numberOf,
  openRound,
  playersOf,
  type Round,
  seatsOf,
  type Sheet,
} from "../../domain/score/sheet";
import { dealOf, leaders, totalOf } from "../../domain/score/tables";
import { isolate, number, t } from "../../platform/text";
import { Icon } from "../../ui/controls";
import { cellId, type Pad } from "./pad";
import { nameOf, scoreOf, sentence, signed, titleOf } from "./words";

type Props = { pad: Pad; sheet: Sheet };
type Layout = Props & { players: number[]; current?: Round; hasCarried: boolean };

/** What fits across a phone. */
const [MOST_COLUMNS, LETTERS_ACROSS] = [5, 44];

export function Scores({ pad, sheet }: Props) {
  const players = playersOf(sheet);
  const layout = {
    pad,
    sheet,
    players,
    current: openRound(sheet),
    hasCarried: players.some((one) => sheet.carried[one]),
  };
  const letters = LETTERS_ACROSS / players.length;
  const fits = (name: string) => name.length <= 2 * letters && name.split(" ").every((word) => word.length <= letters);
  const isRoomy = players.length <= MOST_COLUMNS && players.every((player) => fits(sheet.names[player]));
  // A round of the table's own may end in a way that we do not know.
  const nobodyOut = finished(sheet).filter(({ contract, hands }) => contract && !hands.some((hand) => hand?.out));
  return (
    <>
      <div class={isRoomy ? "by-columns" : "by-rows"}>
        <table class="scores" id="scores" aria-label={t("score.sheet.title")}>
          {isRoomy ? <Columns {...layout} /> : <Rows {...layout} />}
        </table>
      </div>
      {nobodyOut.map(({ id }) => (
        <p class="note remark" key={id}>
          {t("score.sheet.nobody_out", { n: numberOf(sheet, id) })}
        </p>
      ))}
    </>
  );
}

function Columns({ players, current, hasCarried, ...props }: Layout) {
  const { sheet } = props;
  const heading = { scope: "rowgroup", colSpan: players.length } as const;
  return (
    <>
      <thead>
        <tr>
          {players.map((player) => (
            <Player key={player} sheet={sheet} player={player} scope="col" />
          ))}
        </tr>
      </thead>
      {hasCarried && (
        <tbody>
          <tr>
            <th {...heading}>
              <div>{t("score.setup.carried")}</div>
            </th>
          </tr>
          <tr>{players.map((player) => carried(sheet, player))}</tr>
        </tbody>
      )}
      {sheet.rounds
        .filter((round) => !round.dropped || hasScores(round))
        .map((round) => (
          <tbody
            key={round.id}
            aria-current={round === current ? "step" : undefined}
            class={round.dropped ? "dropped" : undefined}
          >
            <tr>
              <th {...heading}>
                <div>
                  {!round.dropped && roundNumber(sheet, round)}
                  {titleOf(round)}
                  <span class="deal">
                    {round.dropped
                      ? t("score.sheet.dropped")
                      : sentence("score.sheet.deal", {
                          name: nameOf(sheet, dealOf(sheet, round).dealer),
                          n: round.dealt,
                        })}
                  </span>
                </div>
              </th>
            </tr>
            {(round === current || hasScores(round)) && (
              <tr>
                {players.map((player) => (
                  <Cell key={player} {...props} round={round} player={player} />
                ))}
              </tr>
            )}
          </tbody>
        ))}
    </>
  );
}

/** The latest round stands next to the names, and the earlier ones scroll. */
function Rows({ players, current, hasCarried, ...props }: Layout) {
  const { sheet } = props;
  const rounds = sheet.rounds.filter((round) => round === current || hasScores(round)).reverse();
  return (
    <>
      <thead>
        <tr>
          <th scope="col" class="corner">
            <span>{t("score.sheet.total")}</span>
          </th>
          {rounds.map((round) => (
            <th
              key={round.id}
              scope="col"
              aria-current={round === current ? "step" : undefined}
              class={round.dropped ? "dropped" : undefined}
            >
              {round.dropped ? t("score.sheet.uncounted") : t("score.sheet.round", { n: numberOf(sheet, round.id) })}
              <span class="unseen">{titleOf(round)}</span>
            </th>
          ))}
          {hasCarried && <th scope="col">{t("score.sheet.carried")}</th>}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player}>
            <Player sheet={sheet} player={player} scope="row" />
            {rounds.map((round) => (
              <Cell key={round.id} {...props} round={round} player={player} />
            ))}
            {hasCarried && carried(sheet, player)}
          </tr>
        ))}
      </tbody>
    </>
  );
}

const carried = (sheet: Sheet, player: number) => (
  <td class="carried">{sheet.carried[player] ? signed(sheet.carried[player]) : ""}</td>
);

function roundNumber(sheet: Sheet, { id }: Round) {
  const n = numberOf(sheet, id);
  return (
    <span class="round-number" role="img" aria-label={t("score.sheet.round", { n })}>
      {number(n)}
    </span>
  );
}

function Player({ sheet, player, scope }: { sheet: Sheet; player: number; scope: "col" | "row" }) {
  const begun = counted(sheet).filter(hasScores).length;
  // While a round is half scored, the totals say nothing of who leads.
  const leads = begun > 0 && begun === finished(sheet).length && leaders(sheet).includes(player);
  return (
    <th scope={scope} class={leads ? "player leads" : "player"}>
      <div>
        <span class="name">
          {nameOf(sheet, player)} {!sheet.seats.includes(player) && <small>{t("score.sheet.left")}</small>}
        </span>
        <span class="unseen"> {t("score.sheet.total")} </span>
        <span class="total">
          {leads && <Icon name="crown" />}
          {signed(totalOf(sheet, player))}
        </span>
        {leads && <span class="unseen"> {t(openRound(sheet) ? "score.sheet.leads" : "score.sheet.won")}</span>}
      </div>
    </th>
  );
}

function Cell({ pad, sheet, round, player }: Props & { round: Round; player: number }) {
  const hand = round.hands[player];
  const shown = hand && scoreOf(sheet, hand);
  if (round.dropped || !seatsOf(sheet, round).includes(player))
    return <td class="idle">{shown ? <s>{shown}</s> : "–"}</td>;
  const out = t("score.sheet.out");
  const value = hand?.out && shown !== out ? [out, shown].join(t("language.comma")) : (shown ?? t("score.sheet.empty"));
  return (
    <td>
      <button
        type="button"
        id={cellId(sheet, round.id, player)}
        class={hand ? hand.out && "out" : "blank"}
        aria-label={t("score.sheet.cell", {
          name: isolate(plainName(sheet.names, player)),
          n: numberOf(sheet, round.id),
          value,
        })}
        onClick={pad.on(() => pad.score(sheet, round, player))}
      >
        {shown ?? <Icon name="new" />}
      </button>
    </td>
  );
}
