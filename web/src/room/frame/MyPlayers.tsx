import { ask } from "../../connection";
import { isHost, myPlayers } from "../../connection/view";
import type { PlayerView } from "../../generated/room";
import { text } from "../../text";
import { Avatar, andThen, Choice, Confirm, Face, Icon, Name, SheetButton } from "../../ui";
import { playerColours, portraits } from "../../ui/drawings/portraits";
import { joinAsOwner, usualName } from "../door/joining";
import { NameForm } from "../door/NameForm";
import { Tool } from "../host/Tool";

const { frame } = text;

/** Adds the device's first player or, after that, someone who will share it. */
export function AddPlayer({ size }: { size?: "small" }) {
  const first = myPlayers.value.length === 0;
  const title = first ? frame.joinIn : frame.addPlayer;
  const join = (name: string) => (first ? joinAsOwner(name) : ask({ type: "join", name }));
  return (
    <SheetButton
      icon="plus"
      size={size}
      title={title}
      sheet={(close) => (
        <NameForm
          focused
          field={first ? "name" : "their name"}
          label={first ? text.door.name : frame.theirName}
          note={first ? undefined : frame.addPlayerNote}
          initial={first ? usualName() : ""}
          submit={frame.add}
          onSubmit={(name) => andThen(join(name), close)}
        />
      )}
    >
      {title}
    </SheetButton>
  );
}

export function EditPlayer({ player }: { player: PlayerView }) {
  return (
    <SheetButton
      class="player-row"
      title={frame.editTitle}
      sheet={(close) => <PlayerSheet player={player} close={close} />}
    >
      <span class="unseen">{frame.edit} </span>
      <Avatar seat={player.id} />
      <Name seat={player.id} />
      <Icon name="pen" />
    </SheetButton>
  );
}

interface PlayerProps {
  player: PlayerView;
  close(): void;
}

export function RenameForm({ player, close }: PlayerProps) {
  return (
    <NameForm
      field={`name of ${player.id}`}
      class="inline-form"
      label={frame.name}
      initial={player.name}
      submit={frame.rename}
      onSubmit={(name) => andThen(ask({ type: "rename", seat: player.id, name }), close)}
    />
  );
}

export function SitOrWatch({ player, close }: PlayerProps) {
  const audience = player.status === "playing";
  return (
    <Tool
      icon={audience ? "eye" : "person"}
      command={{ type: "sit", seat: player.id, audience }}
      close={close}
    >
      {audience ? frame.toAudience : frame.takeSeat}
    </Tool>
  );
}

export function PlayerSheet({ player, close }: PlayerProps) {
  const { id: seat, avatar, colour } = player;
  const dress = (look: Partial<PlayerView>) =>
    ask({ type: "dress", seat, avatar, colour, ...look });
  return (
    <>
      <div class="wardrobe stack">
        <Choice
          label={frame.avatar}
          value={avatar}
          onChange={(chosen) => dress({ avatar: chosen })}
          options={portraits.map((_, value) => ({
            value,
            label: <Face avatar={value} colour={colour} label={frame.avatars[value]} />,
          }))}
        />
        <Choice
          label={frame.colour}
          value={colour}
          onChange={(chosen) => dress({ colour: chosen })}
          options={playerColours.map((_, value) => ({
            value,
            label: <Face avatar={avatar} colour={value} label={frame.colours[value]} />,
          }))}
        />
      </div>
      <RenameForm player={player} close={close} />
      <SitOrWatch player={player} close={close} />
      <Leave player={player} />
    </>
  );
}

export function Leave({ player }: { player: PlayerView }) {
  const lastOfTheHosts = isHost.value && myPlayers.value.length === 1;
  return (
    <Confirm
      icon="door"
      action={frame.leave}
      question={frame.leaveQuestion(player.name)}
      consequence={lastOfTheHosts ? frame.hostLeaves : frame.leaveConsequence}
      onConfirm={() => ask({ type: "leave", seat: player.id })}
    />
  );
}
