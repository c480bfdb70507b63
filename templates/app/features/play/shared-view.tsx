// Draws the same deal for several people: the way to send one, the invitation to play it, and how everybody did.
import type { DealAbout, TableScene } from "engine-types";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../../domain/house/choice";
import { inWords } from "../../domain/house/game";
import { keptDeals } from "../../domain/play/kept-deals";
import { dayOf } from "../../domain/progress/history";
import { progress } from "../../domain/progress/progress";
import { dayName } from "../../domain/trainer/days";
import { home } from "../../platform/address";
import { t } from "../../platform/text";
import { Sentence, Verdict } from "../../ui/blocks";
import { Button, Link } from "../../ui/controls";
import { shareText } from "../../ui/share";
import { aidAddress } from "../house/link";
import type { Play } from "./play";
import { gameStore } from "./save";
import { Points, Portrait } from "./seats";
import { dealAddress, noteSent, type SharedDeal } from "./shared-deal";

const say: typeof t = (key, facts) => t(`play.shared.${key}`, facts);
/** Only going out scores nothing, or less. */
const outcome = (points: number) => (points > 0 ? "left" : "out");

export const kindOf = ({ source }: SharedDeal) => say("deal" in source ? "friend.name" : "daily.name");

/** The address has the last line to itself, where no chat joins anything to it. */
function Share({ id, look, label, lines, onShare }: ShareProps) {
  const [told, setTold] = useState<ComponentChild>();
  const share = () => (shareText(lines.join("\n")).then(setTold), onShare?.());
  return (
    <div class="share-deal">
      <Button id={id} look={look} icon="link" onClick={share}>
        {label}
      </Button>
      <div role="status">{told}</div>
    </div>
  );
}
type ShareProps = { id: string; look?: string; label: string; lines: string[]; onShare?: () => unknown };

/** For the round that has just ended. */
export function Challenge({ play, scene, look }: { play: Play; scene: TableScene; look?: string }) {
  const { challenge: deal, scores, seat } = scene;
  if (!deal) return null;
  const n = scores.rounds[scores.rounds.length - 1].points[seat];
  const lines = [say(`challenge.${outcome(n)}`, { n }), dealAddress({ deal })];
  const label = say(play.shared?.source.deal ? "challenge.back" : "challenge.label");
  // Without the engine, the link is as good.
  const onShare = () => play.shared ?? noteSent(deal).catch(console.warn);
  return <Share key={deal} id="challenge" {...{ look, label, lines, onShare }} />;
}

/** `now` is the points of the play on the table, if there is one. */
function Results({ about, first, now }: { about: DealAbout; first: number; now?: number }) {
  const { day, friend } = about;
  const strong = progress().deals[day ?? ""]?.bot ?? about.strong;
  const rival = friend ?? strong;
  // A friend with the same points sends back the very link that they were sent.
  const tie = day || now !== undefined ? "level" : "own";
  const verdict = first < rival ? "ahead" : first > rival ? "behind" : tie;
  const rows = Object.entries({ you: first, friend, strong }).flatMap(([who, n]) => (n === null ? [] : { who, n }));
  const best = Math.min(...rows.map(({ n }) => n));
  const told = (who: string, n: number) => say(`daily.${who}.${outcome(n)}`, { n });
  return (
    <>
      <h3 data-verdict={verdict}>{say(`${day ? "daily" : "friend"}.${verdict}`)}</h3>
      <dl class="results">
        {rows.map(({ who, n }) => (
          <div key={who} class={n === best ? "is-best" : undefined} data-who={who}>
            <dt>{say(`who.${who}`)}</dt>
            <dd>
              <b>
                <Points n={n} />
              </b>{" "}
              {t(n > 0 ? "play.end.points" : "play.end.out", { n })}
            </dd>
          </div>
        ))}
      </dl>
      {now !== undefined && now !== first && <p id="this-time">{say(`again.${outcome(now)}`, { n: now })}</p>}
      <p class="note">{say("cautions")}</p>
      {day && (
        <Share
          id="share-result"
          look="gold"
          label={say("daily.share")}
          lines={[
            say("daily.heading", { date: dayName(day) }),
            told("mine", first),
            told("strong", strong),
            dealAddress({ daily: day }),
          ]}
        />
      )}
    </>
  );
}

