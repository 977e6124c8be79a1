// node assets.mjs STATIC OUTPUT: the styles, scripts, fonts and icons.

import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

import * as esbuild from "esbuild";

import { drawing, png } from "./drawing.mjs";

const [input, output] = process.argv.slice(2);
const packaged = (path) => resolve("node_modules", path);

const OLDEST = Object.entries(JSON.parse(readFileSync(join(input, "browsers.json"))));
const BROWSERS = OLDEST.map(([name, version]) => name.toLowerCase() + version);
const FONTS = [
  ["Pirata One", "pirata-one", 400],
  ["Lexend", "lexend", 400],
  ["Lexend", "lexend", 700],
];

function write(name, content) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content);
}

function fontFaces() {
  return FONTS.flatMap(([family, id, weight]) =>
    ["latin-ext", "latin"].map((subset) => {
      const file = `${id}-${subset}-${weight}-normal.woff2`;
      const ranges = JSON.parse(readFileSync(packaged(`@fontsource/${id}/unicode.json`)));
      copyFileSync(packaged(`@fontsource/${id}/files/${file}`), join(output, file));
      return `@font-face {
        font-family: "${family}"; font-weight: ${weight}; font-display: swap;
        src: url("{{app}}/${file}") format("woff2"); unicode-range: ${ranges[subset]};
      }`;
    }),
  );
}

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
const dataUrl = (image) =>
  `data:image/svg+xml,${image.replaceAll('"', "'").replace(/[%#<>]/g, encodeURIComponent)}`;

/** To two decimal places, which spares the first paint 6 KB. A digit before the point never changes. */
function rounded(body) {
  return body.replace(/\.\d{3,}/g, (part) => Math.min(Number(part), 0.99).toFixed(2).slice(1));
}

/** For `<use>`, which paints several times faster than a CSS mask. */
function symbols() {
  const names = JSON.parse(readFileSync(join(input, "icons.json")));
  return Object.entries(names)
    .map(([name, icon]) => [name, rounded(drawing(icon))])
    .map(([name, body]) => `<symbol id="i-${name}" viewBox="0 0 512 512">${body}</symbol>`)
    .join("");
}

/** Each folder of `css/` goes into the layer of its name. */
async function styles() {
  const read = (...path) => readFileSync(join(input, "css", ...path), "utf8");
  const layer = (name) => {
    const sheets = readdirSync(join(input, "css", name)).sort();
    return `@layer ${name} {\n${sheets.map((sheet) => read(name, sheet)).join("\n")}}`;
  };
  const folders = readdirSync(join(input, "css")).filter((name) => name !== "layers.css");
  const css = [read("layers.css"), ...fontFaces(), ...folders.sort().map(layer)].join("\n");
  return (await esbuild.transform(css, { loader: "css", minify: true, target: BROWSERS })).code;
}

async function script(path, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path],
    minify: true,
    target: BROWSERS,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** `scale` leaves room for the mask that a home screen puts over the icon. */
function appIcon(scale) {
  const margin = 256 * (1 - scale);
  return svg(
    `<rect width="512" height="512" fill="#0e151d"/>` +
      `<g color="#e9bb5c" transform="translate(${margin} ${margin}) scale(${scale})">` +
      `${drawing("crowned-skull")}</g>`,
  );
}

write("styles", await styles());
write("icons", symbols());
const ES5 = { format: "iife", target: "es5" };
write("first_paint", await script(join(input, "first-paint.js"), ES5));
write("check", await script(join(input, "browser-check.js"), ES5));
write("loader", await script(join(input, "loader.js"), { bundle: true }));
write("worker", await script(join(input, "service-worker.js"), { bundle: true }));
for (const name of ["qr/index.js", "qr/decode.js"]) write(name, await script(packaged(name)));
write("mqtt.js", await script(packaged("mqtt/dist/mqtt.esm.js")));

write("favicon", dataUrl(appIcon(0.875)));
for (const size of [180, 192, 512]) {
  write(`icon-${size}.png`, png(appIcon(0.625), { fitTo: { mode: "width", value: size } }));
}
