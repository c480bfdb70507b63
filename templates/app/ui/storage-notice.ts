// Tells why a record is not being saved, and offers the ways out.
import { button, el, fill, find } from "./dom";
import { handOut } from "./download-or-share";
import { t } from "../platform/text";
import type { Store, Trouble } from "../platform/storage/store";

/** An element that tells of any trouble, and is empty otherwise. */
export function storageNotice(store: Store<any>) {
  const element = el("div", { role: "status" });
  const draw = () => fill(element, store.trouble && drawTrouble(store, store.trouble));
  store.read();
  store.onTrouble(draw);
  draw();
  return element;
}

function drawTrouble(store: Store<any>, trouble: Trouble) {
  const notice = el("div", { class: "notice", "data-storage": trouble }, el("p", {}, t(`storage.${trouble}`)));
  if (trouble !== "damaged" && trouble !== "newer") return notice;

  const mending = el("div");
  /** Keeping the record aside has failed. */
  let noRoom = false;
  /** Nothing is deleted before the learner has been handed a copy of it. */
  let handed: string | null = null;

  function setAside() {
    noRoom = !store.setAside();
    if (!noRoom) return;
    drawMending();
    find("button", notice).focus();
  }

  function discard() {
    if (handed === store.text()) store.discardDamaged();
    else drawMending();
  }

  function drawMending() {
    if (trouble === "newer") return;
    fill(
      mending,
      !noRoom && el("p", {}, button(t("storage.set_aside"), setAside)),
      noRoom && el("p", {}, el("strong", {}, t("storage.no_room"))),
      noRoom && handed === store.text() && el("p", {}, button(t("storage.discard"), discard)),
    );
  }

  const copy = handOut(
    () => ({ name: store.key, json: store.text(), text: store.text() }),
    () => {
      handed = store.text();
      drawMending();
    },
  );
  drawMending();
  notice.append(el("p", {}, t("storage.take_copy")), copy.element, mending);
  return notice;
}
