// The score pad. It never loads the runtime: all that it knows of the game came with the page.
import "../site";
import { loadTables } from "../../domain/score/tables";
import { Pad } from "../../features/score/pad";
import { Page } from "../../features/score/page";
import { find } from "../../ui/dom";
import { view } from "../../ui/view";

const root = find("#pad");
loadTables(JSON.parse(root.dataset.tables ?? ""));
const pad: Pad = new Pad(view(root, () => <Page pad={pad} />));
pad.start();
