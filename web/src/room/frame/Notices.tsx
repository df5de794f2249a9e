import { useRef } from "preact/hooks";
import { ask } from "../../connection";
import { clock, hosting, isHost, myPlayers, room, step } from "../../connection/view";
import { text } from "../../text";
import { Button } from "../../ui";
import { HostNotices } from "../host/HostNotices";
import { useAfter } from "../useAfter";
import { Notice } from "./Notice";

const { frame } = text;

const ABSENCE_SECONDS = 8;
const NEWS_SECONDS = 6;

/** What the room, rather than the game, needs from this device. */
export function Notices() {
  const watching = myPlayers.value.filter(({ status }) => status === "audience");
  return (
    <>
      {clock.value?.interrupted && (
        <Notice urgent icon="clock" says={frame.interrupted}>
          <Button size="small" onClick={() => ask({ type: "resume_clock" })}>
            {frame.resumeClock}
          </Button>
        </Notice>
      )}
      {hosting.value && <HostNotices host={hosting.value} />}
      {room.value?.host_away && <HostAway />}
      <NewHost />
      {watching.map(({ id, name }) => (
        <Notice key={id} icon="eye" says={frame.inAudience(name)}>
          <Button size="small" onClick={() => ask({ type: "sit", seat: id })}>
            {frame.takeSeat}
          </Button>
        </Notice>
      ))}
    </>
  );
}

/** Says why nothing is happening. It keeps clear of a phone that has a move to make. */
function HostAway() {
  const lasted = useAfter(ABSENCE_SECONDS, true);
  const myMove = myPlayers.value.some(({ id }) => step.value?.waiting_on.includes(id));
  return lasted && !myMove ? <Notice icon="crown" says={frame.hostAway} /> : null;
}

function NewHost() {
  const wasGuest = useRef(false);
  wasGuest.current ||= !isHost.value;
  const old = useAfter(NEWS_SECONDS, isHost.value);
  return wasGuest.current && isHost.value && !old ? (
    <Notice floating icon="crown" says={text.host.yours} />
  ) : null;
}
