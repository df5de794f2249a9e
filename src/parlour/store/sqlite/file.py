"""Opening the SQLite file, and its tables."""

import sqlite3
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from parlour.store.contract import CannotOpen

FILE_NAME = "parlour.sqlite3"

_SECONDS_TO_WAIT_FOR_A_LOCK = 1.5
_SCHEMA_VERSION = 1
# Bodies come last, so that a scan of the other columns never reads them.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, format INTEGER NOT NULL,
    saved_at REAL NOT NULL, wake_at REAL, stopped_at REAL, origin TEXT NOT NULL,
    body BLOB NOT NULL, padding BLOB);
CREATE INDEX IF NOT EXISTS rooms_by_origin ON rooms (origin);
CREATE INDEX IF NOT EXISTS rooms_to_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE TABLE IF NOT EXISTS records (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL,
    body BLOB NOT NULL, PRIMARY KEY (code, number));
CREATE TABLE IF NOT EXISTS decks (
    id TEXT PRIMARY KEY, owner TEXT, name TEXT NOT NULL, game TEXT NOT NULL,
    count INTEGER NOT NULL, body BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS decks_by_owner ON decks (owner);
CREATE TABLE IF NOT EXISTS pulse (at REAL NOT NULL);
INSERT INTO pulse SELECT 0 WHERE NOT EXISTS (SELECT * FROM pulse);
PRAGMA user_version = {_SCHEMA_VERSION};
COMMIT;
"""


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


def connect(folder: Path) -> sqlite3.Connection:
    file = folder / FILE_NAME
    try:
        connection = sqlite3.connect(
            file,
            timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
            isolation_level=None,
            check_same_thread=False,
        )
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > _SCHEMA_VERSION:
            connection.close()
            raise CannotOpen(f"{file} was written by a later Parlour. Upgrade to open it.")
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        if version < _SCHEMA_VERSION:
            connection.executescript(_SCHEMA)
    except sqlite3.Error as error:
        raise CannotOpen(f"Cannot open {file}: {error}.") from error
    return connection
