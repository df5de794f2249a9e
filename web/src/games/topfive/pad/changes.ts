// What can be done to a pad. The server does the sums.
import type { PadRound } from "../generated";
import { ROWS } from "../generated";
import { entryAt, playerOf, rowOf } from "../view";
import type { Lists, Pad } from "./storedPad";

const blankList = () => ROWS.map(() => "");

function withItem<Item>(items: readonly Item[], at: number, item: Item): Item[] {
  return Object.assign([...items], { [at]: item });
}

export function listsOf({ drafts, rounds, names }: Pad, at: number): Lists {
  const { theme, lists } = drafts[at] ?? rounds[at] ?? { theme: "", lists: names.map(blankList) };
  return { theme, lists };
}

export const typed = (pad: Pad, at: number, some: Partial<Lists>) => ({
  drafts: withItem(pad.drafts, at, { ...listsOf(pad, at), ...some }),
});

export const typedList = (pad: Pad, at: number, player: number, rows: readonly string[]) =>
  typed(pad, at, { lists: withItem(listsOf(pad, at).lists, player, rows) });

export function scoredRound(pad: Pad, at: number): Partial<Pad> {
  const [old, lists] = [pad.rounds[at], listsOf(pad, at)];
  const rounds = withItem(pad.rounds, at, old ? retyped(old, lists) : lists);
  return { rounds, drafts: withItem(pad.drafts, at, null), at, typing: false };
}

/** The table's corrections follow their entries. Only those about a rubbed-out row go. */
function retyped(old: PadRound, { theme, lists }: Lists): PadRound {
  if (JSON.stringify(old.lists) === JSON.stringify(lists)) return { ...old, theme };
  function follow(entry: number): number {
    const [player, row] = [playerOf(entry), rowOf(entry)];
    const [text = "", rows = []] = [old.lists[player]?.[row], lists[player]];
    const now = rows[row] !== text && text && rows.includes(text) ? rows.indexOf(text) : row;
    return rows[now]?.trim() || !text ? entryAt(player, now) : -1;
  }
  const moves = (old.moves ?? [])
    .map((move) => ({
      ...move,
      entry: follow(move.entry),
      ...("other" in move && { other: follow(move.other) }),
    }))
    .filter((move) => move.entry >= 0 && !(move.type === "match" && move.other < 0));
  const crossed = old.crossed?.map(follow).filter((entry) => entry >= 0);
  const absent = old.absent?.filter((player) => !lists[player]?.some(Boolean));
  return { theme, lists, moves, crossed, absent };
}

export function amended(pad: Pad, at: number, amend: (round: PadRound) => Partial<PadRound>) {
  return { rounds: pad.rounds.map((each, i) => (i === at ? { ...each, ...amend(each) } : each)) };
}

export function withoutRound(pad: Pad, at: number): Partial<Pad> {
  const rounds = pad.rounds.filter((_, each) => each !== at);
  const drafts = Array.from(pad.drafts).filter((_, each) => each !== at);
  const typing = rounds.length === 0;
  return {
    rounds,
    drafts,
    typing,
    at: Math.max(0, rounds.length - 1),
    finished: pad.finished && !typing,
  };
}

export function withPlayer({ names, rounds, drafts }: Pad, name: string): Partial<Pad> {
  return {
    names: [...names, name],
    rounds: rounds.map((each) => ({
      ...each,
      lists: [...each.lists, blankList()],
      absent: [...(each.absent ?? []), names.length],
    })),
    drafts: drafts.map((each) => each && { ...each, lists: [...each.lists, blankList()] }),
  };
}

export const renamed = (pad: Pad, player: number, name: string) => ({
  names: withItem(pad.names, player, name),
});
