// What a designer would circle on this page: text that is cut off, spills, overlaps or lies under
// a card, a TV that scrolls, and a target too small for a thumb. Other decorations (aria-hidden)
// may do as they like.
() => {
  const SLACK = 2;
  const THUMB = 43.5;
  const root = document.documentElement;
  const tv = root.classList.contains("tv");
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = new Set();

  const style = (element) => getComputedStyle(element);
  const ancestry = (element) =>
    element === scope ? [scope] : [element, ...ancestry(element.parentElement)];
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, [aria-hidden=true], svg, noscript, option");
  const outside = (inner, outer, slack = SLACK) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > slack;
  const shared = (one, other, low, high) =>
    Math.min(one[high], other[high]) - Math.max(one[low], other[low]);

  function thing(element, label, boxes) {
    const layer = ancestry(element).find((up) => /fixed|sticky/.test(style(up).position));
    return { element, label: `"${label.trim().slice(0, 40)}"`, boxes, layer };
  }

  function text(node) {
    const range = new Range();
    range.selectNodeContents(node);
    // A line's box is taller than its letters.
    const letters = [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
    return thing(node.parentElement, node.data, letters);
  }

  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && shown(node.parentElement)) texts.push(text(node));
  }
  const controls = [...scope.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter(shown)
    .map((control) => control.closest("label") ?? control)
    .map((control) => {
      const label = control.ariaLabel || control.textContent || control.tagName;
      return thing(control, label, [control.getBoundingClientRect()]);
    });

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  if (scope !== document.body && scope.scrollWidth > scope.clientWidth) {
    faults.add("the sheet scrolls sideways");
  }
  if (tv && root.scrollHeight > root.clientHeight) faults.add("the TV scrolls");

  for (const { element, label, boxes } of texts) {
    for (const up of ancestry(element)) {
      const { overflow, backgroundColor, display } = style(up);
      if (/auto|scroll/.test(overflow) && (!tv || up === scope)) break;
      if (display === "inline" || display === "contents") continue;
      const spills = boxes.some((box) => outside(box, up.getBoundingClientRect()));
      if (spills && overflow !== "visible") faults.add(`${label} is cut off`);
      else if (spills && backgroundColor !== "rgba(0, 0, 0, 0)") faults.add(`${label} spills out`);
      if (/absolute|fixed/.test(style(up).position)) break;
    }
    if (boxes.some(({ left }) => left < -SLACK)) faults.add(`${label} is off the screen`);
  }

  function overlap(one, other) {
    const nested = one.element.contains(other.element) || other.element.contains(one.element);
    if (one.layer !== other.layer || nested) return false;
    const meet = (a, b) =>
      shared(a, b, "left", "right") > 2 * SLACK && shared(a, b, "top", "bottom") > 2 * SLACK;
    return one.boxes.some((a) => other.boxes.some((b) => meet(a, b)));
  }

  const things = [...texts, ...controls];
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      if (overlap(one, other)) faults.add(`${one.label} overlaps ${other.label}`);
    }
  }

  for (const sheet of scope.querySelectorAll("img, .card")) {
    if (!sheet.checkVisibility({ visibilityProperty: true }) || sheet.closest(".flip")) continue;
    const cover = thing(sheet, sheet.alt || sheet.textContent, [sheet.getBoundingClientRect()]);
    for (const words of texts) {
      if (overlap(cover, words)) faults.add(`${cover.label} covers ${words.label}`);
    }
  }

  for (const { element, label, boxes } of tv ? [] : controls) {
    const inSentence = style(element).display === "inline";
    if (!inSentence && Math.min(boxes[0].width, boxes[0].height) < THUMB) {
      faults.add(`${label} is under 44 px`);
    }
  }
  for (const field of tv ? [] : scope.querySelectorAll(".input, input:not([type]), textarea")) {
    const small = Number.parseFloat(style(field).fontSize) < 16;
    if (small) faults.add(`${field.ariaLabel ?? field.className} would make iOS zoom`);
  }
  return [...faults];
};
