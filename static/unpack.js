// Turns a file that was downloaded as xz into the file itself.

import { XzReadableStream } from "xz-decompress";

export const XZ = "application/x-xz";

/** For the file as it is downloaded. The type is ours: some hosts do not know .mjs or .wasm. */
export function typeHeaders(file) {
  return file.packed ? { "Content-Type": XZ, "Unpacked-Type": file.type } : { "Content-Type": file.type };
}

export function isPacked(response) {
  return response.headers.get("Content-Type") === XZ;
}

export function usable(response) {
  return isPacked(response) ? unpack(response) : response;
}

/** Returns at once, and the body streams as it is unpacked. */
export function unpack(response) {
  const headers = new Headers(response.headers);
  headers.set("Content-Type", headers.get("Unpacked-Type"));
  return new Response(new XzReadableStream(response.body).pipeThrough(pump()), { headers });
}

/**
 * Drains the decoder whether or not anyone reads, because it serves one file at a time and a reader
 * may be waiting for another. Between chunks, it lets the thread answer other requests.
 */
function pump() {
  const transform = (chunk, output) => {
    output.enqueue(chunk);
    return nextTask();
  };
  return new TransformStream({ transform }, {}, { highWaterMark: Number.POSITIVE_INFINITY });
}

/** Not a timer, which the browser would stretch to 4 ms. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
