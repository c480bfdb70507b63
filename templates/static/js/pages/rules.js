// The rules page works without this. It adds the Print button, and keeps the chosen rule set in the address.
import { setAddress } from "../address.js";
import { find, findAll } from "../dom.js";

const asked = new URLSearchParams(location.search).get("rules");

for (const radio of /** @type {HTMLInputElement[]} */ (findAll("[name=rules]"))) {
  if (radio.value === asked) radio.checked = true;
  radio.addEventListener("change", () => setAddress(radio.value ? `./?rules=${radio.value}` : "./"));
}
// The choice has hidden some rules, so the anchor is no longer where the browser scrolled to.
if (asked) document.getElementById(location.hash.slice(1))?.scrollIntoView();

find("#print").addEventListener("click", () => print());
