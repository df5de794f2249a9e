import { goToRoom } from "../app/route";
import { text } from "../text";
import { Field, Form, useAutofocus, useKept } from "../ui";

const CODE_LENGTH = 4;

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
    </Form>
  );
}
