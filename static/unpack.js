// Unpacks a file as its bytes arrive.

import { XzReadableStream } from "xz-decompress";

/**
 * `add` takes each chunk, and never makes the download wait. `end` must follow, even after a
 * failed download, because the decoder serves one file at a time. It resolves to the unpacked
 * chunks, of which there are none if the xz was damaged.
 */
export function unpacker() {
  let input;
  const packed = new ReadableStream({
    start(controller) {
      input = controller;
    },
  });
  const unpacked = chunksOf(new XzReadableStream(packed)).catch(() => []);
  return {
    add: (chunk) => input.enqueue(chunk),
    end() {
      input.close();
      return unpacked;
    },
  };
}

async function chunksOf(stream) {
  const chunks = [];
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) chunks.push(part.value);
  return chunks;
}
