import { ask } from "../../connection";
import { myPlayers, players, seated, step } from "../../connection/view";
import type { PlayerView } from "../../generated/room";
import { text } from "../../text";
import { Avatar, Button, Confirm, type IconName, Name, SheetButton } from "../../ui";
import { Leave, RenameForm, SitOrWatch } from "../frame/MyPlayers";
import { Tool } from "./Tool";

const { host: words } = text;

/** Everyone who is or was in the room: the seats in their order, then the rest. */
export function Players() {
  const others = players.value.filter(({ status }) => status !== "playing");
  return (
    <>
      <ul class="roster">
        {[...seated.value, ...others].map((player, index) => (
          <li key={player.id}>
            <SheetButton
              class="player-row"
              title={player.name}
              sheet={(close) => <ManagePlayer player={player} close={close} />}
            >
              <span class="unseen">{words.manage} </span>
              <Avatar seat={player.id} />
              <Name seat={player.id} />
              {player.status !== "playing" && (
                <span class="tag">{words.status[player.status]}</span>
              )}
            </SheetButton>
            {player.status === "playing" && (
              <>
                <Shift icon="up" label={words.moveUp(player.name)} from={index} to={index - 1} />
                <Shift
                  icon="down"
                  label={words.moveDown(player.name)}
                  from={index}
                  to={index + 1}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <Button kind="secondary" icon="bot" onClick={() => ask({ type: "add_bot" })}>
        {text.lobby.addBot}
      </Button>
      <small class="muted">{words.newDevice}</small>
    </>
  );
}

interface ShiftProps {
  icon: IconName;
  label: string;
  from: number;
  to: number;
}

function Shift({ from, to, ...button }: ShiftProps) {
  function shift() {
    const seats = seated.value.map(({ id }) => id);
    seats.splice(to, 0, ...seats.splice(from, 1));
    return ask({ type: "arrange", seats });
  }
  return <Button kind="quiet" {...button} disabled={!seated.value[to]} onClick={shift} />;
}

export function ManagePlayer({ player, close }: { player: PlayerView; close(): void }) {
  const { id: seat, name, status, bot } = player;
  const here = status === "playing" || status === "audience";
  const guest = !bot && status !== "banned" && !myPlayers.value.includes(player);
  return (
    <>
      <RenameForm player={player} close={close} />
      {here && !bot && <SitOrWatch player={player} close={close} />}
      {!here && (
        <Tool icon="undo" command={{ type: "sit", seat }} close={close}>
          {words.bringBack}
        </Tool>
      )}
      {guest && step.value && (
        <Tool icon="bot" command={{ type: "add_bot", seat }} close={close}>
          {words.botTakesOver}
        </Tool>
      )}
      {here && guest && (
        <Confirm
          kind="secondary"
          icon="crown"
          action={words.makeHost}
          question={words.makeHostQuestion(name)}
          consequence={words.makeHostConsequence}
          onConfirm={() => ask({ type: "make_host", seat })}
        />
      )}
      {myPlayers.value.includes(player) && <Leave player={player} />}
      {here && !myPlayers.value.includes(player) && (
        <Tool kind="danger" icon="door" command={{ type: "leave", seat }} close={close}>
          {words.remove}
        </Tool>
      )}
      {guest && (
        <Tool kind="danger" icon="lock" command={{ type: "ban", seat }} close={close}>
          {words.ban}
        </Tool>
      )}
    </>
  );
}
