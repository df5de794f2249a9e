import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import { Icon, type IconName } from "../drawings/Icon";
import { type Act, RefusalNote, useAction } from "./useAction";

export interface ButtonProps {
  /** Return the promise of `play` or `ask`, and the button waits for it and shows its refusal. */
  onClick?: Act;
  /** `bare` has no look of its own, for a card or a tile that can be tapped. */
  kind?: "primary" | "secondary" | "quiet" | "danger" | "bare";
  tone?: "pink" | "blue" | "mint" | "coral" | "cream";
  size?: "small" | "big";
  icon?: IconName;
  /** The name for screen readers, where the content does not say it. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button({ onClick, kind = "primary", children, ...props }: ButtonProps) {
  const { run, pending, refusal } = useAction();
  return (
    <>
      <button
        type="button"
        class={classes(
          kind === "bare" ? "button-bare" : `button button-${kind}`,
          props.tone && `button-${props.tone}`,
          props.size && `button-${props.size}`,
          !children && "button-round",
          props.class,
        )}
        aria-label={props.label}
        aria-pressed={props.pressed}
        aria-busy={pending}
        disabled={props.disabled}
        onClick={() => onClick && !pending && run(onClick)}
      >
        {props.icon && <Icon name={props.icon} />}
        {children}
      </button>
      <RefusalNote refusal={refusal} />
    </>
  );
}

interface FormProps {
  onSubmit: Act;
  /** The words on the button. */
  submit: string;
  disabled?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Fields with one button, which Enter presses too. */
export function Form({ onSubmit, submit, disabled, children, ...props }: FormProps) {
  const { run, pending, refusal } = useAction();
  return (
    <form
      class={classes("stack", props.class)}
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) run(onSubmit);
      }}
    >
      {children}
      <RefusalNote refusal={refusal} />
      <button type="submit" class="button button-primary" aria-busy={pending} disabled={disabled}>
        {submit}
      </button>
    </form>
  );
}
