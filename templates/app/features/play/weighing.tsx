// One of the learner's discards before going down, beside the others that they could have made.
import type { DiscardRow, WeighedDiscard } from "engine-types";
import { t } from "../../platform/text";
import { Sentence } from "../../ui/blocks";
import { Row } from "../../ui/cards";
import { Button } from "../../ui/controls";
import { DiscardTable } from "../../ui/discards";

type Props = {
  /** Undefined until the engine has answered. */
  weighed?: WeighedDiscard;
  /** As it was before the discard, where the open hands are out of sight. */
  hand?: string;
  /** Whether the review has its own word on this discard, which then stands in for the count's. */
  isFaulted: boolean;
  isWhole: boolean;
  onWhole: (isWhole: boolean) => void;
};

export function Weighing({ weighed, hand, ...rest }: Props) {
  return (
    <section id="weighing" class="weighing" aria-labelledby="weighing-title" aria-busy={!weighed}>
      <h3 id="weighing-title">{t("check.ask.discards")}</h3>
      {hand && <Row cards={hand} />}
      {weighed && <Weighed {...weighed} {...rest} />}
    </section>
  );
}

function Weighed(props: WeighedDiscard & Props) {
  const { rows, chosen, better, verdict, next_player, signs, wanted, isFaulted, isWhole, onWhole } = props;
  // Folded, it sets the choice beside the head of the table and the review's card, or else the runner-up.
  const rival = (isFaulted && better) || rows[rows[0].card === chosen ? 1 : 0].card;
  const shown = rows.filter(({ card }, place) => isWhole || !place || card === chosen || card === rival);
  const note = ({ card }: DiscardRow) => (
    <>
      {isFaulted && card === better && <span class="tag advised">{t("play.weighing.better")}</span>}
      {wanted.includes(card) && <span class="tag wanted">{t("play.weighing.wanted", { name: next_player })}</span>}
    </>
  );
  return (
    <>
      {!isFaulted && (
        <p id="weighing-verdict">
          <Sentence text={verdict} />
        </p>
      )}
      <p id="weighing-signs">
        <Sentence text={signs} />
      </p>
      <DiscardTable rows={shown} chosen={chosen} note={note} />
      <Button id="weighing-whole" aria-expanded={isWhole} onClick={() => onWhole(!isWhole)}>
        {t(isWhole ? "play.weighing.fewer" : "play.weighing.all")}
      </Button>
      <p class="note">{t("play.weighing.only_a_count")}</p>
    </>
  );
}
