// house-rules/: every change is stored at once, and the address always holds the rules on show.
import type { ComponentChild } from "preact";
import { type Choice, toAddress, type Value } from "../../domain/house/choice";
import { gameOf, inWords, nearestStart, sameGame, startOf, tidy, withOption } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { houseStore, storedRules, storeRules, tableRules } from "../../domain/house/table-rules";
import { home, setAddress } from "../../platform/address";
import { t } from "../../platform/text";
import { Button, Icon, Link } from "../../ui/controls";
import { confirmed } from "../../ui/dialog";
import { Qr } from "../../ui/qr";
import { copyAddress } from "../../ui/share";
import { StorageNotice } from "../../ui/storage-notice";
import { view } from "../../ui/view";
import { Ask } from "./ask";
import { aidAddress, linkedRules } from "./link";
import { type HouseData, Printout } from "./printout";
import { Rounds } from "./rounds";

const USES = { teach: "learn", score: "score", check: "check", play: "play" };

export function editRules(root: HTMLElement, data: HouseData) {
  /** The reader's rules, with the answers that have no effect just now, which a later change may bring back. */
  let wanted = tableRules();
  /** The rules of the link that was opened, until the reader has taken or refused them. */
  let offered = linkedRules(t("house.say.bad_link"));
  let copied: ComponentChild = null;

  /** Takes in what another tab has stored. */
  function current() {
    if (!sameGame(tableRules(), wanted)) wanted = tableRules();
    return wanted;
  }
  function show(focus?: string) {
    if (sameGame(current(), offered ?? wanted)) offered = null;
    copied = null;
    setAddress(`?${toAddress(tidy(offered ?? wanted))}`);
    redraw(focus);
  }
  function store(choice: Choice, focus?: string) {
    storeRules(tidy((wanted = choice)));
    show(focus);
  }
  const answer = (name: string, value: Value) => store(withOption(current(), name, value));
  async function startFrom(name: string) {
    const asked = t("house.say.restart", { name: t(`options.name.${name}`) });
    const lost = <p>{t("house.say.lost", { rules: inWords(current()) })}</p>;
    if (startOf(wanted) || (await confirmed(asked, lost, t("house.say.restart_yes"), t("house.say.restart_no"))))
      store(terms().starts[name]);
  }
  async function copy() {
    copied = await copyAddress(aidAddress(wanted));
    redraw();
  }

  const offer = (linked: Choice) => (
    <section class="panel offer" id="offer">
      <h2>{t("house.offer.title")}</h2>
      <p>
        <b>{t("house.offer.theirs")}</b> {inWords(linked)}
      </p>
      <p>
        <b>{t("house.offer.mine")}</b> {inWords(wanted)}
      </p>
      <p>{t("house.offer.question")}</p>
      <p class="actions">
        <Button look="primary" id="take" onClick={() => store(linked, "[data-start][aria-pressed=true]")}>
          {t("house.offer.take")}
        </Button>
        <Button id="keep" onClick={() => ((offered = null), show("[data-start][aria-pressed=true]"))}>
          {t("house.offer.keep")}
        </Button>
      </p>
    </section>
  );

  function steps() {
    const [game, nearest] = [gameOf(wanted), nearestStart(wanted)];
    const standing = !storedRules() ? "usual" : houseStore.trouble ? "unsaved" : "saved";
    return (
      <div class="steps">
        <p class="intro">{t("house.intro")}</p>
        <h2>{t("house.start.title")}</h2>
        <div class="starts">
          {Object.keys(terms().starts).map((name) => (
            <button
              type="button"
              class="start"
              data-start={name}
              aria-pressed={name === nearest}
              onClick={() => startFrom(name)}
            >
              <b>
                {t(`options.name.${name}`)}{" "}
                {name === nearest && !startOf(wanted) && <span class="tag">{t("house.changed")}</span>}
              </b>
              <span>{t(`house.start.${name}`)}</span>
            </button>
          ))}
        </div>
        <h2>{t(`house.ask.${data.listing}`)}</h2>
        <Rounds
          option={data.listing}
          codes={game.rounds.map(({ code }) => code)}
          examples={data.examples}
          onChange={(codes) => answer(data.listing, codes)}
        />
        <h2>{t("house.questions")}</h2>
        <p class="note">{t("house.unsure")}</p>
        <div class="questions">
          {Object.entries(data.pictures)
            .filter(([name]) => !game.idle.includes(name))
            .map(([name, cards]) => (
              <Ask key={name} name={name} cards={cards} game={game} onAnswer={(value) => answer(name, value)} />
            ))}
        </div>
        <p class="note">
          {t("options.not_played")} <a href={`${home()}guides/before-the-first-deal/`}>{t("house.guide")}</a>
        </p>
        <div class="standing">
          <p id="saved" role="status" data-standing={standing}>
            {standing !== "usual" && <Icon name={standing === "saved" ? "right" : "warning"} />}
            {t(`house.say.${standing}`)}
          </p>
          <Link look="primary" id="to-share" href="#share" icon="link">
            {t("house.share.jump")}
          </Link>
        </div>
      </div>
    );
  }

  const share = () => (
    <section class="panel share" id="share" tabIndex={-1}>
      <h2>{t("house.share.title")}</h2>
      <p id="in-words">{inWords(wanted)}</p>
      <Qr address={aidAddress(wanted)} label={t("options.qr")} />
      <p class="note">{t("house.share.scan")}</p>
      <p class="actions">
        <Button id="copy" icon="link" onClick={copy}>
          {t("house.share.copy")}
        </Button>
        <Button id="print" icon="print" onClick={() => print()}>
          {t("house.share.print")}
        </Button>
      </p>
      <p class="note" id="copied" role="status">
        {copied}
      </p>
      <h3>{t("house.use.title")}</h3>
      <ul class="uses">
        {Object.entries(USES).map(([page, icon]) => (
          <li>
            <a href={`${home()}${page}/`}>
              <Icon name={icon} />
              {t(`house.use.${page}`)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );

  const redraw = view(root, () => (
    <div class={offered ? "is-offer" : undefined}>
      <div class="on-screen">
        <StorageNotice store={houseStore} />
        {offered ? (
          offer(offered)
        ) : (
          <div class="editor" id="editor">
            {steps()}
            {share()}
          </div>
        )}
      </div>
      <Printout choice={tidy(offered ?? wanted)} own={wanted} data={data} />
    </div>
  ));
  houseStore.onChange(() => show());
  houseStore.onTrouble(() => queueMicrotask(show));
  show();
}
