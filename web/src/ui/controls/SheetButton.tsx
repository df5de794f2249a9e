import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { Sheet } from "./Sheet";

interface SheetButtonProps extends Omit<ButtonProps, "onClick"> {
  /** The sheet's title. */
  title: string;
  sheet(close: () => void): ComponentChildren;
}

/** A button that opens a sheet. */
export function SheetButton({ title, sheet, ...button }: SheetButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind="secondary" {...button} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={close}>
          {sheet(close)}
        </Sheet>
      )}
    </>
  );
}

/** Pass on an action's refusal or, if there is none, do the next thing. */
export async function andThen<Refusal>(action: Promise<Refusal | null>, next: () => unknown) {
  const refusal = await action;
  if (!refusal) next();
  return refusal;
}

interface ConfirmProps extends Omit<ButtonProps, "onClick" | "children"> {
  /** The words on both the first button and the last. */
  action: string;
  question: string;
  consequence: string;
  /** The first button shows only its icon. */
  round?: boolean;
  onConfirm(): Promise<unknown>;
}

/** A button that asks first. */
export function Confirm({
  action,
  question,
  consequence,
  onConfirm,
  round,
  ...button
}: ConfirmProps) {
  return (
    <SheetButton
      kind="danger"
      {...button}
      title={question}
      sheet={(close) => (
        <>
          <p>{consequence}</p>
          <Button tone="coral" onClick={() => andThen(onConfirm(), close)}>
            {action}
          </Button>
        </>
      )}
    >
      {!round && action}
    </SheetButton>
  );
}
