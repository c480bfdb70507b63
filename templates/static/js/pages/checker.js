// check/: asks the engine about whatever the form holds, and keeps the whole question in the address.
import { setAddress } from "../address.js";
import { drawVerdict } from "../blocks.js";
import { CardsField } from "../checker/field.js";
import { fromQuery, toQuery } from "../checker/query.js";
import { copyAddress } from "../copy-address.js";
import { el, fill, find, findAll } from "../dom.js";
import { EngineFailed, ask, onState, start, state, warm } from "../engine/client.js";
import { cardPicker } from "../picker.js";
import { RulesForm } from "../rules-form.js";
import { t } from "../text.js";
import { afterPaint, pause } from "../waiting.js";

/** @typedef {import("../checker/query.js").Question} Question */

/** The cards wait this long for their verdict. Drawn first, they would hold it up by a frame or two. */
const ONE_FRAME_MS = 16;

const form = /** @type {HTMLFormElement} */ (find("#checker"));
const answer = find("#answer");
const rulesForm = new RulesForm(form);
const [cardsField, cardField] = findAll(".cards-field").map((element) => new CardsField(element, () => changed({ tapped: true })));
/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

let activeField = cardsField;
const linked = fromQuery(
  new URLSearchParams(location.search),
  readForm(),
  rulesForm.inputs.map((input) => input.name),
);
let question = linked;

/** @returns {Question} */
function readForm() {
  return {
    ask: radios("ask").value,
    cards: cardsField.input.value,
    card: cardField.input.value,
    stage: radios("stage").value,
    round: Number(radios("round").value),
    ...rulesForm.read(),
  };
}

function writeForm() {
  for (const name of /** @type {const} */ (["ask", "stage", "round"])) radios(name).value = String(question[name]);
  cardsField.input.value = question.cards;
  cardField.input.value = question.card;
  rulesForm.write(question);
}

/** @param {{tapped: boolean}} how */
async function changed({ tapped }) {
  if (Number(radios("round").value) > rulesForm.preset.rounds) radios("round").value = String(rulesForm.preset.rounds);
  question = readForm();
  fill(find("#shared"));
  const shown = show();
  // A new address is work for the browser, which would delay the verdict that a finger is waiting for.
  if (tapped) await shown.then(afterPaint);
  setAddress(`?${toQuery(question)}`);
}

async function show() {
  const chosen = radios("ask").value;
  for (const part of findAll("[data-asks]")) part.hidden = !part.dataset.asks?.includes(chosen);
  findAll("label", find("[data-asks=solve]")).forEach((label, place) => {
    label.hidden = place >= rulesForm.preset.rounds;
  });
  fill(find("label", cardsField.element), t(`check.label.${chosen}`));
  activate(chosen === "layoff" ? activeField : cardsField);
  await Promise.race([judge(), pause(ONE_FRAME_MS)]);
  cardsField.draw();
  cardField.draw();
}

/** @param {CardsField} field The one that the picker adds to. */
function activate(field) {
  activeField = field;
  for (const each of [cardsField, cardField]) {
    each.element.classList.toggle("is-active", each === field && !cardField.element.hidden);
  }
}

/** @param {string} key */
function sayInstead(key) {
  fill(answer, el("div", { class: "verdict" }, el("p", { class: "note" }, t(key))));
}

async function judge() {
  const asked = question;
  if (!asked.cards.trim()) return sayInstead("check.prompt.cards");
  if (asked.ask === "layoff" && !asked.card.trim()) return sayInstead("check.prompt.card");
  if (state().status !== "ready") sayInstead("check.waiting");
  try {
    const { blocks, legal, error } = await ask("check", asked);
    if (asked !== question) return;
    if (error) fill(answer, drawVerdict(blocks, "unclear", { "data-error": error.code }));
    else if (asked.ask === "score") fill(answer, drawVerdict(blocks, null, { "data-verdict": "legal" }));
    else fill(answer, drawVerdict(blocks, legal ? "good" : "bad", { "data-verdict": legal ? "legal" : "illegal" }));
    // Someone who followed a link came for the verdict, which on a phone lies below the cards.
    if (asked === linked && scrollY === 0) answer.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (!(error instanceof EngineFailed)) throw error;
    sayInstead("check.no_engine");
  }
}

if (question.cards) start();
else warm();
writeForm();
find("#picker").append(cardPicker((card) => (activeField === cardField ? cardField.set([card]) : cardsField.add(card))));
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
