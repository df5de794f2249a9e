const look = (text: string) =>
  text
    .toLowerCase()
    .replace(/^\s*(a|an|the)\s+/, "")
    .replace(/[\s.,!?'’-]/g, "")
    .replace(/(\w{3})s$/, "$1");

/** For each row that looks like one above it, that row's text. It is a hint: the reveal decides. */
export function repeatsIn(rows: readonly string[]): (string | undefined)[] {
  return rows.map((text, row) =>
    rows.slice(0, row).find((above) => look(text) && look(above) === look(text)),
  );
}
