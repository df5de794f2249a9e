import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Field, Form } from "../../../ui";
import { LONGEST_STAKE } from "../generated";
import { forming } from "../text/en/play";

interface SlipProps {
  title: string;
  stakes: readonly string[];
  children?: ComponentChildren;
}

/** Stakes, pencilled on a slip of paper. */
export function Slip({ title, stakes, children }: SlipProps) {
  return (
    <div class="slip card">
      <div class="slip-words">
        <b class="eyebrow">{title}</b>
        {stakes.map((stake, index) => (
          <p key={index} dir="auto">
            {stake || forming.noStake}
          </p>
        ))}
      </div>
      {children}
    </div>
  );
}

interface StakeFormProps {
  label: string;
  submit: string;
  stake?: string;
  suggestions: readonly string[];
  onSubmit(stake: string): unknown;
}

export function StakeForm({ label, submit, suggestions, onSubmit, ...props }: StakeFormProps) {
  const [stake, setStake] = useState(props.stake ?? "");
  return (
    <>
      <Form submit={submit} onSubmit={() => onSubmit(stake)}>
        <Field label={label} value={stake} maxLength={LONGEST_STAKE} onChange={setStake} />
      </Form>
      {suggestions.length > 0 && <b>{forming.suggestions}</b>}
      {suggestions.map((suggestion) => (
        <Button key={suggestion} kind="secondary" onClick={() => onSubmit(suggestion)}>
          {suggestion}
        </Button>
      ))}
    </>
  );
}
