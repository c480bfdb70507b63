// Starts or joins the worker before the page's styles and modules have come, and leaves it for client.ts to take over.
// It does so for a link to a verdict, and where the site is saved. The build makes it one plain script, since a module would wait.
import { connect } from "../../platform/engine/line";
import { savingData, whatEngineLacks } from "../../platform/support";

const linked = new URLSearchParams(location.search).get("cards");

if ((linked || (navigator.serviceWorker?.controller && !savingData())) && !whatEngineLacks()) {
  Object.assign(self, { lobaHeadStart: connect() });
}
