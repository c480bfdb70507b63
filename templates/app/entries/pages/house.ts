// house-rules/: sets the rules of the reader's table.
import "../site";
import { editRules } from "../../features/house/editor";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

const root = find("#house");
editRules(root, pageData(root));
