// Starts PyScript, and turns each way in which that can go wrong into a rejection.

import { download, meter } from "./download.js";

const absolute = (url) => new URL(url, document.baseURI).href;

/** With no service worker: downloads the large files here, to show progress, and hands them on. */
export async function downloadInPage(report) {
  const { files } = RELEASE;
  const count = meter(files, report);
  const ready = new Map(
    await Promise.all(files.map(async (file) => [absolute(file.url), await download(file, count)])),
  );
  const { fetch } = window;
  window.fetch = async (resource, options) => {
    const url = absolute(resource);
    const response = ready.get(url);
    ready.delete(url);
    if (ready.size === 0) window.fetch = fetch;
    return response ?? fetch(resource, options);
  };
}

/** Resolves once the page's Python script has run. */
export function runPython() {
  return new Promise((resolve, reject) => {
    if (!window.WebAssembly) throw new Error("this browser has WebAssembly turned off");
    addEventListener("py:done", resolve);
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    reportWasmFailure(reject);
    skipPackageCache();
    import(absolute(`${RELEASE.runtime}/pyscript/core.js`)).then(({ hooks }) => {
      hooks.main.onReady.add(({ interpreter, io }) => {
        // In place of the working directory, where PyScript writes its own package as source:
        // the standard library's zip has it compiled already.
        interpreter.runPython("import sys; sys.path[0] = '/lib/app.zip'");
        io.stderr = (problem) => {
          console.error(problem);
          if (problem instanceof Error) reject(problem);
        };
      });
    }, reject);
  });
}

/** Pyodide only logs a WebAssembly module that the browser refuses, and then waits for ever. */
function reportWasmFailure(reject) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const instance = instantiateStreaming(...args);
    instance.catch((error) => reject(new Error(`this browser cannot run Python (${error})`)));
    return instance;
  };
}

/**
 * PyScript opens an IndexedDB cache of packages even when there are none, and does not start
 * where storage is blocked. Its one request is answered here with an empty database.
 */
function skipPackageCache() {
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const open = () => {
    if (original) Object.defineProperty(window, "indexedDB", original);
    return succeed({ transaction: () => ({ objectStore: () => store }), close() {} });
  };
  Object.defineProperty(window, "indexedDB", { value: { open }, configurable: true });
}
