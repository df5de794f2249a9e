// Before Chromium 84, `gap` works only in grids. Margins stand in for it.

type Side = "top" | "left" | "right";

function hasFlexGap(): boolean {
  const box = document.body.appendChild(document.createElement("div"));
  Object.assign(box.style, { display: "flex", flexDirection: "column", rowGap: "1px" });
  box.append(document.createElement("div"), document.createElement("div"));
  const works = box.scrollHeight === 1;
  box.remove();
  return works;
}

const needed = !hasFlexGap();
let spaced: [HTMLElement, Side][] = [];

/** Its children that are laid out, text included. */
function itemsOf(box: Element): Node[] {
  return Array.from(box.childNodes).flatMap((node) => {
    if (!(node instanceof Element)) return node.textContent?.trim() ? [node] : [];
    const { display, position } = getComputedStyle(node);
    if (display === "contents") return itemsOf(node);
    return display === "none" || /absolute|fixed/.test(position) ? [] : [node];
  });
}

/** Everything is read before anything is written, so that the page is laid out once. */
function widen(gaps: [Node | undefined, Side, number][]): void {
  const margins = gaps.flatMap(([node, side, gap]) => {
    if (!(node instanceof Element) || !gap) return [];
    const own = String(node.computedStyleMap().get(`margin-${side}`));
    return own === "auto"
      ? []
      : [{ item: node as HTMLElement, side, margin: `calc(${own} + ${gap}px)` }];
  });
  for (const { item, side, margin } of margins) {
    item.style.setProperty(`margin-${side}`, margin);
    spaced.push([item, side]);
  }
}

export function spaceFlexItems(): void {
  if (!needed) return;
  for (const [item, side] of spaced) item.style.removeProperty(`margin-${side}`);
  spaced = [];
  const boxes = Array.from(document.body.querySelectorAll("*"))
    .map((box) => ({ box, style: getComputedStyle(box) }))
    .filter(({ style }) => style.display.endsWith("flex"))
    .map(({ box, style }) => ({
      items: itemsOf(box),
      down: Number.parseFloat(style.rowGap) || 0,
      across: Number.parseFloat(style.columnGap) || 0,
      column: style.flexDirection === "column",
      wraps: style.flexWrap === "wrap",
    }));
  widen(
    boxes.flatMap(({ items, down, across, column }) =>
      items.slice(1).map((item, before): [Node | undefined, Side, number] => {
        if (column) return [item, "top", down];
        // On the right where it can be, so that a new line starts flush.
        return items[before] instanceof Element
          ? [items[before], "right", across]
          : [item, "left", across];
      }),
    ),
  );
  widen(
    boxes.flatMap(({ items, down, column, wraps }) =>
      wraps && !column
        ? belowTheFirstLine(items).map((item): [Node, Side, number] => [item, "top", down])
        : [],
    ),
  );
}

function belowTheFirstLine(items: Node[]): Node[] {
  const boxes = items.filter((item) => item instanceof HTMLElement);
  const wrapped = boxes.findIndex(
    (box, at) => at > 0 && box.offsetLeft <= (boxes[at - 1]?.offsetLeft ?? 0),
  );
  return wrapped < 0 ? [] : boxes.slice(wrapped);
}
