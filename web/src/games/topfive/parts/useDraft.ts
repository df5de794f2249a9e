import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { secondsLeft } from "../../../connection/clock";
import { keep, kept } from "../../../connection/kept";
import { clock, step } from "../../../connection/view";
import type { Props } from "../view";

/** A player's list is saved about as fast as she types, since the host may call time at once. */
export const MS_BETWEEN_SAVES = { player: 100, audience: 1000, crowd: 3000 };
const LAST_SECONDS = 3;

type Rows = readonly string[];

const nearlyOut = computed(() => !!clock.value?.running && secondsLeft.value <= LAST_SECONDS);

/** The server drops the space that I have just typed, and that is no news. */
const letters = (rows: Rows) => JSON.stringify(rows).replace(/\s/g, "").normalize();

/** My list as I type it. It is saved as I go, and at every key as the sand runs out. */
export function useDraft(name: string, saved: Rows, play: Props["play"], msBetweenSaves: number) {
  const [rows, show] = useState((kept.peek()[name]?.value as Rows | undefined) ?? saved);
  const sent = useRef({ rows: saved as Rows | null, at: 0 });
  const unanswered = useRef(0);
  const urgent = nearlyOut.value;
  // Two thousand phones cannot each save every key.
  const hurried = msBetweenSaves > MS_BETWEEN_SAVES.audience ? MS_BETWEEN_SAVES.audience : 0;
  const paused = step.value?.paused;

  function setRows(typed: Rows): void {
    keep(name, typed);
    show(typed);
  }

  function forgetIfSaved(): void {
    const unsaved = kept.peek()[name]?.value as Rows | undefined;
    if (unsaved && letters(unsaved) === letters(saved)) keep(name);
  }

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
    const wait = sent.current.at + (urgent ? hurried : msBetweenSaves) - performance.now();
    const timer = setTimeout(saveChanges.current, wait);
    return () => clearTimeout(timer);
  }, [rows, urgent, paused]);
  // Someone who scans the code twice has two tabs, and the idle one must not undo the other's list.
  useLayoutEffect(() => {
    const idle = !unanswered.current && sent.current.rows === rows;
    if (!idle || letters(saved) === letters(rows)) return;
    sent.current.rows = saved;
    show(saved);
  }, [saved]);
  useLayoutEffect(forgetIfSaved, [saved, rows]);
  // A shared device's curtain can fall between two saves.
  useEffect(() => () => saveChanges.current(), []);

  return { rows, setRows, save };
}
