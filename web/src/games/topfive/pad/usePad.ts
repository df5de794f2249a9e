import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../../connection/http";
import { onDevice } from "../../../connection/storage";
import type { Refusal } from "../../../generated/room";
import type { PadRound, ScoredPad, Settings } from "../generated";

const KEY = "paper";
const FORMAT = 1;

export type Lists = Pick<PadRound, "theme" | "lists">;

/** All that the pad holds. It is kept on this device at every change. */
export interface Pad {
  format: typeof FORMAT;
  names: readonly string[];
  started: boolean;
  /** Missing until the server has said what the usual ones are. */
  settings?: Settings;
  rounds: readonly PadRound[];
  /** The round on show, from 0. */
  at: number;
  /** That round's lists, while they are being typed. */
  typing: Lists | null;
}

const BLANK: Pad = { format: FORMAT, names: [], started: false, rounds: [], at: 0, typing: null };

function load(): Pad {
  try {
    const kept = JSON.parse(onDevice.get(KEY) ?? "");
    return kept.format === FORMAT ? { ...BLANK, ...kept } : BLANK;
  } catch {
    return BLANK;
  }
}

export function usePad() {
  const [pad, setPad] = useState(load);
  const [scored, setScored] = useState<ScoredPad | null>(null);
  const [trouble, setTrouble] = useState<Refusal | null>(null);

  function note(some: Partial<Pad>): void {
    setPad((before) => {
      const after = { ...before, ...some };
      onDevice.set(KEY, JSON.stringify(after));
      return after;
    });
  }

  /** Make a change that needs new sums. If the server refuses it, the pad stays as it was. */
  async function rescore(some: Partial<Pad> = {}): Promise<Refusal | null> {
    const { rounds, settings } = { ...pad, ...some };
    const reply = await requestJson<ScoredPad>("POST", "api/score", { rounds, settings });
    if (reply.refusal) return reply.refusal;
    const matched = rounds.map((each, at) => ({
      ...each,
      proposed: reply.value.rounds[at]?.proposed,
    }));
    note({ settings: reply.value.settings, ...some, rounds: matched });
    setScored(reply.value);
    return null;
  }

  const open = () => rescore().then(setTrouble);
  useEffect(() => void open(), []);

  return { pad, scored, trouble, open, note, rescore };
}

export type PadProps = Pick<ReturnType<typeof usePad>, "pad" | "note" | "rescore"> & {
  scored: ScoredPad;
};
