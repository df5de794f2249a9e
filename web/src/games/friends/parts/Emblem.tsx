import type { Category } from "../view";

/** A filled shape, a gilded detail, and the lines drawn over both. */
const emblems = {
  fear: {
    shape: "M10 42V21a14 15 0 0 1 28 0v21l-5-4-4.5 4-4.5-4-4.5 4-4.5-4z",
    gilt: "M24 26a3 4 0 1 0 0 8 3 4 0 0 0 0-8",
    lines: "M19 18v3M29 18v3M5 20l-2 3 2 3-2 3M43 20l2 3-2 3 2 3",
  },
  ancient: {
    shape: "M16 5h16l-3 4v4c12 6 9 18-1 25l3 5H17l3-5C10 31 7 19 19 13V9z",
    gilt: "M12.5 21h23l-1 7h-21z",
    lines: "M18 11C5 6 4 19 12 21M30 11c13-5 14 8 6 10M19 21v7M24 21v7M29 21v7",
  },
  literature: {
    shape: "M24 13C18 8 10 8 4 10v28c6-2 14-2 20 3 6-5 14-5 20-3V10c-6-2-14-2-20 3z",
    gilt: "M31 9.8V26l3.5-3 3.5 3V9z",
    lines: "M24 13v28M9 17q5-1 10 1.5M9 23q5-1 10 1.5M9 29q5-1 10 1.5",
  },
  relative: {
    shape: "M24 41C2 27 7 9 17 9q5 0 7 5 2-5 7-5c10 0 15 18-7 32z",
    gilt: "M41 13a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
    lines: "M9 24C-2 33 6 36 26 28c9-3.5 14-6.5 15.5-8",
  },
} satisfies Record<Category, object>;

export function Emblem({ category }: { category: Category }) {
  const { shape, gilt, lines } = emblems[category];
  return (
    <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
      <path d={shape} fill="var(--cream)" />
      <path d={gilt} fill="var(--gold)" />
      <path d={lines} fill="none" />
    </svg>
  );
}
