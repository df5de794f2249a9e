"""Opening the SQLite file, and bringing its tables up to date."""

import sqlite3
from contextlib import ExitStack, nullcontext
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from parlour.store.contract import CannotOpen
from parlour.store.migrations import MIGRATIONS

FILE_NAME = "parlour.sqlite3"

_SECONDS_TO_WAIT_FOR_A_LOCK = 1.5


def claim(folder: Path, *, exclusive: bool) -> BaseFileLock:
    """Make sure of the folder and, if `exclusive`, keep servers off it until the release."""
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if exclusive:
            lock.acquire()
    except Timeout:
        raise CannotOpen(
            f"Parlour is already running on {folder}. Stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise CannotOpen(f"Cannot use {folder} for data: {error.strerror}.") from error
    return lock


def connect(folder: Path, lock: BaseFileLock) -> sqlite3.Connection:
    """`lock` is from `claim`."""
    file = folder / FILE_NAME
    try:
        with ExitStack() as on_failure:
            connection = sqlite3.connect(
                file,
                timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
                isolation_level=None,
                check_same_thread=False,
            )
            on_failure.callback(connection.close)
            version = _version(connection, file)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            # On macOS, a plain fsync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            if version < len(MIGRATIONS):
                # An earlier release's server must not have its tables changed under it.
                with lock if version else nullcontext():
                    _migrate(connection, file)
            # Only now, or a step that rebuilds a table would delete the rows that refer to it.
            connection.execute("PRAGMA foreign_keys = ON")
            on_failure.pop_all()
    except Timeout:
        raise CannotOpen(f"An earlier Parlour is running on {folder}. Stop it first.") from None
    except sqlite3.Error as error:
        raise CannotOpen(f"Cannot open {file}: {error}.") from error
    return connection


def _version(connection: sqlite3.Connection, file: Path) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise CannotOpen(f"{file} was written by a later Parlour. Upgrade to open it.")
    return int(version)


def _migrate(connection: sqlite3.Connection, file: Path) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again, as another process may have got here first.
        for migration in MIGRATIONS[_version(connection, file) :]:
            for statement in migration.sqlite:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
