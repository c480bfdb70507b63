// teach/: a screen for each step, with what to say and which cards to lay out. The address's anchor holds the step.
import type { ComponentChild } from "preact";
import { type Choice, faultOf, toAddress } from "../../domain/house/choice";
import { gameOf, tidy } from "../../domain/house/game";
import { houseStore } from "../../domain/house/table-rules";
import { home, setAddress } from "../../platform/address";
import { messages, t } from "../../platform/text";
import { Row } from "../../ui/cards";
import { Button, Icon, Link } from "../../ui/controls";
import { Qr } from "../../ui/qr";
import { copyAddress } from "../../ui/share";
import { view } from "../../ui/view";
import { RulesChip } from "../house/chip";
import { ContractTable, type Examples } from "../house/contract-table";
import { aidAddress, rulesOfPage } from "../house/link";
import { Picture } from "../house/picture";
import { factsOf, linesOf, picturesOf, type Teaching } from "./lines";

export function teach(root: HTMLElement, data: Teaching & { kit: string; examples: Examples }) {
  const steps = [...Object.keys(data.pictures), "open", "agree", "share"];
  const given = rulesOfPage();
  /** What the chip was set to, which may be half typed, and the last of those that could be read. */
  let [typed, chosen]: (Choice | null)[] = [null, null];
  let copied: ComponentChild = null;

  function choose(choice: Choice) {
    typed = choice;
    if (!faultOf(tidy(choice))) chosen = tidy(choice);
    keepInAddress();
    redraw();
  }
  const keepInAddress = () => chosen && setAddress(`?${toAddress(chosen)}${location.hash}`);

  function more(step: string, choice: Choice): ComponentChild {
    const chip = <RulesChip choice={typed ?? choice} onChange={choose} />;
    const copy = async () => ((copied = await copyAddress(aidAddress(choice))), redraw());
    return {
      aim: (
        <>
          <div class="felt kit">
            <Row cards={data.kit} />
          </div>
          {chip}
        </>
      ),
      contracts: <ContractTable rounds={gameOf(choice).rounds} examples={data.examples} />,
      agree: (
        <>
          {chip}
          <p class="note">{t("options.not_played")}</p>
        </>
      ),
      share: step === "share" && (
        <div class="hand-over">
          <Qr address={aidAddress(choice)} label={t("options.qr")} />
          <p class="actions">
            <Link href={aidAddress(choice)}>{t("teach.open_aid")}</Link>
            <Button icon="link" onClick={copy}>
              {t("teach.copy")}
            </Button>
          </p>
          <p class="note" role="status">
            {copied}
          </p>
        </div>
      ),
    }[step];
  }

  const redraw = view(root, () => {
    const at = Math.max(steps.indexOf(location.hash.slice(1)), 0);
    const [step, choice] = [steps[at], chosen ?? given()];
    const game = gameOf(choice);
    const [lines, pictures] = [linesOf(`teach.says.${step}`, game, data), picturesOf(step, game, data)];
    const doing = Object.keys(messages()).filter((key) => key.startsWith(`teach.do.${step}.`));
    return (
      <div class="script" data-step={step}>
        <p class="how-far">
          <span>{t("teach.place", { n: at + 1, of: steps.length })}</span>
          <progress max={steps.length} value={at + 1} aria-label={t("teach.title")} />
        </p>
        <h1 tabIndex={-1}>{t(`teach.step.${step}`)}</h1>
        {lines.length > 0 && (
          <blockquote class="speech">
            <span class="cue">{t("teach.say")}</span>
            {lines.map((line) => (
              <p>{line}</p>
            ))}
          </blockquote>
        )}
        {doing.length > 0 && (
          <ul class="doing">
            {doing.map((key) => (
              <li>{t(key, factsOf(game, data))}</li>
            ))}
          </ul>
        )}
        {pictures.length > 0 && (
          <div class="felt laid-out">
            <span class="cue">{t("teach.lay_out")}</span>
            {pictures.map((cards) => (
              <Picture cards={cards} game={game} />
            ))}
          </div>
        )}
        {more(step, choice)}
        <nav class="turning" aria-label={t("teach.steps")}>
          {at > 0 && (
            <Link look="quiet" rel="prev" href={`#${steps[at - 1]}`} icon="previous">
              {t("teach.back")}
            </Link>
          )}
          <Link look="primary" rel="next" href={steps[at + 1] ? `#${steps[at + 1]}` : `${home()}score/`}>
            {t(steps[at + 1] ? "teach.next" : "teach.to_pad")}
            <Icon name="next" />
          </Link>
        </nav>
      </div>
    );
  });
  const turn = () => {
    copied = null;
    keepInAddress();
    redraw("h1");
    scrollTo(0, 0);
  };
  addEventListener("popstate", turn);
  houseStore.onChange(() => redraw());
  redraw();
}
