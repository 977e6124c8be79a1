// Fetches a release's files whole, with progress. The page and the service worker both use it.

import { typeHeaders } from "./unpack.js";

const STALL_MS = 30_000;

/** Its message is a key of the loader's WORDS, and `values` fills the placeholders there. */
export class LoadError extends Error {
  constructor(code, values) {
    super(code);
    this.values = values;
  }
}

/** Returns a function to call with each count of bytes; it reports each whole percent once. */
export function meter(files, report) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let loaded = 0;
  let reported = -1;
  return (bytes) => {
    loaded += bytes;
    const percent = Math.min(100, Math.floor((100 * loaded) / total));
    if (percent <= reported) return;
    reported = percent;
    report(percent / 100);
  };
}

/** Resolves to a Response that holds exactly this release's copy of the file, still packed. */
export async function download(file, count = () => {}) {
  // The HTTP cache first, however stale: the page itself has just fetched some of these.
  for (const cache of ["force-cache", "reload"]) {
    const bytes = await read(file, cache, count);
    if (await isIntact(file, bytes)) {
      return new Response(bytes, { headers: { ...typeHeaders(file), ETag: file.sha256 } });
    }
    count(-bytes.byteLength);
  }
  throw new LoadError("damaged", { file: nameOf(file) });
}

async function read(file, cache, count) {
  const abort = new AbortController();
  let watchdog;
  const keepAlive = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), STALL_MS);
  };
  try {
    keepAlive();
    const response = await fetch(sourceOf(file), { cache, signal: abort.signal });
    if (!response.ok) {
      if (cache !== "reload") return new Uint8Array(); // The refusal may itself be a stale copy.
      throw new LoadError("refused", { status: response.status, file: nameOf(file) });
    }
    const chunks = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      keepAlive();
      chunks.push(part.value);
      count(part.value.length);
    }
    return joined(chunks);
  } catch (error) {
    if (error instanceof LoadError) throw error;
    throw new LoadError("cutOff", { file: nameOf(file) });
  } finally {
    clearTimeout(watchdog);
  }
}

function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

async function isIntact(file, bytes) {
  // Some hosts add to the HTML that they serve, so the page need only be of this release and whole.
  if (file.url === "./") {
    const page = new TextDecoder().decode(bytes);
    return page.includes(RELEASE.id) && page.includes("</html>");
  }
  if (!crypto.subtle) return bytes.byteLength === file.size; // Plain HTTP has no digests.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === file.sha256;
}

function sourceOf(file) {
  return file.packed ? `${file.url}.xz` : file.url;
}

function nameOf(file) {
  return sourceOf(file).split("/").pop() || "index.html";
}
