import { Confirm } from "../../../ui";
import { playerColours } from "../../../ui/drawings/portraits";
import { ROWS } from "../generated";
import { paper } from "../text/en/pad";
import type { Person } from "../view";
import type { Lists, Pad, PadProps } from "./usePad";

export const personIn = ({ names }: Pad, player: number): Person => ({
  name: names[player] ?? "",
  avatar: player,
  colour: player % playerColours.length,
});

export const blankLists = (names: readonly string[]): Lists => ({
  theme: "",
  lists: names.map(() => ROWS.map(() => "")),
});

export function NewGame({ rescore }: Pick<PadProps, "rescore">) {
  return (
    <Confirm
      icon="bin"
      action={paper.newGame}
      question={paper.newGameQuestion}
      consequence={paper.newGameConsequence}
      onConfirm={() => rescore({ started: false, rounds: [], at: 0, typing: null })}
    />
  );
}
