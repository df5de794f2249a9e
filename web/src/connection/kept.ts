// What has been typed stays on this device from the keystroke until the server has it.
import { signal } from "@preact/signals";
import { onDevice } from "./storage";

const KEY = "kept";
const FORMAT = 1;
/** As long as an idle room lasts. */
const KEPT_MS = 7 * 24 * 3600 * 1000;

type Kept = Record<string, { value: unknown; at: number }>;

function load(): Kept {
  try {
    const { format, kept } = JSON.parse(onDevice.get(KEY) ?? "");
    const fresh = Object.entries(kept as Kept).filter(([, { at }]) => Date.now() - at < KEPT_MS);
    return format === FORMAT ? Object.fromEntries(fresh) : {};
  } catch {
    return {};
  }
}

/** By the name of its field. */
export const kept = signal(load());

/** With no value, it is forgotten. Storage is read again, as another tab may have written. */
export function keep(name: string, value?: unknown): void {
  const { [name]: _, ...others } = load();
  kept.value = value === undefined ? others : { ...others, [name]: { value, at: Date.now() } };
  onDevice.set(KEY, JSON.stringify({ format: FORMAT, kept: kept.value }));
}

addEventListener("storage", () => (kept.value = load()));
