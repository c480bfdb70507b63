// The rules, which read without this. It fits them to the reader's table, and prints.
import "../site";
import { followAnchors } from "../../features/rules/anchors";
import { followRules } from "../../features/rules/follow";
import { fitRules } from "../../features/rules/own-table";
import { signSheets } from "../../features/rules/sheet-address";
import type { Examples } from "../../features/house/contract-table";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

followRules(fitRules(pageData<{ examples: Examples }>(find(".rules-page")).examples));
followAnchors();
find("#print").addEventListener("click", () => print());
signSheets();
