// Works out, after every change to the page, what `lowerCss.mjs` had to leave to a script.
import { spaceFlexItems } from "./flexGap";

declare const LOWERED: {
  has: { subject: string; within: string; attribute: string }[];
  maths: { selector: string; variable: string; name: string; terms: string[] }[];
};

const root = document.documentElement;
const all = (selector: string) => Array.from(document.querySelectorAll<HTMLElement>(selector));

const ruler = root.appendChild(document.createElement("div"));
ruler.style.display = "none";
const measured = new Map<string, number>();

/** The browser does the sum, as it knows every unit. */
function pixels(length: string): number {
  const key = `${getComputedStyle(root).fontSize} ${innerWidth} ${innerHeight} ${length}`;
  if (!measured.has(key)) {
    ruler.style.marginLeft = `calc(${length})`;
    measured.set(key, Number.parseFloat(getComputedStyle(ruler).marginLeft));
    ruler.style.marginLeft = "";
  }
  return measured.get(key) ?? 0;
}

/** Innermost first, so that a fallback is plain by the time that it is needed. */
function withVariables(term: string, style: CSSStyleDeclaration): string {
  const at = term.lastIndexOf("var(");
  if (at < 0) return term;
  let end = at + "var(".length;
  for (let depth = 1; depth > 0; end++) depth += term[end] === "(" ? 1 : term[end] === ")" ? -1 : 0;
  const [name = "", ...fallback] = term.slice(at + "var(".length, end - 1).split(",");
  const value = style.getPropertyValue(name).trim() || fallback.join();
  return withVariables(term.slice(0, at) + value + term.slice(end), style);
}

function doTheMaths(): void {
  for (const { selector, variable, name, terms } of LOWERED.maths) {
    for (const element of all(selector)) {
      const style = getComputedStyle(element);
      const sizes = terms.map((term) => pixels(withVariables(term, style)));
      const [least = 0, wanted = 0, most = 0] = sizes;
      const clamped = Math.max(least, Math.min(wanted, most));
      const size = name === "clamp" ? clamped : Math[name as "min" | "max"](...sizes);
      if (element.style.getPropertyValue(variable) !== `${size}px`) {
        element.style.setProperty(variable, `${size}px`);
      }
    }
  }
}

function restyle(): void {
  for (const { subject, within, attribute } of LOWERED.has) {
    for (const element of all(subject))
      element.toggleAttribute(attribute, !!element.querySelector(within));
  }
  // Twice, since the size of the text is itself such a sum.
  doTheMaths();
  doTheMaths();
  spaceFlexItems();
}

const changes = { subtree: true, childList: true, attributeFilter: ["class", "open", "hidden"] };
new MutationObserver(restyle).observe(root, changes);
addEventListener("resize", restyle);
document.addEventListener("load", restyle, true);
document.fonts.addEventListener("loadingdone", restyle);
restyle();
