// Keeps one whole release on the device and answers from it. The build defines RELEASE.
//
// Workbox would not do. It precaches one file at a time and reports no progress in bytes, and one
// file is over half of this download. It also removes the old release's files as soon as a new one
// takes over, even if another tab still runs them.

import { LoadError, download, meter } from "./download.js";
import { XZ, isPacked, unpack, usable } from "./unpack.js";

const { scope } = self.registration;
// Sites on user.github.io share an origin, and with it the names of their caches.
const PREFIX = `skull ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const FILES = new Map(RELEASE.files.map((file) => [new URL(file.url, scope).href, file]));
FILES.set(`${scope}index.html`, FILES.get(scope));

const unpacking = new Map();
const isInterpreter = (file) => file.type === "application/wasm";

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "started") event.waitUntil(Promise.all([dropOldReleases(), unpackTheRest()]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = FILES.get(request.url.split(/[?#]/)[0]);
  if (file) event.respondWith(answer(file, request));
  else if (/^(app|runtime)-/.test(request.url.replace(scope, ""))) {
    // A tab that still runs an earlier release gets that release's files.
    event.respondWith(caches.match(request).then((kept) => (kept ? usable(kept) : fetch(request))));
  }
});

async function install() {
  const count = meter(RELEASE.files, (progress) => tellPages({ progress }));
  const [cache, known] = await Promise.all([caches.open(CACHE), filesOnDevice()]);
  const store = async (file) => {
    const copy = known.get(file.sha256);
    if (copy) count(file.size);
    const response = copy?.clone() ?? (await download(file, count));
    const unpackNow = isInterpreter(file) && isPacked(response);
    await cache.put(file.url, unpackNow ? response.clone() : response);
    // Not awaited, so that the rest is downloaded meanwhile.
    if (unpackNow) storeUnpacked(file, response);
  };
  // Every download may finish even when one fails, so that a retry has less to fetch.
  const storeAll = (wanted) => Promise.allSettled(RELEASE.files.filter(wanted).map(store));
  // The interpreter has the line to itself, or it would be the last to arrive.
  const results = [
    ...(await storeAll(isInterpreter)),
    ...(await storeAll((file) => !isInterpreter(file))),
  ];
  const error = results.find((result) => result.status === "rejected")?.reason;
  if (error instanceof LoadError) await tellPages({ failure: error.message, values: error.values });
  if (error) throw error;
}

/** What earlier releases and cut-off installs left here, by digest. */
async function filesOnDevice() {
  const known = new Map();
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    for (const response of await cache.matchAll()) known.set(response.headers.get("ETag"), response);
  }
  return known;
}

async function answer(file, request) {
  const kept = (await stored(file)) ?? (await mend(file));
  // The host has a packed file only under another name.
  if (!kept) return file.packed ? Response.error() : fetch(request);
  if (!isPacked(kept)) return kept;
  // This thread is busy with the interpreter, and the page's is idle: it unpacks the others itself.
  if (!isInterpreter(file) && request.headers.get("Accept")?.includes(XZ)) return kept;
  // Answered from the cache, because only then does Chromium keep the compiled code beside it.
  await storeUnpacked(file, kept);
  return usable((await stored(file)) ?? kept);
}

/** Replaces the xz in the cache, if there is room. */
function storeUnpacked(file, packed) {
  if (!unpacking.has(file)) {
    const done = keep(file, unpack(packed.clone())).then(() => unpacking.delete(file));
    unpacking.set(file, done);
  }
  return unpacking.get(file);
}

/** So that later starts unpack nothing. */
async function unpackTheRest() {
  for (const file of RELEASE.files.filter(({ packed }) => packed)) {
    const kept = await stored(file);
    if (kept && isPacked(kept)) await storeUnpacked(file, kept);
  }
}

function stored(file) {
  return caches.match(file.url, { cacheName: CACHE });
}

/** Another site on this origin may have cleared the caches: ours refills as files are asked for. */
async function mend(file) {
  const response = await download(file).catch(() => null);
  if (response) await keep(file, response.clone());
  return response;
}

async function keep(file, response) {
  try {
    await (await caches.open(CACHE)).put(file.url, response);
  } catch {
    // The storage is full. What it held for this file is still there.
  }
}

async function dropOldReleases() {
  const { installing, waiting } = self.registration;
  const pages = await self.clients.matchAll();
  if (installing || waiting || pages.length > 1) return;
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function tellPages(news) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(scope)) page.postMessage({ release: RELEASE.id, ...news });
  }
}
