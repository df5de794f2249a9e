import { onDevice } from "../../../connection/storage";
import type { PadRound, ScoredPad, Settings } from "../generated";

const KEY = "paper";
const FORMAT = 2;

export type Lists = Pick<PadRound, "theme" | "lists">;

/** All that the pad holds. It is kept on this device at every change. */
export interface Pad {
  format: typeof FORMAT;
  names: readonly string[];
  started: boolean;
  /** The table has stopped before the last round. */
  finished: boolean;
  /** Missing until the server has said what the usual ones are. */
  settings?: Settings;
  rounds: readonly PadRound[];
  /** By round: lists that are typed and not yet scored. */
  drafts: readonly (Lists | null)[];
  /** The round on show, from 0, and whether it is being typed. */
  at: number;
  typing: boolean;
  /** The last sums, to show while the server is away. */
  scored?: ScoredPad;
}

export const NO_GAME = {
  started: false,
  finished: false,
  rounds: [],
  drafts: [],
  at: 0,
  typing: false,
};
const BLANK: Pad = { format: FORMAT, names: [], ...NO_GAME };

/** Format 1 held one round's unscored lists, in `typing`. */
function fromFormat1({ typing, ...old }: { typing?: Lists | null; at?: number }) {
  const drafts = [...Array(old.at ?? 0).fill(null), typing ?? null];
  return { ...old, format: FORMAT, drafts, typing: !!typing };
}

export function load(): Pad {
  try {
    const stored = JSON.parse(onDevice.get(KEY) ?? "");
    const kept = stored.format === 1 ? fromFormat1(stored) : stored;
    return kept.format === FORMAT ? { ...BLANK, ...kept } : BLANK;
  } catch {
    return BLANK;
  }
}

export function save(pad: Pad): Pad {
  onDevice.set(KEY, JSON.stringify(pad));
  return pad;
}
