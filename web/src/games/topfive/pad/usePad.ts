import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../../connection/http";
import type { Refusal } from "../../../generated/room";
import type { ScoredPad } from "../generated";
import { load, type Pad, save } from "./storedPad";

/** It is worked out from the pad as it is stored just then, which another tab may have changed. */
export type Change = (pad: Pad) => Partial<Pad>;

const toScore = ({ rounds, settings, finished }: Pad) => ({ rounds, settings, finished });

export function usePad() {
  const [pad, setPad] = useState(load);
  const [trouble, setTrouble] = useState<Refusal | null>(null);

  function note(change: Change): void {
    const before = load();
    setPad(save({ ...before, ...change(before) }));
  }

  /** Make a change that needs new sums. If the server refuses it, the pad stays as it was. */
  async function rescore(change: Change = () => ({})): Promise<Refusal | null> {
    const changed = (before = load()) => ({ ...before, ...change(before) });
    const sent = toScore(changed());
    const { value: scored, refusal } = await requestJson<ScoredPad>("POST", "api/score", sent);
    if (refusal) return refusal;
    const now = changed();
    // More was typed while the sums were on their way.
    if (JSON.stringify(toScore(now)) !== JSON.stringify(sent)) return rescore(change);
    const rounds = now.rounds.map((each, at) => ({
      ...each,
      proposed: scored.rounds[at]?.proposed,
    }));
    setPad(save({ ...now, settings: scored.settings, rounds, scored }));
    setTrouble(null);
    return null;
  }

  const open = () => rescore().then(setTrouble);
  useEffect(() => {
    const follow = () => setPad(load());
    addEventListener("storage", follow);
    open();
    return () => removeEventListener("storage", follow);
  }, []);

  return { pad, trouble, open, note, rescore };
}

export type PadProps = Pick<ReturnType<typeof usePad>, "pad" | "note" | "rescore"> & {
  scored: ScoredPad;
};
