import { ask } from "../../connection";
import { clock, hosting, myPlayers } from "../../connection/view";
import { text } from "../../text";
import { Button } from "../../ui";
import { HostNotices } from "../host/HostNotices";
import { Notice } from "./Notice";

const { frame } = text;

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
