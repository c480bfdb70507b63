// Draws what the engine says. engine/loba/explain/blocks.py describes the blocks.
import type { Block, LessonLink, Text } from "engine-types";
import type { ComponentChildren } from "preact";
import { home } from "../platform/address";
import { ruleLinks, t } from "../platform/text";
import { Chips, Row } from "./cards";
import { Icon } from "./controls";

const SIGNS = { good: "right", bad: "wrong", unclear: "warning" };
const OPENING = /[([«“‘]+$/;
const CLOSING = /^[.,:;!?…،؛؟)\]»”’]+/;

export type Tone = keyof typeof SIGNS;

/** A line may break on either side of cards, so the punctuation that touches them is tied to them. */
export function Sentence({ text }: { text: Text }) {
  const isCards = (at: number) => typeof text[at] === "object" && "cards" in text[at];
  const touching = (at: number, punctuation: RegExp) =>
    typeof text[at] === "string" && text[at].match(punctuation)?.[0];
  return text.map((part, at) => {
    if (typeof part === "string")
      return part.replace(isCards(at - 1) ? CLOSING : "", "").replace(isCards(at + 1) ? OPENING : "", "");
    if ("typed" in part) return <bdi>{part.typed}</bdi>;
    const [before, after] = [touching(at - 1, OPENING), touching(at + 1, CLOSING)];
    const chips = <Chips cards={part.cards} />;
    return before || after ? (
      <span class="tied">
        {before}
        {chips}
        {after}
      </span>
    ) : (
      chips
    );
  });
}

export function Blocks({ blocks }: { blocks: Block[] }) {
  return blocks.map((block) => {
    if ("say" in block)
      return (
        <p class={block.tone ?? "say"}>
          <Sentence text={block.say} />
        </p>
      );
    if ("rule" in block) return <Cite rule={block.rule} />;
    return (
      <div class="shown">
        {block.label && (
          <span class="label">
            <Sentence text={block.label} />
          </span>
        )}
        <Row cards={block.row} />
      </div>
    );
  });
}

type VerdictProps = { blocks: Block[]; tone: Tone | null; children?: ComponentChildren } & Record<
  `data-${string}`,
  unknown
>;

/** Blocks in a box whose sign and colour tell how they turned out. */
export function Verdict({ blocks, tone, children, ...data }: VerdictProps) {
  return (
    <div class={`verdict ${tone ?? ""}`} {...data}>
      {tone && (
        <span class="sign">
          <Icon name={SIGNS[tone]} />
        </span>
      )}
      <Blocks blocks={blocks} />
      {children}
    </div>
  );
}

/** Links to a rule, and to its lesson unless that is the page which is open. */
export function Cite({ rule }: { rule: string }) {
  const links = ruleLinks()[rule];
  if (!links) return null;
  const lesson = home() + links.lesson;
  return (
    <p class="cite">
      <Icon name="rules" />
      <a href={`${home()}rules/#${rule}`}>{t(`rule.${rule}`)}</a>
      {links.ruling && <span class="tag">{t("cite.ruling")}</span>}
      {!location.href.startsWith(lesson) && <a href={lesson}>{t("cite.lesson")}</a>}
    </p>
  );
}

export function Lesson({ link }: { link?: LessonLink | null }) {
  if (!link) return null;
  return (
    <p class="cite taught">
      <Icon name="learn" />
      <a href={home() + link.address}>{link.text}</a>
    </p>
  );
}
