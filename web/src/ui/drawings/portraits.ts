/** A filled path on a 64-unit square, with an ink outline of this width. */
export interface Shape {
  path: string;
  fill: string;
  outline?: number;
}

export const INK = "#2b1630";
const CREAM = "#fff6e5";
const ROSE = "#f7a1b5";
const RED = "#e0483e";
const GOLD = "#ffd25e";
const BROWN = "#a9703f";
const TAN = "#f3d3a0";
const PLUM = "#5b3566";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const pair = (apart: number, y: number, r: number) =>
  disc(32 - apart, y, r) + disc(32 + apart, y, r);
const smile = (y: number) => `M28 ${y}q4 4.5 8 0`;
const muzzle = (y: number) => `M27 ${y + 2}q3 3 5-2q2 5 5 2M31 ${y - 1}h2`;

const part = (fill: string, path: string): Shape => ({ path, fill, outline: 2 });
const patch = (fill: string, path: string): Shape => ({ path, fill });
const lines = (path: string) => part("none", path);
const eyes = (y: number, apart = 7) => [
  patch(INK, pair(apart, y, 2.7)),
  patch("#fff", disc(32.9 - apart, y - 0.9, 0.9) + disc(32.9 + apart, y - 0.9, 0.9)),
];
const face = (y: number) => [patch("#f2688f66", pair(11, y + 5, 3)), ...eyes(y)];

