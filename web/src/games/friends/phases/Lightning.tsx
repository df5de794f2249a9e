import {
  announce,
  Button,
  cue,
  Icon,
  RefusalNote,
  SandTimer,
  Screen,
  speak,
  useAction,
} from "../../../ui";
import { LONGEST_ANSWER } from "../generated";
import { askedIn, Question, Verdict } from "../parts/cards";
import { Speech, Typing } from "../parts/typedAnswers";
import { cards, replies, lightning as words } from "../text/en/play";
import { may, type PhaseProps, type Table, useMoment } from "../view";
import { Judged, roundOf } from "./LightningStartAndTally";

/** The second half of a double tap must not judge the next card. */
const DOUBLE_TAP_MS = 350;

type Props = PhaseProps<"lightning">;

export function Lightning({ table, phase }: Props) {
  const { run, attempt } = phase;
  const [question, done] = [askedIn(attempt), run.attempts.length];
  const printed = table.hand?.secrets.printed ?? null;
  useMoment(done, () => {
    cue(run.attempts[done - 1]?.right ? "right" : "flip");
    announce(question);
    if (phase.judge === null) speak(question);
  });
  useMoment(attempt.right, () => attempt.right === false && cue("wrong"));
  useMoment(phase.disputed, () => phase.disputed && cue("gavel"));
  const band = (
    <>
      <Icon name="bolt" />
      <span class="question-source">{table.game.teams[run.section].name}</span>
      <span class="question-kind">
        {words.rightSoFar(run.attempts.filter(({ right }) => right).length)}
      </span>
    </>
  );
  return (
    <Screen
      class="storm lightning"
      eyebrow={roundOf(run)}
      headline={headline({ table, phase })}
      aside={!table.tv && <SandTimer />}
      dock={
        !table.tv && (
          <>
            {phase.disputed && <Disputing table={table} phase={phase} />}
            <Controls table={table} phase={phase} />
          </>
        )
      }
    >
      <div class="lightning-stage">
        {table.tv && <SandTimer big />}
        <Question key={done} tone={run.section} band={band} text={question}>
          {printed !== null && <p class="question-printed">{replies.printed(printed)}</p>}
        </Question>
      </div>
      {attempt.reply && (
        <Speech text={attempt.reply}>{!phase.reply_waiting && <Verdict right={false} />}</Speech>
      )}
      {!phase.disputed && <Disputing table={table} phase={phase} />}
      <Judged table={table} run={run} card={done - 1} />
    </Screen>
  );
}

function headline({ table: { game, hand }, phase }: Props): string {
  if (phase.disputed) return words.disputed;
  if (phase.time_up) return words.timeUp;
  if (phase.attempt.right === false) return words.missed;
  if (may(hand, "judge")) return words.judge;
  if (hand?.section !== phase.run.section)
    return words.answering(game.teams[phase.run.section].name);
  return phase.judge === null ? words.answerTyped : words.answerAloud;
}

function Controls({ table, phase }: Props) {
  const { hand, play } = table;
  if (may(hand, "judge")) return <Buzzers table={table} />;
  if (hand?.section !== phase.run.section || phase.time_up) return null;
  return (
    <>
      {may(hand, "next_card") && (
        <Button kind="secondary" icon="skip" onClick={() => play({ type: "next_card" })}>
          {words.nextCard}
        </Button>
      )}
      <Typing
        label={replies.yourAnswer}
        maxLength={LONGEST_ANSWER}
        required={phase.judge === null}
        topic={phase.run.attempts.length}
        onSend={(text) => play({ type: "reply", text })}
      />
    </>
  );
}

/** The judge's two buttons. After a wrong answer, Wrong becomes Next card. */
function Buzzers({ table: { hand, play } }: { table: Table }) {
  const { run, pending, refusal } = useAction();
  const missed = may(hand, "next_card");
  async function press(right: boolean) {
    const pause = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS));
    const outcome = await play(missed && !right ? { type: "next_card" } : { type: "judge", right });
    await pause;
    return outcome;
  }
  const tap = (right: boolean) => () => void (pending || run(() => press(right)));
  return (
    <>
      <RefusalNote refusal={refusal} />
      <div class="buzzers" aria-busy={pending}>
        <Button
          tone={missed ? "cream" : "coral"}
          icon={missed ? "skip" : "close"}
          onClick={tap(false)}
        >
          {missed ? words.nextCard : cards.wrong}
        </Button>
        <Button tone="mint" icon="check" onClick={tap(true)}>
          {cards.right}
        </Button>
      </div>
    </>
  );
}

function Disputing({ table: { hand, play }, phase: { disputed } }: Props) {
  if (!may(hand, "dispute")) return null;
  return (
    <div class="row centred disputing">
      <Button
        kind="secondary"
        size="small"
        icon={disputed ? "play" : "pause"}
        onClick={() => play({ type: "dispute", open: !disputed })}
      >
        {disputed ? words.settled : words.dispute}
      </Button>
      {may(hand, "void_card") && (
        <Button
          kind="secondary"
          size="small"
          icon="cards"
          onClick={() => play({ type: "void_card" })}
        >
          {words.voidCard}
        </Button>
      )}
    </div>
  );
}
