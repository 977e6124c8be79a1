// Times each tap twice: to the next paint, and to the paint of the patch of #app that it causes.
// Evaluated in the page, where it defines `tapTimes()`.

(() => {
  const SHORTEST_REPORTED_MS = 16;
  const taps = [];
  const slowest = [];
  const painted = new Map();
  let touchedAt;

  addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
  addEventListener("click", ({ clientX: x, clientY: y }) => taps.push({ touchedAt, x, y }), true);

  new PerformanceObserver((list) => {
    slowest.push(...list.getEntries().filter((entry) => entry.interactionId));
  }).observe({ type: "event", durationThreshold: SHORTEST_REPORTED_MS });

  // Element Timing reports when a frame reached the screen, as Event Timing does, but only for an
  // element that is new. So each patch gets a dot, under the finger, where the page repaints anyway.
  const corner = document.createElement("div");
  corner.style.cssText = "position:fixed;z-index:9999;contain:strict;width:8px;height:8px";
  corner.style.cssText += ";pointer-events:none;font:8px/1 monospace";
  document.body.append(corner);

  const { morph } = window.skull;
  window.skull.morph = (element, html) => {
    morph(element, html);
    const waiting = taps.filter((tap) => !tap.patch);
    if (element.id !== "app" || waiting.length === 0) return;
    const patch = String(taps.length);
    for (const tap of waiting) tap.patch = patch;
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.setAttribute("elementtiming", patch);
    Object.assign(corner.style, { left: `${waiting[0].x}px`, top: `${waiting[0].y}px` });
    corner.replaceChildren(dot);
  };

  new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries()) painted.set(identifier, renderTime);
  }).observe({ type: "element" });

  window.tapTimes = () =>
    taps.map((tap, at) => {
      if (!painted.has(tap.patch)) throw new Error(`no patch was painted for tap ${at + 1}`);
      const until = taps[at + 1]?.touchedAt ?? Number.POSITIVE_INFINITY;
      const events = slowest.filter(({ startTime }) => startTime >= tap.touchedAt && startTime < until);
      const nextPaint = Math.max(SHORTEST_REPORTED_MS, ...events.map(({ duration }) => duration));
      return [nextPaint, Math.max(nextPaint, painted.get(tap.patch) - tap.touchedAt)];
    });
})();
