import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { keep, kept } from "../../connection/kept";

/**
 * A field's value, which outlasts a reload. Every field holds its text here.
 * `send` does something with it, and forgets it unless that is refused or more has been typed.
 */
export function useKept<Value>(name: string, initial: Value) {
  const stored = useMemo(
    () => computed(() => kept.value[name]?.value as Value | undefined),
    [name],
  );
  const value = stored.value ?? initial;
  const set = (next: Value) => keep(name, next === initial ? undefined : next);
  async function send(act: (value: Value) => unknown) {
    const refusal = await act(value);
    if (!refusal && JSON.stringify(stored.peek()) === JSON.stringify(value)) keep(name);
    return refusal;
  }
  return { value, set, send };
}
