"""What the terminal shows once the server is listening."""

import sys
from urllib.parse import urlsplit

import segno
from rich.console import Console
from rich.text import Text

from parlour.server.startup.own_address import only_this_computer


def welcome(url: str, by_name: str | None, hosting: tuple[str, str] | None) -> None:
    """`hosting` is the host's own address and password, when `url` is a tunnel's."""
    console = Console(highlight=False, soft_wrap=True, markup=False, emoji=False)
    console.print(Text.assemble("\n  Parlour is open at ", (url, "bold yellow")))
    console.print(f"  and by name at {by_name}\n" if by_name else "")
    if only_this_computer(urlsplit(url).hostname or ""):
        console.print("  Only this computer can reach that address. For phones to join,")
        console.print("  connect to Wi-Fi and leave out --host.\n")
    elif sys.stdout.encoding.lower().startswith("utf"):
        for row in _qr_rows(url):
            console.print("  ", Text(row, "bright_white on black"), sep="")
        console.print(f"\n  Scan it with a phone{'' if hosting else ' on the same Wi-Fi'}.")
    if hosting:
        console.print("  The address can take a minute to work. Guests need only a room's code.")
        console.print("  Host at {}, where your decks are. The password is {}".format(*hosting))
    console.print("  Ctrl-C stops Parlour. Every game is saved as it is played.\n")


def _qr_rows(url: str) -> list[str]:
    """Two rows of the code to a line of text, with light squares as ink."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([0] * len(rows))
    return [
        "".join("█▀▄ "[2 * top + bottom] for top, bottom in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]
