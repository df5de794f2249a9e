import { ask } from "../../connection";
import { onDevice } from "../../connection/storage";
import { andThen } from "../../ui";

/** The name that this device's owner went by last time. */
export const usualName = () => onDevice.get("name") ?? "";

export function joinAsOwner(name: string, audience = false) {
  return andThen(ask({ type: "join", name, audience }), () => onDevice.set("name", name.trim()));
}
