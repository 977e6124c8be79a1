// The page's side of the service worker: the first install, and the releases that follow.

import { LoadError } from "./download.js";

// A worker's last message can arrive just after the news that it has failed.
const LAST_WORDS_MS = 250;

/** Resolves to whether the whole release is on the device, and this page is served from it. */
export async function keepOffline(report) {
  const registration = await register();
  if (!registration) return false;
  const workers = navigator.serviceWorker;
  if (workers.controller) return true;
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  // A forced reload goes round a worker that is already there.
  if (!worker || registration.active?.state === "activated") return false;

  return new Promise((resolve, reject) => {
    let release = RELEASE.id;
    workers.onmessage = ({ data }) => {
      release = data.release;
      if (data.failure) reject(new LoadError(data.failure, data.values));
      else report(data.progress);
    };
    workers.oncontrollerchange = () => {
      workers.onmessage = workers.oncontrollerchange = null;
      if (release === RELEASE.id) resolve(true);
      else location.reload(); // This page came from a stale HTTP cache.
    };
    worker.onstatechange = () => {
      // No failed download, so the storage is full: the game can still run from the network.
      if (worker.state === "redundant") setTimeout(resolve, LAST_WORDS_MS, false);
    };
  });
}

export function isServedOffline() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false;
  }
}

/** Calls `offer` with a function that switches to a new release, whenever one is ready. */
export async function watchForReleases(offer) {
  if (!isServedOffline()) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.getRegistration();
  if (!registration) return;

  const accept = () => {
    if (!registration.waiting) return location.reload();
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("take over");
  };
  const offerIfWaiting = () => registration.waiting && offer(accept);
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  const check = () => document.hidden || registration.update().catch(() => {}); // Offline is fine.

  workers.oncontrollerchange = () => offer(accept); // Another tab has accepted it.
  registration.onupdatefound = follow;
  follow();
  offerIfWaiting();
  // An app on a home screen is seldom reloaded, so look whenever it comes to the front.
  document.addEventListener("visibilitychange", check);
  if (!registration.installing && wasServedOffline) check();
  workers.controller.postMessage("started");
}

const wasServedOffline = isServedOffline();

async function register() {
  try {
    return await navigator.serviceWorker.register("sw.js");
  } catch {
    return null; // Plain HTTP, or storage is blocked.
  }
}
