// Turns away a browser that cannot run the games, before the loader downloads anything.
// It is a script of its own, built as ES5, so that a parser which rejects the loader still runs it.
// The build defines WORDS, by language.

/** Pyodide's scripts have these, and Safari reads them from 16.4. */
function readsStaticBlocks() {
  try {
    new Function("class Probe { static {} }");
    return true;
  } catch (error) {
    return error.name !== "SyntaxError"; // A host that forbids the probe says nothing of age.
  }
}

/** Of what the styles use, these came last: `:has()` in Firefox, and `dvh` in Chrome. */
function drawsTheTable() {
  return Boolean(window.CSS) && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh");
}

function refuse(reason) {
  document.documentElement.className += " unsupported";
  document.getElementById("loader").className = "failed";
  document.getElementById("loader-status").textContent = WORDS[document.documentElement.lang][reason];
}

if (!readsStaticBlocks() || !drawsTheTable()) refuse("tooOld");
else if (!window.WebAssembly) refuse("noWebAssembly");
