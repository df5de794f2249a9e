"""Write the browser's TypeScript types from the Python ones. With --check, fail on drift."""

import json
import sys
from pathlib import Path
from typing import Any

from msgspec import inspect

from parlour.decks import api_types as decks
from parlour.decks import rows_from_sheets
from parlour.games import GAMES
from parlour.games.topfive.rules import score_pad
from parlour.room.protocol import messages
from parlour.room.saved import finished_game
from parlour.room.views import types

FOLDER = Path(__file__).parent.parent / "web" / "src" / "generated"
HEADER = "// Written by scripts/generate_types.py from the Python types. Do not edit.\n"
SCALARS: dict[type[inspect.Type], str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
}


class Module:
    """One TypeScript file. A field with a default is optional only in what the browser sends."""

    def __init__(self, received: dict[str, Any], sent: dict[str, Any]) -> None:
        self.declarations: dict[str, str] = {}
        self.classes: dict[str, type] = {}
        for roots, self.sending in ((received, False), (sent, True)):
            for name, root in roots.items():
                if (spelt := self.spell(inspect.type_info(root))) != name:
                    self.declarations[name] = f"export type {name} = {spelt};\n"

    def text(self) -> str:
        return "\n".join([HEADER, *self.declarations.values()])

    def spell(self, node: inspect.Type) -> str:
        match node:
            case inspect.Metadata():
                return self.spell(node.type)
            case inspect.StructType():
                return self.declare(node)
            case inspect.UnionType():
                return " | ".join(map(self.spell, node.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, node.values))
            case inspect.TupleType():
                return f"readonly [{', '.join(map(self.spell, node.item_types))}]"
            case inspect.CollectionType():
                return f"ReadonlyArray<{self.spell(node.item_type)}>"
            case inspect.DictType():
                return f"Record<{self.spell(node.key_type)}, {self.spell(node.value_type)}>"
        return SCALARS[type(node)]

    def declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name in self.classes:
            if self.classes[name] is not struct.cls:
                sys.exit(f"Two types that the browser sees are both named {name}.")
            return name
        self.classes[name] = struct.cls
        lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
        optional = self.sending or struct.cls.__struct_config__.omit_defaults
        for field in struct.fields:
            mark = "?" if optional and not field.required else ""
            lines.append(f"{field.encode_name}{mark}: {self.spell(field.type)}")
        body = "".join(f"  {line};\n" for line in lines)
        self.declarations[name] = f"export interface {name} {{\n{body}}}\n"
        return name


def modules() -> dict[str, Module]:
    received = {"View": types.View, "ServerMessage": messages.ServerMessage}
    found = {
        "room": Module(
            received | {"GameRecord": finished_game.GameRecord},
            {"ClientMessage": messages.ClientMessage, "Command": messages.Command},
        ),
        "decks": Module(
            {"Shelf": decks.Shelf, "OpenDeck": decks.OpenDeck, "Reading": rows_from_sheets.Reading},
            {"NewDeck": decks.NewDeck, "PrintOptions": decks.PrintOptions},
        ),
    }
    for game in GAMES.values():
        seen = {"Public": game.public_type, "Private": game.private_type}
        found[game.id] = Module(seen | {"Settings": game.settings_type}, {"Move": game.move_type})
    found["paper"] = Module({"ScoredPad": score_pad.ScoredPad}, {"Pad": score_pad.Pad})
    return found


def main() -> None:
    for name, module in modules().items():
        file = FOLDER / f"{name}.ts"
        if "--check" not in sys.argv:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(module.text(), encoding="utf-8", newline="\n")
        elif not file.exists() or file.read_text(encoding="utf-8") != module.text():
            sys.exit(f"{file} is out of date: run scripts/generate_types.py.")


if __name__ == "__main__":
    main()
