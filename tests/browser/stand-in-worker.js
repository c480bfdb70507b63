// Served in place of the page's own worker. It speaks the same protocol, but has the tests' own Python answer.
// Like the real one it first fetches the runtime's manifest, so a test that withholds the runtime withholds this too.
const { manifest } = JSON.parse(self.name);

/** @param {string | URL} address */
async function fetchText(address, options = {}) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

async function load({ lang, text }) {
  postMessage({ type: "alive" });
  try {
    await fetchText(manifest);
    postMessage({ type: "starting", restored: false });
    await fetchText(`/engine/learn/${lang}`, { method: "POST", body: new URL(text).pathname });
    postMessage({ type: "ready", restored: false });
    postMessage({ type: "settled", wantsSnapshot: false });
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
  else if (order.type === "ping") postMessage({ type: "alive" });
  else answered = answered.then(() => answer(order));
});
