// The rules, which read without this. It fits them to the reader's table, and prints.
import "../site";
import { followAnchors } from "../../features/rules/anchors";
import { followRules } from "../../features/rules/follow";
import { fitRules } from "../../features/rules/own-table";
import { find } from "../../ui/dom";

followRules(fitRules);
followAnchors();
find("#print").addEventListener("click", () => print());
