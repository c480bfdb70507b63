// The rules that a page's address asks for.
import { type Choice, faultOf, fromAddress, namesRules } from "../../domain/house/choice";
import { misspelt } from "../../domain/house/misspelt";
import { tableRules } from "../../domain/house/table-rules";
import { isolate, t } from "../../platform/text";
import { el, find } from "../../ui/dom";

function tell(sentence: string) {
  find("#engine-status").after(el("p", { class: "notice", role: "alert", "data-bad-link": true }, sentence));
}

/** Says at the top of the page which names in its address are misspelt. `own` are the page's other names. */
export function tellOfMisspelt(own: string[] = []) {
  for (const { got, meant } of misspelt(new URLSearchParams(location.search), own))
    tell(t("options.fault.misspelt", { got: isolate(got), meant: isolate(meant) }));
}

/**
 * Call it once, for a page that stores no rules. The function gives the address's rules, or else the reader's own as
 * they are then. Whatever is wrong with the address is told at the top of the page.
 */
export function rulesOfPage(own: string[] = []): () => Choice {
  tellOfMisspelt(own);
  const query = new URLSearchParams(location.search);
  if (!namesRules(query)) return tableRules;
  const linked = fromAddress(query);
  const fault = faultOf(linked);
  if (!fault) return () => linked;
  tell(`${fault.message} ${t("options.fault.own_instead")}`);
  return tableRules;
}
