import { ask } from "../../connection";
import { clock, common, isHost, myPlayers, playerAt, step } from "../../connection/view";
import type { ClaimView, HostView, StepView } from "../../generated/room";
import { text } from "../../text";
import { Button, nameOf } from "../../ui";
import { Notice } from "../frame/Notice";
import { useAfter } from "../useAfter";
import { PublicRoomNotices } from "./PublicRoom";

const { host: words } = text;

/** Long enough for a reload to pass unremarked. */
const ABSENCE_SECONDS = 4;
const DAWDLING_SECONDS = 45;

/** The one tool from the host's menu that the room needs now. */
export function HostNotices({ host }: { host: HostView }) {
  // The newest is the likeliest to have someone waiting for the answer.
  const claim = host.claims[host.claims.length - 1];
  return (
    <>
      {host.lent && <Notice icon="crown" says={words.lent} />}
      {claim && <Claim key={claim.id} claim={claim} />}
      <PublicRoomNotices host={host} />
      {step.value && !step.value.paused && <Stalled step={step.value} />}
    </>
  );
}

function Claim({ claim: { id, seat, hosts_seat } }: { claim: ClaimView }) {
  const answer = (allow: boolean) => ask({ type: "answer_claim", claim: id, allow });
  const onlyLent = hosts_seat && !isHost.value;
  return (
    <Notice urgent icon="phone" says={words.claim(nameOf(seat), playerAt(seat)?.online ?? false)}>
      <Button
        size="small"
        onClick={() => (onlyLent ? ask({ type: "lend_seat", claim: id }) : answer(true))}
      >
        {onlyLent ? words.lend : words.allow}
      </Button>
      <Button size="small" kind="secondary" onClick={() => answer(false)}>
        {words.refuse}
      </Button>
    </Notice>
  );
}

function Stalled({ step: { number, waiting_on } }: { step: StepView }) {
  const people = waiting_on.filter((seat) => !playerAt(seat)?.bot);
  const absent = people.filter((seat) => !playerAt(seat)?.online);
  const gone = useAfter(ABSENCE_SECONDS, absent.join()) && absent.length > 0;
  const dawdling = useAfter(DAWDLING_SECONDS, common.value?.game) && !clock.value?.running;
  // Nothing appears under the thumb of a host who has a move to make.
  if (myPlayers.value.some(({ id }) => waiting_on.includes(id))) return null;

  const seats = gone ? absent : dawdling ? people : [];
  const names = seats.map(nameOf);
  return (
    <>
      {clock.value?.off && (
        <Notice icon="clock" says={words.clocksAreOff}>
          <Button size="small" onClick={() => ask({ type: "hurry", step: number })}>
            {words.endClock}
          </Button>
        </Notice>
      )}
      {seats.length > 0 && (
        <Notice icon="person" says={gone ? words.away(names) : words.slow}>
          <Button size="small" onClick={() => ask({ type: "skip", step: number, seats })}>
            {words.goOnWithout(names)}
          </Button>
        </Notice>
      )}
    </>
  );
}
