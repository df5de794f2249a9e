// What a link can bring in its fragment, which no server or log ever sees.
import { requestJson } from "./http";
import { inTab } from "./storage";

/** The same room at the server's `.local` name, with a one-time ticket for this device's token. */
export async function goByName(name: string, code: string) {
  const { value, refusal } = await requestJson<{ ticket: string }>("POST", "api/tickets");
  if (value) location.assign(`${name}${code}${location.hash || "#"}&ticket=${value.ticket}`);
  return refusal;
}

/** Takes each out of the address. If the page must load again, this never settles. */
export async function unpackLink(): Promise<void> {
  const flags = new URLSearchParams(location.hash.slice(1));
  const [ticket, password] = [flags.get("ticket"), flags.get("password")];
  if (!ticket && !password) return;
  history.replaceState(
    null,
    "",
    location.href.replace(/[#&](ticket|password)=[^&]*/g, "").replace(/#$/, ""),
  );
  if (password) inTab.set("password", password);
  if (!ticket) return;
  const { value } = await requestJson<{ token: string }>("POST", "api/tickets/spend", { ticket });
  if (!value) return;
  inTab.set("token", value.token);
  location.reload();
  await new Promise(() => {});
}
