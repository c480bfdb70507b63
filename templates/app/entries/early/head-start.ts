// Starts the worker before the page's styles and modules have come, and leaves it for client.ts to take over.
// It does so for a link to a verdict, and where the site is saved. The build makes it one plain script, since a module would wait.
import { savingData, whatEngineLacks } from "../../platform/support";

const linked = new URLSearchParams(location.search).get("cards");

if ((linked || (navigator.serviceWorker?.controller && !savingData())) && !whatEngineLacks()) {
  const { dataset, lang } = document.documentElement;
  // A message would wait until the page has been laid out, so the worker's first order goes as its name.
  const name = JSON.stringify({
    type: "load",
    page: { ...dataset, lang, base: document.baseURI },
    snapshotFailed: false,
  });
  const worker = new Worker(dataset.root + WORKER, { type: "module", name });
  const events: Event[] = [];
  worker.onmessage = worker.onerror = (event: Event) => {
    event.preventDefault();
    events.push(event);
  };
  Object.assign(self, { lobaHeadStart: { worker, events } });
}