/** Leads the end of a shared deal. */
export function Comparison({ play, shared, scene }: { play: Play; shared: SharedDeal; scene: TableScene }) {
  const [about, now] = [shared.about, scene.scores.totals[scene.seat]];
  return (
    about && (
      <section id="comparison" class="comparison" aria-label={kindOf(shared)}>
        <Results about={about} first={shared.first() ?? now} now={now} />
        <Challenge play={play} scene={scene} look={about.day ? "quiet" : "gold"} />
      </section>
    )
  );
}

function OwnGame({ look }: { look?: string }) {
  return (
    <Link id="own-game" look={look} href={`${home()}play/`}>
      {gameStore().read() ? say("own_game") : t("play.new_game")}
    </Link>
  );
}

export function WaysOn({ play }: { play: Play }) {
  return (
    <>
      <Button id="deal-again" icon="again" onClick={() => play.start()}>
        {say("again.label")}
      </Button>
      <OwnGame look="primary" />
    </>
  );
}

/** In the game's menu, where a new game would be. */
export function WaysOut({ choice }: { choice: Choice }) {
  return (
    <>
      <Link id="how-to-play" icon="rules" href={aidAddress(choice)}>
        {say("how")}
      </Link>
      <OwnGame />
    </>
  );
}

/** Stands in for the set-up. All but the deal's own facts can be read while the engine loads. */
export function Invitation({ play, shared }: { play: Play; shared: SharedDeal }) {
  const { about, refusal, source } = shared;
  const [kind, first] = ["deal" in source ? "friend" : "daily", shared.first()];
  if (refusal)
    return (
      <div id="invitation" class="invitation">
        <div role="alert">
          <Verdict blocks={refusal} tone="unclear" />
        </div>
        <p class="actions">
          <Link look="primary" icon="play" href={`${home()}play/?daily`}>
            {say("daily.offer")}
          </Link>
          <OwnGame />
        </p>
      </div>
    );
  return (
    <div id="invitation" class="invitation">
      <div class="felt welcome">
        <h2>{about?.day ? say("daily.title", { date: dayName(about.day) }) : say(`${kind}.invited`)}</h2>
        <ul class="company" dir="ltr">
          {about?.opponents.map(({ name, portrait }) => (
            <li key={portrait}>
              <Portrait of={portrait} />
              {name}
            </li>
          ))}
        </ul>
        <div id="deal-facts">
          {about && (
            <>
              <Sentence text={[say("round", { n: about.round }), " ", ...about.contract]} />
              <small>{inWords(about as Choice)}</small>
            </>
          )}
        </div>
      </div>
      <div class="panel comparison">
        {about && first !== null ? <Results about={about} first={first} /> : <p>{say(`${kind}.about`)}</p>}
        <Button id="start" look={first === null ? "primary" : ""} icon="play" onClick={() => play.start()}>
          {say(first === null ? "start" : "again.label")}
        </Button>
        <div role="status">{play.dealing === true && <p class="notice">{t("play.starting")}</p>}</div>
      </div>
      {first === null && (
        // In a tab of their own, so that the deal is still here afterwards.
        <p class="newcomer">
          <b>{say("newcomer.lead")}</b>
          <Link look="quiet" icon="rules" target="_blank" href={`${home()}rules/`}>
            {say("newcomer.rules")}
          </Link>
          <Link look="quiet" icon="learn" target="_blank" href={`${home()}play/first/`}>
            {say("newcomer.first")}
          </Link>
        </p>
      )}
    </div>
  );
}

/** On the set-up: today's deal, and the latest other one that was left unfinished. */
export function DealsOnOffer() {
  const today = dayOf();
  const left = keptDeals().find(({ from, first }) => first === null && from !== `daily=${today}`);
  return (
    <>
      <Link
        id="daily-deal"
        look="quiet"
        icon={progress().deals[today] ? "right" : "play"}
        href={`${home()}play/?daily`}
      >
        {say("daily.offer")}
      </Link>
      {left && (
        <Link id="unfinished-deal" look="quiet" href={`${home()}play/?${left.from}`}>
          {say("unfinished")}
        </Link>
      )}
    </>
  );
}
