// Android makes the page shorter for its keyboard. iOS lays the keyboard over the page, so the
// styles are told how much is covered.

function follow(): void {
  if (!window.visualViewport) return;
  const { height, offsetTop, scale } = window.visualViewport;
  const field = document.activeElement?.matches("input, textarea") ? document.activeElement : null;
  const covered = field && scale === 1 ? Math.max(0, innerHeight - height - offsetTop) : 0;
  document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
}

/** A form's button comes into sight with its field, if both fit. */
function showField(): void {
  follow();
  const field = document.activeElement;
  if (!field?.matches("input:not([type=checkbox]):not([type=radio]), textarea")) return;
  field.closest("form")?.querySelector("[type=submit]")?.scrollIntoView({ block: "nearest" });
  field.scrollIntoView({ block: "nearest" });
}

window.visualViewport?.addEventListener("resize", showField);
window.visualViewport?.addEventListener("scroll", follow);

/** Not the Enter that accepts a character in an input method, which Safari marks only by 229. */
export const isEnter = (event: KeyboardEvent) =>
  event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
