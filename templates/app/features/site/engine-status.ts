// Tells the reader what the engine is doing: a slim bar while it is slow to load, and a notice if it fails.
import { button, el, fill, find, icon } from "../../ui/dom";
import { megabytes } from "../../platform/megabytes";
import { t } from "../../platform/text";
import { onState, retry } from "../../platform/engine/client";
import type { Fault } from "../../platform/engine/protocol";

/** A quick start shows nothing. */
const QUIET_MS = 700;

export function showEngineStatus() {
  const strip = find("#engine-status");
  const bar = el("progress", { "aria-labelledby": "engine-loading" });
  const label = el("span", { id: "engine-loading" });
  const loading = el("div", { class: "engine-loading" }, label, bar);
  let shown = "idle";
  let timer = 0;
  let downloaded = false;
  strip.tabIndex = -1;

  const show = (content?: Node) => {
    if (strip.contains(document.activeElement)) strip.focus({ preventScroll: true });
    fill(strip, content);
    document.documentElement.classList.toggle("has-engine-fault", Boolean(strip.querySelector(".engine-fault")));
  };

  onState(({ status, progress, fault }) => {
    if (progress?.total) {
      downloaded = true;
      Object.assign(bar, { max: progress.total, value: progress.loaded });
      fill(label, t("status.downloading", { loaded: megabytes(progress.loaded), total: megabytes(progress.total) }));
    } else {
      // A bar with no value is animated, and drawing that takes the processor from Python.
      Object.assign(bar, { max: 1, value: Number(downloaded) });
      fill(label, t("status.starting"));
    }
    if (status === shown && !fault) return; // A retry can fail at once, and must be told again.
    clearTimeout(timer);
    if (fault) show(faultNotice(fault, show));
    else if (status === "loading" && shown === "failed") show(loading);
    else if (status === "loading") timer = setTimeout(show, QUIET_MS, loading);
    else show();
    shown = status;
  });
}

/** The notice follows the reader down the page. Put away, it leaves its button at the top. */
function faultNotice(fault: Fault, show: (content: Node) => void) {
  const putAway = () => show(el("p", {}, button([icon("again"), t("status.load_again")], retry, "quiet")));
  return el(
    "div",
    { class: "notice engine-fault", "data-fault": fault },
    el("p", { role: "alert" }, el("strong", {}, t(`status.fault.${fault}`)), " ", t("status.still_works")),
    el(
      "p",
      { class: "actions" },
      fault !== "unsupported" && button([icon("again"), t("status.retry")], retry, "primary"),
      button(t("status.hide"), putAway, "quiet"),
    ),
  );
}
