// aid/: what each player keeps open.
import "../site";
import { showAid } from "../../features/teach/aid";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

const root = find("#aid");
showAid(root, pageData(root));
