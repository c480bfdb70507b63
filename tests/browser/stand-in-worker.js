// Served in place of the engine's worker. It speaks the same protocol, but has the tests' own Python answer.
// Like the real one it first fetches the runtime's manifest, so a test that withholds the runtime withholds this too.
const HEARTBEAT_MS = 1000;

/** @param {string | URL} address */
async function fetchText(address, options = {}) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

async function load({ page }) {
  try {
    await fetchText(new URL(page.runtime, page.base));
    postMessage({ type: "starting", restoring: false });
    await fetchText(`/engine/learn/${page.lang}`, { method: "POST", body: new URL(page.engineText, page.base).pathname });
    postMessage({ type: "ready" });
    postMessage({ type: "settled", made: false });
  } catch (error) {
    postMessage({ type: "failed", fault: "network", detail: String(error), final: false });
  }
}

async function answer({ id, request }) {
  try {
    postMessage({ type: "answer", id, answer: await fetchText("/engine/handle", { method: "POST", body: request }) });
  } catch (error) {
    postMessage({ type: "failed", fault: "crashed", detail: String(error), final: true });
  }
}

// Python answers one request at a time, in order.
let answered = Promise.resolve();
addEventListener("message", ({ data: order }) => {
  if (order.type === "load") load(order);
  else answered = answered.then(() => answer(order));
});
setInterval(() => postMessage({ type: "alive" }), HEARTBEAT_MS);
postMessage({ type: "alive" });
if (self.name) load(JSON.parse(self.name));
