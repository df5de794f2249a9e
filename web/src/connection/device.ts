import { inTab, onDevice } from "./storage";

/** 128 random bits as hex. `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function storedToken(): string {
  const stored = onDevice.get("token");
  if (stored && /^[0-9a-f]{32}$/.test(stored)) return stored;
  const fresh = randomKey();
  onDevice.set("token", fresh);
  return fresh;
}

/** One that was handed across from the server's other address is kept to this tab. */
export const isHandedOver = !!inTab.get("token");

/** What this browser's seats belong to. */
export const token = inTab.get("token") ?? storedToken();
