// Lists what a designer would object to on the table. `mayScroll` allows a taller page.
(mayScroll) => {
  const faults = [];
  const root = document.documentElement;
  const name = (element) => `${element.className} "${element.textContent.slice(0, 24)}"`;
  const all = (selector) => [...document.querySelectorAll(selector)];

  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) {
    faults.push(`${root.scrollHeight - innerHeight} px are below the fold`);
  }

  for (const control of all("#app button")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${name(control)} is ${width} by ${height}`);
  }

  for (const text of all(".name, .facts, .button, .centre p, .dock-words > *")) {
    if (text.scrollWidth > text.clientWidth + 1) faults.push(`${name(text)} overflows`);
  }

  const things = all(
    ".plaque, .slot > .card, .discs, .bid-token, .centre p, .tip, .bar h1, .status, " +
      ".bar .button, .dock .button, .dock-words, .hand > *, .last-trick, .undealt",
  ).map((element) => [element, element.getBoundingClientRect()]);
  things.forEach(([element, box], at) => {
    if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.push(`${name(element)} is cut off`);
    for (const [other, otherBox] of things.slice(0, at)) {
      const across = Math.min(box.right, otherBox.right) - Math.max(box.left, otherBox.left);
      const down = Math.min(box.bottom, otherBox.bottom) - Math.max(box.top, otherBox.top);
      if (across > 1 && down > 1) faults.push(`${name(element)} overlaps ${name(other)}`);
    }
  });
  return faults;
}
