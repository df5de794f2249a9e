import { goToRoom } from "../app/route";
import { CODE_LENGTH, CODE_LETTERS } from "../generated/room";
import { text } from "../text";
import { Button, Field, Form, useAutofocus, useKept } from "../ui";

/** A room's code, for a player or, with `display`, for a TV. */
export function CodeForm({ display = false }: { display?: boolean }) {
  const typed = useKept("room code", "");
  const code = typed.value.replace(/[^a-z]/gi, "").toUpperCase();
  return (
    <Form
      submit={display ? text.home.showRoom : text.home.findRoom}
      disabled={code.length !== CODE_LENGTH}
      onSubmit={() => typed.send(() => goToRoom(code, { display }))}
    >
      <Field
        class="code-field"
        label={text.home.code}
        note={display ? text.home.showNote : text.home.codeNote}
        autoCapitalize="characters"
        inputRef={useAutofocus()}
        value={typed.value}
        onChange={typed.set}
      />
      {display && <Letters typed={code} onChange={typed.set} />}
    </Form>
  );
}

/** For a remote, which has no keys to type with. */
function Letters({ typed, onChange }: { typed: string; onChange(code: string): void }) {
  return (
    <div class="letters counts-each-tap">
      {[...CODE_LETTERS].map((letter) => (
        <Button
          key={letter}
          kind="secondary"
          onClick={() => onChange((typed + letter).slice(0, CODE_LENGTH))}
        >
          {letter}
        </Button>
      ))}
      <Button
        kind="secondary"
        icon="left"
        label={text.home.rubOut}
        onClick={() => onChange(typed.slice(0, -1))}
      />
    </div>
  );
}
