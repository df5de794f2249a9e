import type { ComponentChildren } from "preact";
import { classes } from "../classes";

interface FlipProps {
  faceUp: boolean;
  face: ComponentChildren;
  back: ComponentChildren;
  /** Seconds to wait before turning. */
  delay?: number;
  /** Turn over on first appearing, too. */
  dealt?: boolean;
  class?: string;
}

/** A card that turns over. It is as large as its larger side. */
export function Flip({ faceUp, face, back, delay = 0, dealt, ...props }: FlipProps) {
  return (
    <span
      class={classes("flip", faceUp && "flip-up", dealt && "flip-dealt", props.class)}
      style={{ "--flip-delay": `${delay}s` }}
    >
      <span class="flip-side flip-back" aria-hidden={faceUp}>
        {back}
      </span>
      <span class="flip-side flip-face" aria-hidden={!faceUp}>
        {face}
      </span>
    </span>
  );
}
