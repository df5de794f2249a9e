import type { ComponentChildren } from "preact";
import { inThisRoom } from "../../connection";
import { LONGEST_NAME } from "../../generated/room";
import { Field, Form, useAutofocus, useKept } from "../../ui";

interface NameFormProps {
  /** Which name this is, for what is kept of it. */
  field: string;
  label: string;
  note?: string;
  submit: string;
  initial?: string;
  focused?: boolean;
  class?: string;
  onSubmit(name: string): unknown;
  children?: ComponentChildren;
}

export function NameForm({ label, note, submit, onSubmit, children, ...props }: NameFormProps) {
  const name = useKept(inThisRoom(props.field), props.initial ?? "");
  const input = useAutofocus();
  return (
    <Form
      class={props.class}
      submit={submit}
      disabled={!name.value.trim()}
      onSubmit={() => name.send(onSubmit)}
    >
      <Field
        label={label}
        note={note}
        maxLength={LONGEST_NAME}
        autoCapitalize="words"
        inputRef={props.focused ? input : undefined}
        value={name.value}
        onChange={name.set}
      />
      {children}
    </Form>
  );
}
