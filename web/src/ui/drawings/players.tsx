import type { ComponentChildren } from "preact";
import { playerAt, step } from "../../connection/view";
import { kit } from "../../text/en/kit";
import { classes } from "../classes";
import { Icon } from "./Icon";
import { faceShapes, INK, playerColours } from "./portraits";

export function nameOf(seat: string): string {
  return playerAt(seat)?.name ?? kit.someone;
}

export function colourOf(seat: string): string {
  return playerColours[playerAt(seat)?.colour ?? 0] ?? "";
}

/** A name that cannot reorder the sentence around it, whichever way it is written. */
export function Name({ seat }: { seat: string }) {
  return <bdi class="name">{nameOf(seat)}</bdi>;
}

interface FaceProps {
  avatar: number;
  colour: number;
  /** In rem. Without it, the CSS variable `--avatar` decides. */
  size?: number;
  label?: string;
  class?: string;
}

/** An avatar's drawing, for any SVG with a 64-unit square to spare. */
export function FaceShapes({ avatar, colour }: Pick<FaceProps, "avatar" | "colour">) {
  return (
    <g stroke={INK} stroke-linecap="round" stroke-linejoin="round">
      {faceShapes(avatar, colour).map(({ path, fill, outline = 0 }, index) => (
        <path key={index} d={path} fill={fill} stroke-width={outline} />
      ))}
    </g>
  );
}

/** An avatar from its numbers. */
export function Face({ avatar, colour, size, label, ...props }: FaceProps) {
  return (
    <svg
      class={classes("avatar", props.class)}
      style={size ? { "--avatar": `${size}rem` } : undefined}
      viewBox="0 0 64 64"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <FaceShapes avatar={avatar} colour={colour} />
    </svg>
  );
}

interface AvatarProps extends Pick<FaceProps, "size" | "class"> {
  seat: string;
  /** Give screen readers the name, where it is not written beside the avatar. */
  named?: boolean;
}

export function Avatar({ seat, named, ...props }: AvatarProps) {
  const { avatar = 0, colour = 0 } = playerAt(seat) ?? {};
  return (
    <Face avatar={avatar} colour={colour} label={named ? nameOf(seat) : undefined} {...props} />
  );
}

interface ChipProps {
  seat: string;
  /** Adds a tick. */
  done?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** An avatar and a name, marked if the player is a bot or away. */
export function PlayerChip({ seat, done, children, ...props }: ChipProps) {
  const player = playerAt(seat);
  const away = player && !player.bot && !player.online;
  return (
    <span class={classes("chip", away && "chip-away", props.class)}>
      <Avatar seat={seat} />
      <Name seat={seat} />
      {player?.bot && <span class="tag">{kit.bot}</span>}
      {away && <span class="tag">{kit.away}</span>}
      {done && (
        <span class="chip-done" role="img" aria-label={kit.done}>
          <Icon name="check" />
        </span>
      )}
      {children}
    </span>
  );
}

const MOST_FACES = 8;

/** Who the step is waiting for, unless other seats are given. */
export function WaitingFor({ seats }: { seats?: readonly string[] }) {
  const awaited = seats ?? step.value?.waiting_on ?? [];
  if (awaited.length === 0 && (seats || !step.value?.waiting_on_host)) return null;
  return (
    <p class="waiting">
      <span class="waiting-faces">
        {awaited.slice(0, MOST_FACES).map((seat) => (
          <Avatar key={seat} seat={seat} />
        ))}
      </span>
      <span>{awaited.length ? kit.waitingFor(awaited.map(nameOf)) : kit.waitingForHost}</span>
    </p>
  );
}
