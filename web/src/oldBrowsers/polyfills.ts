// All that the page and its libraries use, and Chromium 69 or iOS 15.0 lacks.

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner))
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(window, "globalThis", window);
supply(window, "queueMicrotask", (task: () => void) => void Promise.resolve().then(task));
supply(Object, "fromEntries", (entries: Iterable<[string, unknown]>) =>
  Object.assign({}, ...Array.from(entries, ([key, value]) => ({ [key]: value }))),
);
supply(
  Intl,
  "ListFormat",
  class {
    format = (items: readonly string[]) =>
      [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
  },
);

if (!("showModal" in document.createElement("dialog"))) {
  document.documentElement.classList.add("no-dialogs");
  supply(HTMLElement.prototype, "onclose", null);
  supply(HTMLElement.prototype, "showModal", function (this: HTMLElement) {
    this.setAttribute("open", "");
    this.setAttribute("role", "dialog");
  });
  supply(HTMLElement.prototype, "close", function (this: HTMLElement) {
    this.dispatchEvent(new Event("close"));
  });
}
