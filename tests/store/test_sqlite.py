import pytest

from parlour.store import CannotOpen, open_store
from parlour.store.sqlite.file import FILE_NAME
from tests.store.rows import deck


async def test_a_second_server_is_refused_until_the_first_stops(opened):
    first = await opened()
    with pytest.raises(CannotOpen, match="already running"):
        await opened()
    await first.close()
    assert await (await opened()).alone()


async def test_a_command_can_add_a_deck_while_a_server_runs(opened):
    server, command = await opened(), await opened(serving=False)
    await command.save_deck(deck())
    assert await server.load_deck("d1") == deck()


async def test_a_file_that_is_no_database_is_refused_and_left_alone(opened, tmp_path):
    (tmp_path / FILE_NAME).write_text("my shopping list " * 100)
    with pytest.raises(CannotOpen, match="not a database"):
        await opened()
    assert (tmp_path / FILE_NAME).read_text() == "my shopping list " * 100


async def test_a_file_cannot_be_the_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotOpen, match="Cannot use"):
        await open_store(tmp_path / "file")
