import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { secondsLeft } from "../../../connection/clock";
import { clock, step } from "../../../connection/view";
import type { Props } from "../view";

const MS_BETWEEN_SAVES = 400;
const LAST_SECONDS = 3;

const nearlyOut = computed(() => !!clock.value?.running && secondsLeft.value <= LAST_SECONDS);

/** The server drops the space that I have just typed, and that is no news. */
const letters = (rows: readonly string[]) => JSON.stringify(rows).replace(/\s/g, "").normalize();

/** My list as I type it. It is saved as I go, and at every key as the sand runs out. */
export function useDraft(saved: readonly string[], play: Props["play"]) {
  const [rows, setRows] = useState(saved);
  const sent = useRef({ rows: saved as readonly string[] | null, at: 0 });
  const unanswered = useRef(0);
  const urgent = nearlyOut.value;
  const paused = step.value?.paused;

  async function save(done: boolean) {
    sent.current = { rows, at: performance.now() };
    unanswered.current++;
    const refusal = await play({ type: "write", rows, done }, { replaces: "draft" });
    unanswered.current--;
    if (refusal) sent.current.rows = null;
    return refusal;
  }

  const saveChanges = useRef(() => {});
  saveChanges.current = () => sent.current.rows !== rows && save(false);

  useLayoutEffect(() => {
    if (paused) return;
    const wait = urgent ? 0 : sent.current.at + MS_BETWEEN_SAVES - performance.now();
    const timer = setTimeout(saveChanges.current, wait);
    return () => clearTimeout(timer);
  }, [rows, urgent, paused]);
  // Someone who scans the code twice has two tabs, and the idle one must not undo the other's list.
  useLayoutEffect(() => {
    const idle = !unanswered.current && sent.current.rows === rows;
    if (!idle || letters(saved) === letters(rows)) return;
    sent.current.rows = saved;
    setRows(saved);
  }, [saved]);
  // A shared device's curtain can fall between two saves.
  useEffect(() => () => saveChanges.current(), []);

  return { rows, setRows, save };
}
