// Lists the words that do not fit where they stand, on any screen. `names` may be cut or broken.
(names) => {
  const faults = new Set();
  const top = document.querySelector("[role=dialog]") ?? document.querySelector("#app");
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (top.scrollWidth > top.clientWidth + 1) faults.add(`${top.className} scrolls sideways`);

  const rangeOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return range;
  };

  const isHidden = (element) =>
    element !== top &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isHidden(element.parentElement));

  const misfit = (node) => {
    const text = rangeOf(node).getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let found = "";
    for (let holder = node.parentElement; holder !== top; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (style.display === "contents") continue;
      const box = holder.getBoundingClientRect();
      if (style.overflowX === "auto") return found;
      const clips = style.overflowX !== "visible";
      if (!clips && !holder.matches("button, a, label, summary, th, td, li")) continue;
      const isWide = text.left < box.left - 1 || text.right > box.right + 1;
      const isTall = text.top < box.top - slack || text.bottom > box.bottom + slack;
      if (clips && names.some((name) => node.data.includes(name))) return found;
      if (isWide || isTall) found ||= `${clips ? "is clipped by" : "overflows"} ${holder.localName}`;
    }
    return found || (text.left < -1 || text.right > innerWidth + 1 ? "is off the screen" : "");
  };

  for (const status of top.querySelectorAll(".status")) {
    const lines = status.clientHeight / parseFloat(getComputedStyle(status).lineHeight);
    if (lines > 2.5) faults.add(`"${status.textContent}" takes more than two lines`);
  }

  for (const label of top.querySelectorAll(".half > span")) {
    const next = label.closest(".card").nextElementSibling?.getBoundingClientRect();
    const { left, right } = label.getBoundingClientRect();
    if (next?.left > left && next.left < right - 1) faults.add(`"${label.textContent}" is covered`);
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of top.querySelectorAll("select")) {
    const style = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const words = select.selectedOptions[0].text;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const shows = select.clientWidth && style.color !== "rgba(0, 0, 0, 0)";
    if (style.textOverflow === "ellipsis" && names.some((name) => words.includes(name))) continue;
    if (shows && pen.measureText(words).width > room + 1) faults.add(`"${words}" is clipped by select`);
  }

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const lines = rangeOf(node).getClientRects().length;
    if (!lines || !node.data.trim() || isHidden(node.parentElement)) continue;
    const fault = misfit(node);
    if (fault) faults.add(`"${node.data.slice(0, 40)}" ${fault}`);
    if (lines === 1 || getComputedStyle(node.parentElement).hyphens === "auto") continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const pieces = [...rangeOf(node, index + 1, index + word.length).getClientRects()];
      const isBroken = pieces.some((piece) => piece.top !== pieces[0].top);
      if (isBroken && !names.some((name) => name.includes(word))) faults.add(`"${word}" is broken`);
    }
  }
  return [...faults];
}
