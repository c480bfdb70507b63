// What stands under the cards: a verdict, a question about what was typed, or what to do next.
import type { Block, Face, Refusal } from "engine-types";
import { faultOf } from "../../domain/house/choice";
import { t } from "../../platform/text";
import { Verdict } from "../../ui/blocks";
import { Button } from "../../ui/controls";
import type { Checker } from "./checker";
import { fieldsOf } from "./query";
import { Faces, facesOf } from "./spelt";

const FIRST_KEY = "#picker [aria-pressed=true]";
/** The engine names a faulty field as a request does. A reader knows it by its label. */
const LABELS: Record<string, string> = {
  ask: "check.question",
  stage: "check.stage.title",
  round: "check.round.title",
};

/** The verdict's own picture of the cards, if it shows them just as they lie. They are then marked in place. */
export function marksOf(checker: Checker): Face[] | undefined {
  const { answer, question } = checker;
  if (typeof answer === "string" || "error" in answer || question.ask !== "meld") return;
  const [picture, names] = [answer.blocks[1], (faces: Face[]) => String(faces.map(({ card }) => card))];
  return picture && "row" in picture && names(picture.row) === names(checker.faces("cards")) ? picture.row : undefined;
}

/** The cards are in view already, so the reason, and any word on house rules, go before a picture of them. */
function reasonFirst([lead, ...others]: Block[]) {
  const house = others.filter((block) => "say" in block && block.tone === "house");
  const rest = others.filter((block) => !house.includes(block));
  const at = rest[0] && "row" in rest[0] && !rest[0].label ? 1 : 0;
  const reason = rest[at] && "say" in rest[at] && !rest[at].tone ? rest.splice(at, 1) : [];
  return [lead, ...reason, ...house, ...rest];
}

const leading = (sentence: string): Block[] => [{ say: [sentence], tone: "lead" }];

function Prompt({ say }: { say: string }) {
  return <Verdict blocks={[{ say: [t(`check.${say}`)], tone: "note" }]} tone={null} />;
}

export function Answer({ checker }: { checker: Checker }) {
  const { question, answer, lacking } = checker;
  const fault = faultOf(question);
  if (fault) return <Verdict blocks={leading(fault.message)} tone="unclear" data-error="bad_request" />;
  if (lacking === "cards") return <Prompt say={question.ask === "layoff" ? "prompt.meld" : "prompt.cards"} />;
  if (lacking === checker.active) return <Prompt say="prompt.card" />;
  // A meld has no fixed length, so the reader says when it is whole.
  if (lacking)
    return (
      <div class="verdict next-step">
        <p class="note">{t("check.prompt.meld_whole")}</p>
        <Button look="primary" onClick={() => checker.activate(lacking, FIRST_KEY)}>
          {t("check.to_card")}
        </Button>
      </div>
    );
  if (typeof answer === "string") return <Prompt say={answer} />;
  if ("error" in answer) return <Unclear checker={checker} refusal={answer} />;
  const verdict = answer.legal ? "legal" : "illegal";
  if (question.ask === "score" || answer.discards)
    return <Verdict blocks={answer.blocks} tone={null} data-verdict={verdict} />;
  const marks = marksOf(checker);
  const blocks = reasonFirst(answer.blocks.filter((block) => !("row" in block && block.row === marks)));
  return <Verdict blocks={blocks} tone={answer.legal ? "good" : "bad"} data-verdict={verdict} />;
}

function Unclear({ checker, refusal: { error, blocks } }: { checker: Checker; refusal: Refusal }) {
  const { code, field = "", readings } = error;
  const typedIn = fieldsOf(checker.question.ask).find((one) => one === field) ?? "cards";
  if (readings)
    return (
      <Verdict
        blocks={leading(t(`check.which.${code === "ambiguous_meld" ? "lying" : "reading"}`))}
        tone="unclear"
        data-error={code}
      >
        <div class="readings">
          {readings.map((spelt) => (
            <Button key={spelt} data-reading={spelt} onClick={() => checker.put(typedIn, facesOf(spelt), FIRST_KEY)}>
              <Faces faces={facesOf(spelt)} />
            </Button>
          ))}
        </div>
      </Verdict>
    );
  const isField = (part: unknown) => Object.hasOwn(LABELS, field) && Object(part).typed === field;
  const labelled = blocks.map((block) =>
    "say" in block ? { ...block, say: block.say.map((part) => (isField(part) ? t(LABELS[field]) : part)) } : block,
  );
  return <Verdict blocks={labelled} tone="unclear" data-error={code} />;
}
