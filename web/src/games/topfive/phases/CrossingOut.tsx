import { useEffect } from "preact/hooks";
import { Button, cue, Fold, Hint, Screen, WaitingFor } from "../../../ui";
import type { Sheet } from "../generated";
import { Corrections, NearMiss, TableResponses } from "../parts/corrections";
import { Groups } from "../parts/Groups";
import { Admission } from "../parts/lateRows";
import { Owner, ScoreSheet, Tie } from "../parts/ScoreSheet";
import { Standings } from "../parts/Standings";
import { ThemeBanner } from "../parts/ThemeBanner";
import { WallOfSheets } from "../parts/WallOfSheets";
import { matches, scoring } from "../text/en/play";
import {
  addressed,
  awaited,
  deviceIsShared,
  type PhaseProps,
  personAt,
  roundOf,
  textsOf,
  themeOf,
} from "../view";
import { BotsStumped } from "./Writing";

type ScoringProps = PhaseProps<"scoring">;

const MS_BEFORE_THE_PEN = 1400;

export function Scoring(props: ScoringProps) {
  const { game, phase, seat, hand, tv, movesOn, playAsHost } = props;
  const { board } = phase;
  const player = hand?.player ?? null;
  const sheet = player === null ? hand?.unofficial?.sheet : phase.sheets[player];
  const theme = <ThemeBanner theme={themeOf(board.topic)} />;
  useEffect(() => {
    const timer = setTimeout(() => cue("strike"), MS_BEFORE_THE_PEN);
    return () => clearTimeout(timer);
  }, []);

  function verdict({ score }: Sheet): string {
    if (awaited(seat)) return scoring.tie;
    return (player === null ? scoring.unofficially : scoring.scored)(score);
  }

  const onward = game.round < game.rounds ? scoring.nextRound : scoring.finish;
  return (
    <Screen
      class="five-scoring"
      eyebrow={phase.reopened ? `${roundOf(game)} · ${scoring.reopened}` : roundOf(game)}
      headline={sheet ? addressed(seat, verdict(sheet)) : scoring.penOut}
      aside={tv && theme}
      dock={
        <>
          {tv && <Corrections {...props} board={board} most={1} />}
          {!awaited(seat) && !(movesOn && !game.players.some(awaited)) && <WaitingFor />}
          {sheet && awaited(seat) && <MyTie {...props} sheet={sheet} />}
          {movesOn && !awaited(seat) && (
            <Button onClick={() => playAsHost({ type: "confirm" })}>
              {phase.reopened ? scoring.backToGame : onward}
            </Button>
          )}
        </>
      }
    >
      {phase.late
        .filter(({ admitted }) => !tv || admitted === null)
        .map((late) => (
          <Admission key={late.seat} {...props} late={late} />
        ))}
      {tv ? (
        <WallOfSheets {...props} />
      ) : (
        <>
          {theme}
          {sheet && <MySheet {...props} sheet={sheet} />}
          <Corrections {...props} board={board} most={board.corrections.length} />
          <Standings totals={phase.totals} personAt={personAt} />
          <BotsStumped topic={board.topic} />
          {deviceIsShared() && game.round === 1 && <Groups {...props} />}
          <Fold icon="cards" title={matches.all}>
            <TableResponses {...props} board={board} />
          </Fold>
          <Fold icon="pen" title={scoring.everySheet}>
            {phase.sheets.map((each, at) => (
              <section key={at} class="stack">
                <Owner person={personAt(game.players[at] ?? "")} />
                <ScoreSheet
                  texts={textsOf(board.entries, at)}
                  sheet={each}
                  printed={game.printed_column}
                />
              </section>
            ))}
          </Fold>
        </>
      )}
    </Screen>
  );
}

function MySheet(props: ScoringProps & { sheet: Sheet }) {
  const { game, phase, seat, hand, sheet } = props;
  const [nearMiss] = hand?.near_misses ?? [];
  return (
    <>
      <ScoreSheet texts={hand?.rows ?? []} sheet={sheet} printed={game.printed_column} />
      {hand?.unofficial ? (
        <p class="five-note">{scoring.unofficialTotal(hand.unofficial.total + sheet.score)}</p>
      ) : (
        !awaited(seat) && <MyTie {...props} />
      )}
      {nearMiss && <NearMiss {...props} board={phase.board} pair={nearMiss} />}
      <Hint id="topfive.cross">{scoring.hint}</Hint>
    </>
  );
}

function MyTie({ hand, sheet, play }: ScoringProps & { sheet: Sheet }) {
  return (
    <Tie
      texts={hand?.rows ?? []}
      sheet={sheet}
      onChoose={(row) => play({ type: "cross_out", row })}
    />
  );
}
