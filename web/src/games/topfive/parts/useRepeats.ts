import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../../connection/http";

const MS_BEFORE_CHECKING = 500;

/** For each row that repeats one above it, that row's text. The server's matcher decides. */
export function useRepeats(theme: string, rows: readonly string[]): (string | undefined)[] {
  const [groups, setGroups] = useState<string[][]>([]);
  useEffect(() => {
    if (rows.filter((text) => text.trim()).length < 2) return;
    let current = true;
    const timer = setTimeout(async () => {
      const reply = await requestJson<number[][]>("POST", "api/repeats", { theme, rows });
      if (current && reply.value) {
        setGroups(reply.value.map((group) => group.map((row) => rows[row] ?? "")));
      }
    }, MS_BEFORE_CHECKING);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [theme, rows]);
  // Kept by text, so that a warning follows its row when that moves, and goes when it changes.
  return rows.map((text, row) => {
    const group = groups.find((texts) => texts.includes(text));
    return rows.slice(0, row).find((above) => group?.includes(above));
  });
}
