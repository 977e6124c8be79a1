// Runs before Python: defines `window.skull`, gets the files, and shows how that is going.
// The build defines RELEASE, and WORDS by language, and writes this script into the page.

import { Idiomorph } from "idiomorph";

import { LoadError } from "./download.js";
import { watchForInstallPrompt } from "./install.js";
import { openJournal } from "./journal.js";
import { isServedOffline, keepOffline, watchForReleases } from "./offline.js";
import { filesFromDevice, filesFromNetwork, runPython, warmUp } from "./python.js";
import { typeHeaders, unpack } from "./unpack.js";

const DOWNLOAD_SHARE = 0.9; // Of the progress bar; the rest is Python starting.

// What Python is given. `pendingTap` is the last control tapped while it loaded. `update` switches to
// a waiting release, and `install` shows the browser's prompt, once and only from a tap. Each is null
// while it is not on offer, and `skullupdate` fires on `window` when either changes.
const skull = {
  release: RELEASE.id,
  relays: RELEASE.relays,
  pendingTap: null,
  update: null,
  install: null,
  journal: openJournal(),
  asset: (name) => new URL(`${RELEASE.app}/${name}`, document.baseURI).href,
  async fetchZip(name) {
    // The service worker answers with the zip itself. The host has only the xz.
    if (isServedOffline()) return fetch(skull.asset(name));
    const packed = await fetch(skull.asset(`${name}.xz`));
    const headers = typeHeaders({ packed: true, type: "application/zip" });
    return packed.ok ? unpack(new Response(await packed.blob(), { headers })) : packed;
  },
  morph(element, html) {
    // `ignoreActiveValue` would also freeze the label of a focused button.
    const ignoreActiveValue = document.activeElement?.matches("input, textarea") ?? false;
    const callbacks = { beforeNodeMorphed: needsPatch };
    Idiomorph.morph(element, html, { morphStyle: "innerHTML", ignoreActiveValue, callbacks });
  },
};
window.skull = skull;

/** A field can differ from its markup, so equal markup is enough only where there is none. */
function needsPatch(shown, wanted) {
  const fields = "input, select, option, textarea";
  return !shown.isEqualNode(wanted) || Boolean(shown.matches?.(fields) || shown.querySelector?.(fields));
}

const part = (name) => document.getElementById(`loader-${name}`);
const words = () => WORDS[document.documentElement.lang];

function rememberTap(event) {
  const control = event.target.closest?.("[data-do]");
  if (!control || document.body.dataset.screen !== "loading") return;
  event.preventDefault();
  document.querySelector(".pending")?.classList.remove("pending");
  control.classList.add("pending");
  skull.pendingTap = { do: control.dataset.do, arg: control.dataset.arg ?? "" };
}

/** Sets `skull.update` or `skull.install`, and tells Python to look again. */
function offer(name, accept) {
  if (skull[name] === accept) return;
  skull[name] = accept;
  dispatchEvent(new Event("skullupdate"));
}

function showDownload(fraction) {
  part("progress").value = fraction * DOWNLOAD_SHARE;
}

function wordFailure(error) {
  // The last line of a Python traceback names the exception.
  const reason = String(error?.message ?? error).trim().split("\n").pop();
  const known = error instanceof LoadError && error.message in words();
  const [key, values] = known ? [error.message, error.values] : ["crashed", { reason }];
  return words()[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function showFailure(error) {
  part("status").textContent = wordFailure(error);
  document.getElementById("loader").classList.add("failed");
  part("retry").hidden = false;
  // A release that cannot start must not stand in the way of the one that mends it.
  part("retry").onclick = () => (skull.update ? skull.update() : location.reload());
}

/** The home screen goes first. A tab in the background is never painted, and does not wait. */
function firstPaint() {
  return new Promise((resolve) => {
    const watcher = new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length) resolve();
    });
    watcher.observe({ type: "paint", buffered: true });
    setTimeout(resolve, document.hidden ? 0 : 1000);
  });
}

async function downloadFiles() {
  part("status").textContent = words().downloading;
  await firstPaint();
  return (await keepOffline(showDownload)) ? filesFromDevice() : filesFromNetwork(showDownload);
}

// What is on the device already is read and compiled while the rest of the page is parsed.
const onDevice = isServedOffline() && window.WebAssembly && warmUp(filesFromDevice());

async function load() {
  if (document.documentElement.classList.contains("unsupported")) return; // By browser-check.js.
  try {
    const python = onDevice || warmUp(await downloadFiles());
    showDownload(1);
    part("status").textContent = words().starting;
    await runPython(python);
    document.getElementById("loader").remove();
    document.removeEventListener("click", rememberTap);
  } catch (error) {
    showFailure(error);
  }
  await watchForReleases((accept) => offer("update", accept));
}

document.documentElement.classList.toggle("deep-link", location.hash.length > 1);
watchForInstallPrompt((accept) => offer("install", accept));
document.addEventListener("click", rememberTap);
document.addEventListener("DOMContentLoaded", load);
