// The page's line to the service worker.
import { root } from "../address";
import { whatEngineLacks } from "../support";
import { pause } from "../waiting";

const ANSWER_WITHIN_MS = 20_000;

/** Why the site is not saved. */
export type Hindrance = "network" | "full" | "altered" | "unavailable" | "insecure";

let registering: Promise<ServiceWorkerRegistration | Hindrance> | undefined;

/** Settles when a service worker is active, or with the reason why none is. After `network` it tries anew. */
export function register() {
  registering ??= activate().catch((error) => {
    if (!(error instanceof TypeError)) return "unavailable";
    registering = undefined;
    return "network";
  });
  return registering;
}

async function activate(): Promise<ServiceWorkerRegistration | Hindrance> {
  if (!isSecureContext) return "insecure";
  const { serviceWorker } = navigator;
  if (!serviceWorker) return "unavailable";
  // Offline, registering may fail although a worker is there.
  const registration = await serviceWorker.register(`${root()}sw.js`).catch(async (error) => {
    const earlier = await serviceWorker.getRegistration(root());
    return earlier?.scope === root() ? earlier : Promise.reject(error);
  });
  if (!registration) return "unavailable";
  if (!registration.active) await newWorkerSettled(registration);
  return registration.active ? registration : "unavailable";
}

async function newWorkerSettled({ installing, waiting }: ServiceWorkerRegistration) {
  const coming = installing ?? waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Looks for a newer version of the site, and says whether one has taken over. */
export async function takeUpdate(registration: ServiceWorkerRegistration) {
  const { active } = registration;
  await registration.update().catch(() => {});
  await newWorkerSettled(registration);
  return registration.active !== active;
}

/**
 * Asks how many bytes of this language are not yet saved. There is no answer if the worker was stopped.
 * @param save Whether to fetch them too. The answer then takes up to two seconds.
 */
export function askWorker(
  registration: ServiceWorkerRegistration,
  save: boolean,
): Promise<{ missing?: number; fault?: Hindrance }> {
  const { port1, port2 } = new MessageChannel();
  const question = {
    lang: document.documentElement.lang,
    save,
    opened: performance.timeOrigin,
    engine: !whatEngineLacks(),
  };
  registration.active?.postMessage(question, [port2]);
  return Promise.race([
    new Promise<object>((resolve) => (port1.onmessage = ({ data }) => resolve(data))),
    pause(ANSWER_WITHIN_MS).then(() => ({})),
  ]);
}

/** A browser stops a service worker that hears nothing, even in the middle of a download. */
export function nudge() {
  registering?.then((registration) => typeof registration === "string" || registration.active?.postMessage("nudge"));
}
