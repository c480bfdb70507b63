// The rules that a page's address asks for.
import { type Choice, faultOf, fromAddress, namesRules, toAddress } from "../../domain/house/choice";
import { tidy } from "../../domain/house/game";
import { misspelt } from "../../domain/house/misspelt";
import { tableRules } from "../../domain/house/table-rules";
import { home } from "../../platform/address";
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
 * The rules that the address names, if they can be read. Whatever is wrong with it is told at the top of the page.
 * @param instead Says what the page does when they cannot.
 */
export function linkedRules(instead: string, own: string[] = []): Choice | null {
  tellOfMisspelt(own);
  const query = new URLSearchParams(location.search);
  if (!namesRules(query)) return null;
  const linked = fromAddress(query);
  const fault = faultOf(linked);
  if (fault) tell(`${fault.message} ${instead}`);
  return fault ? null : linked;
}

/** Call it once, on a page that stores no rules. The function gives the address's rules, or else the reader's own. */
export function rulesOfPage(own: string[] = []): () => Choice {
  const linked = linkedRules(t("options.fault.own_instead"), own);
  return () => linked ?? tableRules();
}

/** The player aid for these rules, which is what friends are sent to. */
export function aidAddress(choice: Choice) {
  return `${home()}aid/?${toAddress(tidy(choice))}`;
}