/** In the order of the room's avatar numbers. Their names are in the catalogue. */
export const portraits: Shape[][] = [
  [
    part("#b9b4c9", "M13 35l2-22 12 8h10l12-8 2 22c1 25-39 25-38 0z"),
    patch(ROSE, "M18 19l6 4-6 4zM46 19l-6 4 6 4z"),
    patch(CREAM, pair(4, 44, 6)),
    lines(`${muzzle(41)}M8 39l10 1M10 47l8-3M56 39l-10 1M54 47l-8-3M32 22v5`),
    ...eyes(34),
  ],
  [
    part(BROWN, pair(14, 19, 7)),
    patch(TAN, pair(14, 19, 3.5)),
    part(BROWN, disc(32, 35, 19)),
    patch(TAN, disc(32, 42.5, 8.5)),
    part(INK, "M30 39h4l-2 2z"),
    lines("M32 41v3M28.5 45q3.5 2.5 7 0"),
    ...eyes(31, 8),
  ],
  [
    part(CREAM, "M22 28C10 0 33-1 30 28zM34 28C31-1 54 0 42 28z"),
    patch(ROSE, "M25 24c-6-15 3-16 2 0zM39 24c6-15-3-16-2 0z"),
    part(CREAM, disc(32, 40, 17)),
    lines(`${muzzle(44)}M30 48v3h4v-3`),
    ...face(38),
  ],
  [
    part("#ef7d2e", "M32 55L7 37l8-8 1-19 11 11h10l11-11 1 19 8 8z"),
    patch(CREAM, "M32 53.7L9.5 37.5Q26 36 32 51q6-15 22.5-13.5zM19 17l5 5-5 4zM45 17l-5 5 5 4z"),
    part(INK, disc(32, 52, 2)),
    ...eyes(35, 8),
  ],
  [
    part(BROWN, "M14 12l10 5h16l10-5v26c0 23-36 23-36 0z"),
    patch(TAN, "M21 50q11-17 22 0-11 8-22 0z"),
    part(CREAM, pair(8, 30, 8)),
    part(GOLD, "M29 37h6l-3 6z"),
    ...eyes(30),
  ],
  [
    part("#62b847", "M15 30c-3-18 17-18 16-5h2c-1-13 19-13 16 5 17 30-51 30-34 0z"),
    patch(CREAM, pair(9, 24, 5)),
    patch("#f2688f99", pair(15, 37, 3)),
    part(RED, "M22 38h20c-2 11-18 11-20 0z"),
    ...eyes(24, 9),
  ],
  [
    part("#d5cfdd", pair(15, 22, 11)),
    patch(ROSE, pair(15, 22, 7)),
    part("#d5cfdd", "M32 55C4 39 18 22 32 22s28 17 0 33z"),
    lines("M13 48l10-2M51 48l-10-2"),
    part(ROSE, disc(32, 51, 2.8)),
    ...eyes(38),
  ],
  [
    part("#f58ba5", "M15 29l-3-16 16 5zM49 29l3-16-16 5z"),
    part("#ffc4cf", disc(32, 35, 19)),
    part("#f58ba5", "M28 36h8a5.5 5.5 0 0 1 0 11h-8a5.5 5.5 0 0 1 0-11z"),
    lines("M29 40.5v2M35 40.5v2"),
    ...eyes(30, 8),
  ],
  [
    part(CREAM, "M18 45L5 26h7l8 8zM45 28c18-4 16 19 0 18v-4c10 0 11-12 1-9z"),
    part(CREAM, "M22 52c-13-10-7-28 10-28s23 18 10 28z"),
    part(GOLD, disc(32, 14, 3)),
    part("#3577c2", "M21 27c2-13 20-13 22 0zM21 51h22v3H21z"),
    lines(smile(42)),
    ...face(37),
  ],
  [
    part(TAN, "M16 34h32l-4 21H20z"),
    part(CREAM, "M16 35c-8-6 0-12 5-12 1-10 21-10 22 0 5 0 13 6 5 12z"),
    part(RED, disc(32, 12, 4.5)),
    patch(RED, disc(22, 29, 1.3) + disc(36, 23, 1.3)),
    patch("#3577c2", disc(28, 24, 1.3) + disc(42, 30, 1.3) + disc(32, 30, 1.3)),
    lines(smile(47)),
    ...eyes(42),
  ],
  [
    part("#fff", "M15 53V29c0-24 34-24 34 0v24l-6-5-5 6-6-6-6 6-5-6z"),
    part(PLUM, disc(32, 38, 3)),
    ...face(29),
  ],
  [
    part(CREAM, "M19 32h26c6 31-32 31-26 0z"),
    part(RED, "M8 33c2-33 46-33 48 0z"),
    patch(CREAM, disc(20, 25, 3.5) + disc(32, 17, 4) + disc(44, 25, 3.5) + disc(33, 28, 2)),
    lines(smile(46)),
    ...eyes(41, 6),
  ],
  [
    part(TAN, disc(32, 40, 16)),
    part(PLUM, "M21 25L19 9h26l-2 16h8v4H13v-4z"),
    part(RED, "M20.5 20h23l-.5 5H21z"),
    part("#fff", disc(39, 37, 5)),
    part(PLUM, "M21 44q6 8 11 1 5 7 11-1-5 1-8-1l-3 1-3-1q-3 2-8 1z"),
    ...eyes(37),
  ],
  [
    part(PLUM, pair(14, 35, 7) + pair(13, 46, 6)),
    part("#c68a5b", disc(32, 40, 15)),
    part(GOLD, "M20 29l-4-16 9 6 7-11 7 11 9-6-4 16z"),
    patch(RED, `${disc(32, 23, 2.5)}M27 46h10q-5 8-10 0z`),
    lines("M23 37l-2-2M41 37l2-2"),
    ...eyes(39, 6),
  ],
  [
    part(
      "#9a6be0",
      "M18 37C6 3 58 3 46 37c3 5 8 1 9 4s-7 8-13 3c5 11-6 14-10 2-4 12-15 9-10-2-6 5-14 0-13-3s6 1 9-4z",
    ),
    patch(CREAM, pair(7, 28, 4.8) + disc(27, 17, 1.5) + disc(33, 16, 1)),
    lines(smile(36)),
    ...eyes(28),
  ],
  [
    part(GOLD, "M32 7l8.5 14L57 25 46 38l1.5 16L32 48l-15.5 6L18 38 7 25l16.5-4z"),
    lines(smile(38)),
    ...face(31),
  ],
];

/** In the order of the room's colour numbers. Ink is readable on each. */
export const playerColours = [
  "#f2688f",
  "#4aa3e0",
  "#f4b942",
  "#3cbfa6",
  "#b48cf2",
  "#ff8a50",
  "#9fd356",
  "#f7a8d8",
  "#7fdbf0",
  "#f0625a",
  "#c99a6b",
  "#8f9cf7",
];

export function faceShapes(avatar: number, colour: number): Shape[] {
  return [patch(playerColours[colour] ?? CREAM, disc(32, 32, 32)), ...(portraits[avatar] ?? [])];
}
