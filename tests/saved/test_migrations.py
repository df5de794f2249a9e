"""Release 1's own data, opened today, and taken through steps that a later release might add."""

import hashlib
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.room.saved.encoding import decode_room
from parlour.store import CannotOpen, open_store
from parlour.store.migrations import MIGRATIONS, Migration
from parlour.store.sqlite.file import FILE_NAME, claim
from tests.saved import release_1
from tests.support.client import eventually
from tests.support.evening import Evening
from tests.support.server import environment, parlour

ADD = ("CREATE TABLE clubs (name TEXT)",)
FILL = (
    "ALTER TABLE clubs ADD COLUMN rooms INTEGER",
    "INSERT INTO clubs SELECT 'all', count(*) FROM rooms",
)
LATER = [Migration(sqlite=ADD, postgres=ADD), Migration(sqlite=FILL, postgres=FILL)]


class Data:
    """Release 1's data in one of the two stores."""

    def __init__(self, folder, postgres=None, database=None):
        self.folder, self.postgres, self.database = folder, postgres, database
        release_1.lay_out(folder, postgres, database)

    def ask(self, select):
        if self.database:
            return self.postgres.sql(self.database, f"SET search_path = parlour; {select}")
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as connection:
            return "\n".join("|".join(map(str, row)) for row in connection.execute(select))

    @property
    def version(self):
        return int(self.ask("TABLE schema_version" if self.database else "PRAGMA user_version"))

    async def open_and_close(self):
        await (await open_store(self.folder, self.database, serving=True)).close()

    async def check(self):
        async with release_1.reopened(self.folder, self.database) as venue:
            await release_1.check_that_all_is_there(venue)


@pytest.fixture(params=["sqlite", "postgres"])
def data(request, tmp_path):
    if request.param == "sqlite":
        return Data(tmp_path)
    return Data(tmp_path, *map(request.getfixturevalue, ("postgres", "database")))


@pytest.fixture
def release():
    """Adds a later release's steps or, with none, goes back to this one."""
    today = list(MIGRATIONS)

    def become(*steps):
        MIGRATIONS[:] = [*today, *steps]

    yield become
    become()


def test_release_1s_data_is_as_it_was_written():
    files = sorted(file for file in release_1.FOLDER.rglob("*") if file.is_file())
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files))
    assert digest.hexdigest() == "ea9ccc07a1c46defc7848c9df9e79a9fb70c5df7be1314ec3592fba355dcafb8"


async def test_all_that_release_1_stored_opens_whole(data):
    await data.check()


async def test_release_1s_games_play_on_to_their_end(data):
    async with release_1.reopened(data.folder, data.database) as venue:
        stored = [await venue.service.store.load_room(code) for code in release_1.SHOWN["rooms"]]
    evenings = [Evening(room=decode_room(room.body)) for room in stored]
    assert [evening.finish().over for evening in evenings if evening.sitting] == [True, True]


async def test_later_steps_are_taken_in_order_and_once(data, release):
    release(*LATER)
    await data.open_and_close()
    await data.check()
    assert (data.version, data.ask("SELECT * FROM clubs")) == (len(MIGRATIONS), "all|3")


async def test_a_table_can_be_rebuilt_without_losing_the_rows_that_refer_to_it(tmp_path, release):
    data = Data(tmp_path)
    rebuild = (
        "CREATE TABLE new AS SELECT * FROM rooms",
        "DROP TABLE rooms",
        "ALTER TABLE new RENAME TO rooms",
        "CREATE UNIQUE INDEX rooms_by_code ON rooms (code)",
    )
    release(Migration(sqlite=rebuild, postgres=()))
    await data.check()


async def test_a_step_that_fails_changes_nothing(data, release):
    failing = ("DELETE FROM decks", "SELECT * FROM nowhere")
    before = data.version
    release(LATER[0], Migration(sqlite=failing, postgres=failing))
    with pytest.raises(CannotOpen):
        await data.open_and_close()
    assert data.version == before
    release(*LATER)
    await data.check()


_KILLED_HALF_WAY = """
import sys
from parlour.cli import main
from parlour.store.migrations import MIGRATIONS, Migration
harm = ("DELETE FROM records", "UPDATE rooms SET body = ''", "DROP TABLE decks")
# More than SQLite keeps in memory, so that half a migration is on the disk.
endless = "CREATE TABLE big AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
endless += "SELECT i FROM n LIMIT 200000000"
MIGRATIONS.append(Migration(sqlite=(*harm, endless), postgres=(*harm, "SELECT pg_sleep(3)")))
main()
"""


async def test_a_migration_that_is_killed_half_way_loses_nothing(data):
    def half_way():
        if data.database:
            return (
                data.ask("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
                == "1"
            )
        log = data.folder / f"{FILE_NAME}-wal"
        return log.exists() and log.stat().st_size > 1_000_000

    where = ("--database", data.database) if data.database else ("--data-dir", data.folder)
    command = [sys.executable, "-c", _KILLED_HALF_WAY, "deck", "list", *where]
    with subprocess.Popen(command, env=environment()) as migrating:  # noqa: ASYNC220
        try:
            await eventually(half_way)
        finally:
            migrating.kill()
    await data.check()
    assert data.version == len(MIGRATIONS)


async def test_an_older_release_refuses_newer_tables_in_one_line(data, release):
    release(*LATER)
    await data.open_and_close()
    where = ("--database", data.database) if data.database else ("--data-dir", data.folder)
    done = parlour("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", *where)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "by a later Parlour. Upgrade to" in done.stderr
    await data.check()


async def test_a_command_does_not_migrate_under_an_earlier_server(tmp_path, release):
    data = Data(tmp_path)
    before = data.version
    server = claim(tmp_path, exclusive=True)
    release(*LATER)
    with pytest.raises(CannotOpen, match="An earlier Parlour is running"):
        await open_store(tmp_path)
    assert data.version == before
    server.release()
    await (await open_store(tmp_path)).close()
    assert data.version == len(MIGRATIONS)
