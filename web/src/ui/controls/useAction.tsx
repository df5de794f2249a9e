import { useState } from "preact/hooks";
import type { Obstacle } from "../../generated/room";
import { explain } from "../../text";

/** What a tap does. If it gives a promise, the promise may give a refusal. */
export type Act = () => unknown;

function isRefusal(outcome: unknown): outcome is Obstacle {
  return typeof outcome === "object" && outcome !== null && "code" in outcome;
}

/** Runs a tap's action, and tracks whether it is on its way or was refused. */
export function useAction() {
  const [waiting, setWaiting] = useState(0);
  const [refusal, setRefusal] = useState<Obstacle | null>(null);
  async function run(act: Act): Promise<void> {
    setRefusal(null);
    const outcome = act();
    if (!(outcome instanceof Promise)) return;
    setWaiting((count) => count + 1);
    const settled = await outcome.finally(() => setWaiting((count) => count - 1));
    if (isRefusal(settled)) setRefusal(settled);
  }
  return { run, pending: waiting > 0, refusal };
}

export function RefusalNote({ refusal }: { refusal: Obstacle | null }) {
  return (
    refusal && (
      <span class="refusal" role="alert">
        {explain(refusal)}
      </span>
    )
  );
}
