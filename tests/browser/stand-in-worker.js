// Served in place of the engine's worker. It speaks the same protocol, but has the tests' own Python answer.
// Like the real one it first fetches the runtime's manifest, so a test that withholds the runtime withholds this too.
const { manifest } = JSON.parse(self.name);

/** @param {string | URL} address */
async function fetchText(address, options = {}) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

async function load(port, { lang, text }) {
  port.postMessage({ type: "alive" });
  try {
    await fetchText(manifest);
    port.postMessage({ type: "starting", restored: false });
    await fetchText(`/engine/learn/${lang}`, { method: "POST", body: new URL(text).pathname });
    port.postMessage({ type: "ready", restored: false });
    port.postMessage({ type: "settled", wantsSnapshot: false });
  } catch (error) {
    port.postMessage({ type: "failed", fault: "network", detail: String(error), final: false });
  }
}

async function answer(port, { id, request }) {
  try {
    port.postMessage({ type: "answer", id, answer: await fetchText("/engine/handle", { method: "POST", body: request }) });
  } catch (error) {
    port.postMessage({ type: "failed", fault: "crashed", detail: String(error), final: true });
  }
}

// Python answers one request at a time, in order.
let answered = Promise.resolve();
function serve(port) {
  port.onmessage = ({ data: order }) => {
    if (order.type === "load") load(port, order);
    else if (order.type === "ping") port.postMessage({ type: "alive" });
    else if (order.type === "ask") answered = answered.then(() => answer(port, order));
  };
}
if ("onconnect" in self) addEventListener("connect", ({ ports }) => serve(ports[0]));
else serve(self);
