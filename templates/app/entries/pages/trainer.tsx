// puzzles/ and puzzles/SLUG/: one puzzle after another on one page, so the engine starts only once.
import "../site";
import { houseStore } from "../../domain/house/table-rules";
import { onProgress, onReset } from "../../domain/progress/progress";
import { FILTER_NAMES } from "../../domain/trainer/filters";
import { tellOfMisspelt } from "../../features/house/link";
import { Stage } from "../../features/trainer/stage";
import { fromWritten } from "../../features/trainer/supply";
import { type Setup, Trainer } from "../../features/trainer/trainer";
import { arrival, home } from "../../platform/address";
import { onState, savingData, warm } from "../../platform/engine/client";
import { afterLoad } from "../../platform/waiting";
import { find } from "../../ui/dom";
import { type Redraw, view } from "../../ui/view";

const root = find("#trainer");
const setup: Setup = JSON.parse(root.dataset.setup ?? "");
const redraw: Redraw = view(root, () => <Stage trainer={trainer} />);
const trainer = new Trainer(setup, redraw);

/** Whether the learner has just picked this page from the list, as against reloading it or coming back. */
const afresh = arrival() === "navigate" && document.referrer.startsWith(`${home()}themes/`);

tellOfMisspelt([...setup.fields, ...FILTER_NAMES]);
if (root.dataset.written) {
  const question = JSON.parse(find("[data-question]").dataset.question ?? "");
  trainer.pose(fromWritten({ ...JSON.parse(root.dataset.written), question }, trainer.table), { afresh });
  if (!savingData()) afterLoad().then(trainer.bank);
} else {
  trainer.showAddress(afresh);
}
warm();

addEventListener("popstate", () => trainer.followHistory());
addEventListener("pageshow", () => trainer.followTable());
houseStore.onChange(() => trainer.followTable());
onState(({ status }) => status === "ready" && trainer.engineCame());
onReset(() => trainer.tryAfresh({ review: false }));
onProgress(() => "waiting" in trainer.screen || trainer.redrawSoon());
