import { text } from "../../text";
import { FaceShapes } from "../../ui/drawings/players";
import type { Finisher } from "./finishedGame";
import { plot } from "./plot";

const WIDTH = 280;
const HEIGHT = 120;
const FACE = 20;

/** Scores over time. A face ends each line, so that colour is not all that tells them apart. */
export function Chart({ all }: { all: readonly Finisher[] }) {
  const { most, level, lines, markers } = plot(all, WIDTH, HEIGHT, FACE + 2);
  const spoken = all.map(({ name, progress }) => text.recap.chartLine(name, progress));
  return (
    <figure class="chart panel">
      <figcaption class="eyebrow">{text.recap.chart}</figcaption>
      <svg
        viewBox={`-26 -14 ${WIDTH + 62} ${HEIGHT + 26}`}
        role="img"
        aria-label={spoken.join(" ")}
      >
        {[...new Set([0, Math.round(most / 2), most])].map((total) => (
          <g key={total} transform={`translate(0 ${level(total)})`}>
            <path class="chart-rule" d={`M0 0H${WIDTH}`} />
            <text x="-6" y="4">
              {total}
            </text>
          </g>
        ))}
        {lines.map(({ finisher, path }) => (
          <path
            key={finisher.name}
            class="chart-line"
            d={path}
            stroke={finisher.colour}
            pathLength={1}
          />
        ))}
        {markers.map(({ face, x, y, tether, colour }) => (
          <g key={face.id}>
            <path d={tether} stroke={colour} />
            <circle cx={x} cy={y} r={FACE / 2 + 1.5} fill={colour} />
            <g transform={`translate(${x} ${y}) scale(${FACE / 64}) translate(-32 -32)`}>
              <FaceShapes avatar={face.avatar} colour={face.colour} />
            </g>
          </g>
        ))}
      </svg>
    </figure>
  );
}
