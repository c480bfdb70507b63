// house-rules/: every change is stored at once, and the address always holds the rules on show.
import "../site";
import { setAddress } from "../../platform/address";
import { confirmed } from "../../ui/old-confirm";
import { copyAddress } from "../../ui/old-copy-address";
import { el, fill, find, findAll, icon } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { faultOf, fromAddress, namesRules, toAddress, type Choice, type Value } from "../../domain/house/choice";
import { gameOf, inWords, nearestStart, sameGame, startOf, tidy, withOption } from "../../domain/house/game";
import { drawQr } from "../../features/house/page/qr";
import { question } from "../../features/house/page/question";
import { RoundsEditor } from "../../features/house/page/rounds";
import { fillSheet } from "../../features/house/page/printout";
import { houseStore, storedRules, storeRules, tableRules } from "../../domain/house/table-rules";
import { terms } from "../../domain/house/options";
import { messages, t } from "../../platform/text";
import type { Picture } from "../../features/house/page/picture";

const page = find("#house");
Object.assign(messages(), JSON.parse(page.dataset.messages ?? ""));
const pictures: Record<string, Picture> = JSON.parse(page.dataset.pictures ?? "");

const rounds = new RoundsEditor(find("#rounds"), answer);
const questions = Object.entries(pictures).map(([name, picture]) =>
  question(name, picture, (value) => answer(name, value)),
);

/** The reader's rules, with the answers that have no effect just now, which a later change may bring back. */
let wanted = tableRules();
/** The rules of the link that was opened, until the reader has taken or refused them. */
let offered = readLink();

function readLink(): Choice | null {
  const query = new URLSearchParams(location.search);
  if (!namesRules(query)) return null;
  const linked = fromAddress(query);
  const fault = faultOf(linked);
  if (fault) fill(find("#bad-link"), el("p", { class: "notice" }, t("house.say.bad_link", { why: fault.message })));
  return fault ? null : linked;
}

/** Takes in what another tab has stored. */
function catchUp() {
  const stored = tableRules();
  if (!sameGame(stored, wanted)) wanted = stored;
}

function store(choice: Choice) {
  wanted = choice;
  storeRules(tidy(choice));
  show();
}

function answer(name: string, value: Value) {
  catchUp();
  store(withOption(wanted, name, value));
}

async function startFrom(name: string) {
  catchUp();
  const asked = t("house.say.restart", { name: t(`options.name.${name}`) });
  const lost = el("p", {}, t("house.say.lost", { rules: inWords(wanted) }));
  if (startOf(wanted) || (await confirmed(asked, lost, t("house.say.restart_yes"), t("house.say.restart_no")))) {
    store(terms().starts[name]);
  }
}

function settleOffer(isTaken: boolean) {
  const linked = offered;
  offered = null;
  if (linked && isTaken) store(linked);
  else show();
  find("#saved").focus({ preventScroll: true });
}

function show() {
  catchUp();
  if (offered && sameGame(offered, wanted)) offered = null;
  const shown = tidy(offered ?? wanted);
  const address = new URL(`?${toAddress(shown)}`, location.href).href;
  setAddress(address);
  for (const holder of findAll(".qr")) fill(holder, drawQr(address));
  fillSheet(find("#sheet"), pictures, shown, wanted);

  page.classList.toggle("is-offer", Boolean(offered));
  find("#sheet").hidden = false;
  find("#offer").hidden = !offered;
  find("#editor").hidden = Boolean(offered);
  fill(find("#theirs"), inWords(shown));
  for (const id of ["#mine", "#in-words"]) fill(find(id), inWords(wanted));
  fill(find("#copied"));
  showEditor();
}

function showEditor() {
  const [game, nearest] = [gameOf(wanted), nearestStart(wanted)];
  for (const start of findAll("[data-start]")) {
    start.setAttribute("aria-pressed", String(start.dataset.start === nearest));
    find(".tag", start).hidden = start.dataset.start !== nearest || Boolean(startOf(wanted));
  }
  rounds.show(game.rounds.map(({ code }) => code));
  for (const each of questions) each.show(game);
  const standing = !storedRules() ? "usual" : houseStore.trouble ? "unsaved" : "saved";
  const sign = { usual: null, unsaved: icon("warning"), saved: icon("right") }[standing];
  fill(find("#saved"), sign, t(`house.say.${standing}`)).dataset.standing = standing;
}

fill(
  find("#questions"),
  questions.map(({ element }) => element),
);
// The notice's buttons may let saving go on.
fill(find("#storage"), storageNotice(houseStore)).addEventListener("click", show);
houseStore.onChange(show);
for (const start of findAll("[data-start]"))
  start.addEventListener("click", () => startFrom(String(start.dataset.start)));
find("#take").addEventListener("click", () => settleOffer(true));
find("#keep").addEventListener("click", () => settleOffer(false));
find("#copy").addEventListener("click", () => copyAddress(find("#copied")));
find("#print").addEventListener("click", () => print());
find("#to-share").addEventListener("click", () => {
  find("#share").scrollIntoView();
  find("#share").focus({ preventScroll: true });
});
show();
