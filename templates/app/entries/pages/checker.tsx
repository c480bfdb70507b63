// check/: asks the engine about any cards.
import "../site";
import { faultOf } from "../../domain/house/choice";
import { tableRules } from "../../domain/house/table-rules";
import { Checker } from "../../features/checker/checker";
import { fromQuery, NAMES } from "../../features/checker/query";
import { CheckerView } from "../../features/checker/view";
import { tellOfMisspelt } from "../../features/house/link";
import { onState, start, warm } from "../../platform/engine/client";
import { find } from "../../ui/dom";
import { view } from "../../ui/view";

tellOfMisspelt(NAMES);
const checker = new Checker(fromQuery(new URLSearchParams(location.search), tableRules()));
if (checker.question.cards) start();
else warm();
checker.redraw = view(find("#checker"), () => <CheckerView checker={checker} />);
// An engine that is already running answers before the first drawing, so the page is laid out only once.
void checker.judge().then(() => {
  // Someone who followed a link came for the verdict, which on a phone held sideways lies below the keys.
  const answer = find("#answer");
  if (checker.question.cards && !faultOf(checker.question) && answer.offsetTop > innerHeight)
    answer.scrollIntoView({ block: "center" });
});

let failed = false;
onState(({ status }) => {
  if (failed && status !== "failed") void checker.judge();
  failed = status === "failed";
});
