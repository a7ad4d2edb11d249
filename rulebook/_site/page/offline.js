// Playing without a signal: the service worker, and asking the browser to keep what is stored.
import { $ } from "./dom.js";

// Call it once the page has loaded all that it needs. A newer release may then replace the cached one.
export async function workOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const letItTakeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", letItTakeOver);
  registration.onupdatefound = watch;
  watch();
  letItTakeOver();
  registration.update().catch(() => {}); // there may be no signal
}

const showWhether = (isKept) => ($("not-kept").hidden = Boolean(isKept));
let hasAsked = false;

// Firefox asks the person, so this waits until there is something to keep.
export function askToKeepTheStorage() {
  if (!hasAsked) navigator.storage?.persist?.().then(showWhether, () => {});
  hasAsked = true;
}

navigator.storage?.persisted?.().then(showWhether, () => {});
