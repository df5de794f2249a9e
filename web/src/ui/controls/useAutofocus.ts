import { useEffect, useRef } from "preact/hooks";

/** A ref for the one field that a screen exists for. It takes the focus when it appears. */
export function useAutofocus() {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return input;
}
