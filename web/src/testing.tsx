// What the unit tests share. The page never imports this.
import { render } from "preact";
import { act } from "preact/test-utils";
import { vi } from "vitest";
import { view } from "./connection/view";
import type { ClockView, StepView, View } from "./generated/room";

/** Runs a hook in a component of its own. `now` is what it last returned. */
export function mounted<Args extends unknown[], Result>(
  hook: (...args: Args) => Result,
  ...first: Args
) {
  const root = document.createElement("div");
  const result = {
    now: undefined as Result,
    update: (...args: Args) => act(() => render(<Probe args={args} />, root)),
    unmount: () => act(() => render(null, root)),
  };
  function Probe({ args }: { args: Args }) {
    result.now = hook(...args);
    return null;
  }
  result.update(...first);
  return result;
}

/** Let fake time pass, with all the promises and renders that follow from it. */
export const pass = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

/** A view that holds only a clock and a step. */
export function show(clock: Partial<ClockView> | null, step: Partial<StepView> = {}): void {
  view.value = { clock, common: { step } } as View;
}
