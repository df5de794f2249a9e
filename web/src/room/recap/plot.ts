import type { Finisher } from "./finishedGame";

/** Running totals as paths in a box, and to their right the faces of as many leaders as fit. */
export function plot(all: readonly Finisher[], width: number, height: number, faceSize: number) {
  const most = Math.max(1, ...all.flatMap(({ progress }) => progress));
  const turns = Math.max(1, ...all.map(({ progress }) => progress.length));
  const level = (total: number) => (1 - total / most) * height;
  const last = ({ progress }: Finisher) => progress[progress.length - 1] ?? 0;

  const lines = all.map((finisher) => {
    const points = [0, ...finisher.progress].map(
      (total, turn) => `${(turn / turns) * width} ${level(total)}`,
    );
    return { finisher, path: `M${points.join("L")}` };
  });

  const leaders = [...all].sort((a, b) => last(b) - last(a)).slice(0, height / faceSize + 1);
  let above = -faceSize;
  const markers = leaders.flatMap((finisher, index) => {
    const end = level(last(finisher));
    // Each face is pushed clear of the one above, and leaves room for those below.
    const lowest = height - (leaders.length - 1 - index) * faceSize;
    above = Math.min(lowest, Math.max(end, above + faceSize));
    const [face] = finisher.faces;
    const x = width + faceSize;
    const tether = `M${width} ${end}L${x} ${above}`;
    return face ? [{ face, x, y: above, tether, colour: finisher.colour }] : [];
  });

  // The winners are drawn last, on top.
  return { most, level, lines: lines.reverse(), markers };
}
