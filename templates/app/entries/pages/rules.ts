// The rules, which read without this. It fits them to the reader's table, and prints.
import "../site";
import { followAnchors } from "../../features/rules/anchors";
import { followRules } from "../../features/rules/follow";
import { fitRules } from "../../features/rules/own-table";
import type { Examples } from "../../features/house/contract-table";
import { afterLoad } from "../../platform/waiting";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

followRules(fitRules(pageData<{ examples: Examples }>(find(".rules-page")).examples));
followAnchors();
find("#print").addEventListener("click", () => print());
// Only paper needs the QR code, so reading does not wait for it.
afterLoad()
  .then(() => import("../../features/rules/sheet-address"))
  .then(({ signSheets }) => signSheets());
