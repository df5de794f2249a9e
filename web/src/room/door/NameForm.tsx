import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME } from "../../generated/room";
import { Field, Form, useAutofocus } from "../../ui";

interface NameFormProps {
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
  const [name, setName] = useState(props.initial ?? "");
  const input = useAutofocus();
  return (
    <Form
      class={props.class}
      submit={submit}
      disabled={!name.trim()}
      onSubmit={() => onSubmit(name)}
    >
      <Field
        label={label}
        note={note}
        maxLength={LONGEST_NAME}
        autoCapitalize="words"
        inputRef={props.focused ? input : undefined}
        value={name}
        onChange={setName}
      />
      {children}
    </Form>
  );
}
