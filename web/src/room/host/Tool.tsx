import { ask } from "../../connection";
import type { Command } from "../../generated/room";
import { andThen, Button } from "../../ui";
import type { ButtonProps } from "../../ui/controls/Button";

interface ToolProps extends Omit<ButtonProps, "onClick"> {
  command: Command;
  close(): void;
}

/** A button in a sheet. It sends one command, and closes the sheet unless that is refused. */
export function Tool({ command, close, ...button }: ToolProps) {
  return <Button kind="secondary" {...button} onClick={() => andThen(ask(command), close)} />;
}
