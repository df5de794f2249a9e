"""The `parlour` command, with the third game on its shelf."""

from tests.editions.third_game import register

register()

from parlour.cli import main  # noqa: E402  (Its commands are made from the registry.)

main()
