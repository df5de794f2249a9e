// A TV's remote has four arrows and OK. On the screens that set a TV up, the arrows move the focus.
// Whoever has steered there has no other way, so from then on they do on every screen.
import { inTab } from "../connection/storage";

const WAYS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEERED = ".tv, .home, .porch";
const CONTROLS = "button:enabled, a[href], input:enabled, summary";
/** How much further a control counts for being off to one side. */
const ASIDE = 4;

function nearest(from: Element, controls: HTMLElement[], [x, y]: readonly [number, number]) {
  const here = from.getBoundingClientRect();
  const distances = controls.map((control) => {
    const there = control.getBoundingClientRect();
    const [right, left] = [there.left - here.right, here.left - there.right];
    const [below, above] = [there.top - here.bottom, here.top - there.bottom];
    const ahead = x ? (x > 0 ? right : left) : y > 0 ? below : above;
    const aside = Math.max(0, ...(x ? [below, above] : [right, left]));
    return ahead > -2 ? ahead + ASIDE * aside : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...distances);
  return Number.isFinite(least) ? controls[distances.indexOf(least)] : undefined;
}

addEventListener("keydown", (event) => {
  const [way, from] = [WAYS[event.key], document.activeElement];
  if (!from || !(inTab.get("remote") || document.querySelector(STEERED))) return;
  if (event.key === "Enter" && from.matches("[type=checkbox], [type=radio]")) {
    event.preventDefault();
    return (from as HTMLElement).click();
  }
  const movesTheCaret = way?.[0] && from.matches("input.input");
  if (!way || movesTheCaret || from.matches("select, textarea") || event.altKey || event.metaKey)
    return;
  const layer = Array.from(document.querySelectorAll("dialog[open]")).pop() ?? document.body;
  const controls = Array.from(layer.querySelectorAll<HTMLElement>(CONTROLS)).filter(
    (control) => control !== from && control.offsetWidth > 0,
  );
  const next = from.matches(CONTROLS) ? nearest(from, controls, way) : controls[0];
  if (!next) return;
  event.preventDefault();
  inTab.set("remote", "yes");
  next.focus();
});
