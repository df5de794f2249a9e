import { useEffect, useRef } from "preact/hooks";
import { Button, Field, Screen } from "../../../ui";
import { LONGEST_THEME } from "../generated";
import { ListEditor } from "../parts/ListEditor";
import { Owner } from "../parts/ScoreSheet";
import { paper } from "../text/en/pad";
import { round } from "../text/en/play";
import { NewGame, personIn } from "./parts";
import type { Lists, PadProps } from "./usePad";

export function Typing({ pad, scored, typing, note, rescore }: PadProps & { typing: Lists }) {
  const sheets = useRef<HTMLDivElement>(null);
  const { at } = pad;
  useEffect(() => scrollTo(0, 0), []);

  function score() {
    const rounds = [...pad.rounds];
    // Corrections belong to the lists as they were, so they last only if those are unchanged.
    const same = JSON.stringify(rounds[at]?.lists) === JSON.stringify(typing.lists);
    rounds[at] = same ? { ...rounds[at], ...typing } : typing;
    return rescore({ rounds, typing: null });
  }

  function moveOn(player: number): void {
    const next = sheets.current?.children[player + 1]?.querySelector("input");
    const dock = sheets.current
      ?.closest(".screen")
      ?.querySelector<HTMLElement>(".screen-dock button");
    (next ?? dock)?.focus();
  }

  return (
    <Screen
      eyebrow={round(at + 1, scored.settings.rounds)}
      headline={paper.typeLists}
      dock={<Button onClick={score}>{paper.score}</Button>}
    >
      <Field
        label={paper.theme}
        maxLength={LONGEST_THEME}
        value={typing.theme}
        onChange={(theme) => note({ typing: { ...typing, theme } })}
      />
      <div ref={sheets} class="paper-sheets">
        {typing.lists.map((rows, player) => (
          <section key={player} class="stack" aria-label={pad.names[player]}>
            <Owner person={personIn(pad, player)} />
            <ListEditor
              rows={rows}
              points={scored.settings.simple_points}
              onChange={(typed) => {
                const lists = typing.lists.map((each, i) => (i === player ? typed : each));
                note({ typing: { ...typing, lists } });
              }}
              onEnd={() => moveOn(player)}
            />
          </section>
        ))}
      </div>
      {pad.rounds.length > 0 && (
        <Button
          kind="secondary"
          icon="left"
          onClick={() => note({ at: Math.min(at, pad.rounds.length - 1), typing: null })}
        >
          {paper.back}
        </Button>
      )}
      <NewGame rescore={rescore} />
    </Screen>
  );
}
