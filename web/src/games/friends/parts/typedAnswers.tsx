import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { andThen, Button, classes, Field, Form, useAutofocus } from "../../../ui";
import type { AttemptView } from "../generated";
import { replies as words } from "../text/en/play";
import { askedIn, isLong, Verdict } from "./cards";

/** Someone who has chosen to type once will want to again. */
const prefersTyping = signal(false);

interface TypingProps {
  label: string;
  maxLength: number;
  /** Nobody could judge a spoken answer. */
  required?: boolean;
  /** What was typed is dropped when this changes. The keyboard stays. */
  topic?: unknown;
  onSend(text: string): Promise<unknown>;
}

/** A line to type in place of speaking. */
export function Typing(props: TypingProps) {
  if (props.required || prefersTyping.value) return <TypingForm {...props} />;
  return (
    <Button kind="secondary" icon="pen" onClick={() => (prefersTyping.value = true)}>
      {words.typeInstead}
    </Button>
  );
}

function TypingForm({ label, maxLength, topic, onSend }: TypingProps) {
  const [text, setText] = useState("");
  const input = useAutofocus();
  useEffect(() => setText(""), [topic]);
  return (
    <Form
      class="typing"
      submit={words.send}
      onSubmit={() => andThen(onSend(text), () => setText(""))}
    >
      <Field
        hideLabel
        label={label}
        placeholder={label}
        value={text}
        maxLength={maxLength}
        inputRef={input}
        onChange={setText}
      />
    </Form>
  );
}

/** A typed answer or argument, as its writer might have said it. */
export function Speech({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <p key={text} class={classes("speech", isLong(text) && "speech-long")} role="status">
      <bdi>{text}</bdi>
      {children}
    </p>
  );
}

/** What was typed, and what the card says. */
export function Answers({ attempt: { reply, printed } }: { attempt: AttemptView }) {
  return (
    <>
      {reply && <bdi class="muted">{words.typed(reply)} </bdi>}
      {printed !== null && <b class="attempt-printed">{words.printed(printed)}</b>}
    </>
  );
}

interface AttemptProps {
  attempt: AttemptView;
  children?: ComponentChildren;
}

/** A question that has had its verdict. */
export function AttemptLine({ attempt, children }: AttemptProps) {
  return (
    <div class="attempt">
      <Verdict right={attempt.right} />
      <p>
        <bdi>{askedIn(attempt)}</bdi> <Answers attempt={attempt} />
      </p>
      {children}
    </div>
  );
}
