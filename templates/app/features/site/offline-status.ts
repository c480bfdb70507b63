// Saves the site for use without a network, and says in the footer how far that has got.
// <html data-offline> is `offered`, `waiting` (for the engine), `saving`, `ready`, `failed` or `unavailable`.
import { button, el, fill, find, icon } from "../../ui/dom";
import { megabytes } from "../../platform/megabytes";
import { askWorker, register, takeUpdate, type Hindrance } from "../../platform/offline/registration";
import { savingData, whatEngineLacks } from "../../platform/support";
import { t } from "../../platform/text";
import { afterLoad, pause } from "../../platform/waiting";

/** Long enough for a page that wants the engine to have started it. */
const SETTLE_MS = 4000;
/** Long enough for an engine that is ready to have given its first answer. */
const FIRST_ANSWER_MS = 300;

let html: HTMLElement, sentence: HTMLElement, detail: HTMLElement, installing: HTMLElement;
/** Whether the reader has asked for the site to be saved. */
let agreed = false;

export async function keepOffline() {
  html = document.documentElement;
  [sentence, detail, installing] = [el("p", { role: "status", tabindex: -1 }), el("p"), el("p")];
  addEventListener("beforeinstallprompt", offerToInstall);
  await afterLoad();
  // Even to count the saved files is work, and the first verdict goes before it.
  if (!navigator.serviceWorker?.controller || html.dataset.engine === "loading") {
    await Promise.race([pause(SETTLE_MS), engineIs("ready").then(() => pause(FIRST_ANSWER_MS))]);
  }
  fill(find("#offline-status"), sentence, detail, installing);
  const tryAgain = () => html.dataset.offline === "failed" && begin();
  addEventListener("online", tryAgain);
  navigator.serviceWorker?.addEventListener("controllerchange", tryAgain);
  begin();
}

async function begin() {
  const registration = await register();
  if (typeof registration === "string") return showHindrance(registration);
  const { missing } = await askWorker(registration, false);
  if (missing === 0) return showReady();
  if (missing && savingData() && !agreed) {
    show("offered", t("offline.offer"), saveButton(t("offline.save", { size: megabytes(missing) })));
    return;
  }
  await Promise.race([pause(SETTLE_MS - performance.now()), engineIs("ready")]);
  html.dataset.offline = "waiting";
  if (!whatEngineLacks()) await engineIs("idle", "ready"); // The link is the first verdict's until then.
  save(registration);
}

function engineIs(...statuses: string[]) {
  return new Promise((resolve) => {
    const look = () => statuses.includes(html.dataset.engine ?? "") && resolve(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(html, { attributeFilter: ["data-engine"] });
    look();
  });
}

async function save(registration: ServiceWorkerRegistration) {
  for (;;) {
    const { missing, fault } = await askWorker(registration, true);
    // Files also differ, or are gone, when the host has had a new release meanwhile.
    if (fault && (await takeUpdate(registration))) continue;
    if (fault) return showHindrance(fault);
    if (missing === 0) return showReady();
    if (missing) show("saving", t("offline.saving"), t("offline.left", { size: megabytes(missing) }));
  }
}

function showReady() {
  show("ready", [icon("right"), " ", t(whatEngineLacks() ? "offline.ready_without_judge" : "offline.ready")]);
}

function showHindrance(hindrance: Hindrance) {
  const mayPass = hindrance === "network" || hindrance === "full";
  show(mayPass ? "failed" : "unavailable", t(`offline.${hindrance}`), mayPass ? saveButton(t("status.retry")) : "");
}

function saveButton(label: string) {
  return button(label, async () => {
    agreed = true;
    show("saving", t("offline.saving"));
    const registration = await register();
    if (typeof registration === "string") showHindrance(registration);
    else save(registration);
  });
}

/** @param words Said aloud, so only when the status changes. */
function show(
  status: "offered" | "saving" | "ready" | "failed" | "unavailable",
  words: string | (Node | string)[],
  more?: Node | string,
) {
  if (status !== html.dataset.offline) fill(sentence, words);
  html.dataset.offline = status;
  if (detail.contains(document.activeElement)) sentence.focus();
  fill(detail, more);
}

function offerToInstall(event: Event) {
  const install = () => {
    (event as Event & { prompt(): void }).prompt();
    sentence.focus();
    fill(installing);
  };
  fill(installing, button(t("offline.install"), install, "quiet"));
}
