import { computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { play } from "../../connection";
import { common, hosting, isHost, own, step, tv } from "../../connection/view";
import type { TableProps } from "../../games/manifest";

/** The seats whose hands this device has been sent. */
export const inHand = computed(() =>
  (own.value?.seats ?? []).filter((seat) => seat in (own.value?.hands ?? {})),
);

const turn = computed(() => `${step.value?.number} ${step.value?.waiting_on}`);
const switched = signal<{ seat: string; turn: string } | null>(null);

/** On a shared device, act for this seat until it is someone else's move. */
export function switchTo(seat: string): void {
  switched.value = { seat, turn: turn.value };
}

export const actingSeat = computed(() => {
  const chosen = switched.value?.turn === turn.value ? switched.value.seat : undefined;
  const inOrder = [chosen, ...(step.value?.waiting_on ?? []), ...inHand.value];
  return inOrder.find((seat) => seat !== undefined && inHand.value.includes(seat)) ?? null;
});

export function useTable(): TableProps<unknown, unknown, unknown> {
  const seat = actingSeat.value;
  const number = step.value?.number ?? 0;
  const moves = useMemo(
    () => ({
      play: (move: unknown, options?: { replaces?: string }) =>
        play(seat, number, move, options?.replaces),
      playAsHost: (move: unknown) => play(null, number, move),
    }),
    [seat, number],
  );
  return {
    game: common.value?.game,
    seat,
    hand: seat === null ? null : own.value?.hands[seat],
    tv: tv.value,
    host: isHost.value,
    movesOn: hosting.value !== null,
    ...moves,
  };
}
