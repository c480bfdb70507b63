// check/: asks the engine about whatever the form holds, and keeps the whole question in the address.
import "../site";
import { setAddress } from "../../platform/address";
import { drawVerdict, type Block } from "../../ui/old-blocks";
import { CardsField } from "../../features/checker/field";
import { fromQuery, toQuery, type Question } from "../../features/checker/query";
import { copyAddress } from "../../ui/old-copy-address";
import { button, el, fill, find, findAll, icon } from "../../ui/dom";
import { EngineFailed, ask, onState, start, state, warm } from "../../platform/engine/client";
import { withLabels } from "../../features/checker/field-faults";
import { RulesChooser } from "../../features/house/chooser";
import { gameOf } from "../../domain/house/game";
import { cardPicker } from "../../ui/old-picker";
import { t } from "../../platform/text";
import { afterPaint, pause } from "../../platform/waiting";

/** The cards wait this long for their verdict. Drawn first, they would hold it up by a frame or two. */
const ONE_FRAME_MS = 16;

const form = find("#checker") as HTMLFormElement;
const answer = find("#answer");
const chooser = new RulesChooser(form);
const onTap = () => changed({ tapped: true });
const cardsField = new CardsField(find("[data-field=cards]"), onTap, el("p", { dir: document.dir }, t("check.empty")));
const cardField = new CardsField(find("[data-field=card]"), onTap, icon("new"));
const asks = form.elements.namedItem("ask") as RadioNodeList;
const [stages, rounds] = [find("[name=stage]"), find("[name=round]")] as HTMLSelectElement[];

/** The one that the keypad fills. */
let activeField = cardsField;
offerRounds(1);
const linked = fromQuery(new URLSearchParams(location.search), readForm());
let question = linked;

function readForm(): Question {
  return {
    ask: asks.value,
    cards: cardsField.input.value,
    card: cardField.input.value,
    stage: stages.value,
    round: Number(rounds.value),
    ...chooser.read(),
  };
}

function writeForm() {
  asks.value = question.ask;
  stages.value = question.stage;
  if (!stages.value) stages.selectedIndex = 0;
  cardsField.input.value = question.cards;
  cardField.input.value = question.card;
  chooser.write(question);
  offerRounds(Number(question.round) || 1);
}

/** @param wanted Chosen if the rule set has it, or else the last round is. */
function offerRounds(wanted: number) {
  const count = gameOf(chooser.read()).rounds.length;
  if (rounds.length !== count) {
    const numbers = Array.from({ length: count }, (_, place) => place + 1);
    fill(
      rounds,
      numbers.map((n) => el("option", { value: n }, t("check.round.number", { n }))),
    );
  }
  rounds.value = String(Math.min(wanted, count));
}

async function changed({ tapped }: { tapped: boolean }) {
  offerRounds(Number(rounds.value));
  question = readForm();
  fill(find("#shared"));
  const shown = show();
  // A new address is work for the browser, which would delay the verdict that a finger is waiting for.
  if (tapped) await shown.then(afterPaint);
  setAddress(`?${toQuery(question)}`);
}

async function show() {
  const chosen = asks.value;
  // Whoever turns to this question with a meld in place means the next card as the one to try.
  if (chosen !== form.dataset.ask) activeField = chosen === "layoff" && !cardsField.isEmpty ? cardField : cardsField;
  form.dataset.ask = chosen;
  for (const part of findAll("[data-asks]")) part.hidden = !part.dataset.asks?.includes(chosen);
  const label = t(`check.label.${chosen}`);
  fill(
    find("label", cardsField.element),
    Object.keys(question.options).length ? t("check.with_options", { label }) : label,
  );
  markActiveField();
  await Promise.race([judge(), pause(ONE_FRAME_MS)]);
  cardsField.draw(question.ask === "score");
  cardField.draw();
}

function markActiveField() {
  for (const field of [cardsField, cardField]) {
    field.element.classList.toggle("is-active", field === activeField && !cardField.element.hidden);
  }
}

function activate(field: CardsField) {
  if (field === activeField) return;
  activeField = field;
  markActiveField();
  if (cardField.isEmpty) judge();
}

function clear() {
  activeField = cardsField;
  cardField.input.value = "";
  cardsField.set([]);
}

function erase() {
  if (activeField.isEmpty) activeField = cardsField;
  activeField.erase();
}

/** A meld has no fixed length, so the reader says when it is whole. */
function askForTheCard() {
  if (activeField === cardField) return sayInstead("check.prompt.card");
  const onward = () => {
    activate(cardField);
    find("#picker [aria-pressed=true]").focus({ preventScroll: true });
  };
  const words = el("p", { class: "note" }, t("check.prompt.meld_whole"));
  fill(answer, el("div", { class: "verdict next-step" }, words, button(t("check.to_card"), onward, "primary")));
}

function sayInstead(key: string) {
  fill(answer, el("div", { class: "verdict" }, el("p", { class: "note" }, t(key))));
}

/**
 * The reader's cards are in view already, so the reason goes before the verdict's own picture of them. So does any word
 * on house rules, which the keypad would otherwise hide.
 */
function reasonFirst(blocks: Block[]) {
  const house = blocks.filter((block) => "say" in block && block.tone === "house");
  const [lead, picture, reason, ...rest] = blocks.filter((block) => !house.includes(block));
  const swap = reason && "row" in picture && !picture.label && "say" in reason && !reason.tone;
  return (swap ? [lead, reason, ...house, picture, ...rest] : [lead, ...house, picture, reason, ...rest]).filter(
    Boolean,
  );
}

async function judge() {
  const asked = question;
  if (!asked.cards.trim()) return sayInstead(asked.ask === "layoff" ? "check.prompt.meld" : "check.prompt.cards");
  if (asked.ask === "layoff" && !asked.card.trim()) return askForTheCard();
  if (state().status !== "ready") sayInstead("check.waiting");
  try {
    const { blocks, legal, error } = await ask("check", asked);
    if (asked !== question) return;
    if (error) fill(answer, drawVerdict(withLabels(form, error, blocks), "unclear", { "data-error": error.code }));
    else if (asked.ask === "score") fill(answer, drawVerdict(blocks, null, { "data-verdict": "legal" }));
    else
      fill(
        answer,
        drawVerdict(reasonFirst(blocks), legal ? "good" : "bad", { "data-verdict": legal ? "legal" : "illegal" }),
      );
    // Someone who followed a link came for the verdict, which on a phone held sideways lies below the keys.
    if (asked === linked && scrollY === 0 && answer.offsetTop > innerHeight)
      answer.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (!(error instanceof EngineFailed)) throw error;
    sayInstead("check.no_engine");
  }
}

if (question.cards) start();
else warm();
writeForm();
const pick = (card: string) => (activeField === cardField ? cardField.set([card]) : cardsField.add(card));
find("#picker").append(cardPicker(pick, undefined, { label: t("check.erase"), onErase: erase }));
find("#clear").addEventListener("click", clear);
for (const field of [cardsField, cardField]) {
  for (const type of ["focusin", "click"]) field.element.addEventListener(type, () => activate(field));
}
form.addEventListener("input", () => changed({ tapped: false }));
form.addEventListener("submit", (event) => event.preventDefault());
find("#share").addEventListener("click", () => copyAddress(find("#shared")));
show();

let failed = false;
onState(({ status }) => {
  if (failed && status !== "failed") show();
  failed = status === "failed";
});
