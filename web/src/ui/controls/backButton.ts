// Back closes the topmost sheet. Sheets share one extra entry of the history, and the last to
// close leaves it there, since taking an entry off would race with whatever the sheet did.

const open: (() => void)[] = [];
/** The page's address, while the extra entry is the current one. */
let covering: string | null = null;

function cover(): void {
  if (history.state !== "sheet") {
    history.replaceState("under a sheet", "");
    history.pushState("sheet", "");
  }
  covering = location.href;
}

/** Until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  cover();
  return () => void open.splice(open.indexOf(close), 1);
}

export function replaceAddress(address: string): void {
  history.replaceState(history.state, "", address);
  covering &&= location.href;
}

export function pushAddress(address: string): void {
  history[covering ? "replaceState" : "pushState"](null, "", address);
  covering = null;
}

/** Call it whenever the history has moved, before the address is read. */
export function followHistory(): void {
  const left = covering;
  covering = history.state === "sheet" ? location.href : null;
  if (left === null || history.state !== "under a sheet") return;
  history.replaceState(history.state, "", left);
  if (open.length === 0) history.back();
  if (open.length > 1) cover();
  open[open.length - 1]?.();
}

followHistory();
