// Rewrites the stylesheet for Chromium 69 and iOS 15.0. What no stylesheet can say there is
// listed for `src/oldBrowsers`, which works it out on the page.
import postcss, { list } from "postcss";

/** The call of `name` that has no such call within it, as [before, arguments, after, name]. */
function innermost(text, names) {
  const call = [...text.matchAll(new RegExp(`(?<![\\w-])(${names})\\(`, "g"))].pop();
  if (!call) return null;
  const from = call.index + call[0].length;
  let to = from;
  for (let depth = 1; depth > 0; to++) depth += { "(": 1, ")": -1 }[text[to]] ?? 0;
  return [text.slice(0, call.index), list.comma(text.slice(from, to - 1)), text.slice(to), call[1]];
}

/** `:has()` becomes an attribute, and the lists in `:is()` and `:not()` are spelt out. */
function lowerSelector(selector, has) {
  const marked = selector
    .replaceAll(/:(has|is|not)\(/g, " @$1(")
    .replaceAll(":focus-visible", ":focus");
  const expand = (text) => {
    const found = innermost(text, "@has|@is|@not");
    if (!found) return [text];
    const [start, options, after, name] = found;
    const before = start.slice(0, -1);
    if (name === "@not")
      return expand(before + options.map((each) => `:not(${each})`).join("") + after);
    if (name === "@is") return options.flatMap((each) => expand(before + each + after));
    const within = options.map((each) => `:scope ${each}`).join();
    const subject = before.match(/[.\w-]+(?=(:not\(.*\)| @not\()?$)/)?.[0] ?? "*";
    const attribute = `data-has-${has.length}`;
    has.push({ subject, within, attribute });
    return expand(`${before}[${attribute}]${after}`);
  };
  return expand(marked);
}

/** `min()`, `max()` and `clamp()` become variables, which are set on the rule's elements. */
function lowerMaths(declaration, maths) {
  const selector = declaration.parent.selector.replaceAll(/::[\w-]+/g, "");
  const next = () => innermost(declaration.value, "min|max|clamp");
  for (let found = next(); found; found = next()) {
    const [before, terms, after, name] = found;
    const lengths = terms.filter((term) => !term.includes("%"));
    let value = `calc(${lengths[0]})`;
    if (lengths.length < terms.length) {
      // No script can know what a percentage is of, but a width has a maximum.
      if (declaration.prop === "width")
        declaration.parent.append({ prop: "max-width", value: "100%" });
    } else {
      const variable = `--maths-${maths.length}`;
      const varies = terms.some((term) => term.includes("var("));
      maths.push({ selector: varies ? selector : ":root", variable, name, terms });
      value = `var(${variable}, ${value})`;
    }
    declaration.value = before + value + after;
  }
}

const SIDES = { inline: ["left", "right"], block: ["top", "bottom"] };

/** The page is left to right in every language that it has. */
function lowerSides(declaration) {
  const [, box, axis, end, part = ""] =
    declaration.prop.match(/^(.+)-(inline|block)(?:-(start|end))?(-width|-color|-style)?$/) ?? [];
  const values =
    box?.startsWith("border") && !part ? [declaration.value] : list.space(declaration.value);
  const [one, two = one, three = one, four = two] = values;
  let sides;
  if (declaration.prop === "inset") sides = { top: one, right: two, bottom: three, left: four };
  else if (end) sides = { [SIDES[axis][Number(end === "end")]]: declaration.value };
  else if (box) sides = { [SIDES[axis][0]]: one, [SIDES[axis][1]]: two };
  else return;
  const prefix = !box || box === "inset" ? "" : `${box}-`;
  for (const [side, value] of Object.entries(sides)) {
    declaration.cloneBefore({ prop: prefix + side + part, value });
  }
  declaration.remove();
}

function lowerTransforms(rule) {
  const own = ["translate", "rotate", "scale"].flatMap((prop) =>
    rule.nodes.filter((node) => node.prop === prop),
  );
  if (own.length === 0) return;
  const calls = own
    .filter(({ value }) => value !== "none")
    .map(({ prop, value }) => `${prop}(${list.space(value)})`);
  const usual = rule.nodes.find(({ prop }) => prop === "transform");
  rule.append({
    prop: "transform",
    value: [...calls, usual?.value].filter(Boolean).join(" ") || "none",
  });
  for (const node of [...own, usual]) node?.remove();
}

/** A colour with two positions is written twice. */
function lowerGradients(value) {
  const found = innermost(value, "[a-z-]+-gradient");
  if (!found) return value;
  const [before, stops, after, name] = found;
  const single = stops.map(list.space).map(([colour, ...at]) => {
    const twice = at.length === 2 && /^(#|rgb|var|transparent|currentColor)/.test(colour);
    return twice ? at.map((each) => `${colour} ${each}`) : [colour, ...at].join(" ");
  });
  return `${lowerGradients(before)}${name}(${single.flat()})${after}`;
}

export function lowerCss(css) {
  const root = postcss.parse(css);
  const [has, maths] = [[], []];
  root.walkRules((rule) => {
    rule.selectors = rule.selectors.flatMap((selector) => lowerSelector(selector, has));
    lowerTransforms(rule);
  });
  root.walkDecls((declaration) => {
    declaration.value = lowerGradients(declaration.value).replaceAll("dvh", "vh");
    if (declaration.value === "anywhere")
      declaration.assign({ prop: "word-break", value: "break-word" });
    if (/^(align|justify)-(self|items|content)$/.test(declaration.prop)) {
      declaration.value = declaration.value.replace(/^(start|end)$/, "flex-$1");
    }
    if (declaration.prop === "backface-visibility") {
      declaration.cloneBefore({ prop: "-webkit-backface-visibility" });
    }
    if (declaration.parent.selector) lowerMaths(declaration, maths);
  });
  root.walkDecls(lowerSides);
  return { css: root.toString(), has, maths };
}
