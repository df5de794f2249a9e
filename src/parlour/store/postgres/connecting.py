"""Making a connection, and saying why one cannot be made."""

import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg

from parlour.store.contract import CannotOpen
from parlour.store.postgres.migrating import bring_up_to_date

PATIENCE = 4
"""Seconds that any call waits for PostgreSQL."""

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# PostgreSQL gives up on a statement before we do, so that we hear that it was not saved.
_SETTINGS = f"""
    SET search_path = parlour;
    SET statement_timeout = '{PATIENCE - 1}s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""

_BAD_URL = (
    "--database must look like postgresql://user:password@host:5432/name, "
    "with any @ / ? or # in the password percent-encoded."
)
# No sentence quotes the URL or an error, since a mistyped password can end up in any part of it.
_CAUSES: dict[type[Exception], str] = {
    asyncpg.InvalidAuthorizationSpecificationError: "it refused the user or the password",
    asyncpg.InvalidCatalogNameError: "it has no database of that name",
    asyncpg.InsufficientPrivilegeError: "that user may not create or use the schema `parlour`",
    asyncpg.UndefinedObjectError: "it does not know a setting in the URL",
    asyncpg.CannotConnectNowError: "it is starting or stopping",
    asyncpg.TooManyConnectionsError: "it has too many connections",
    asyncpg.ReadOnlySQLTransactionError: "it is read-only",
    asyncpg.DiskFullError: "its disk is full",
    asyncpg.PostgresConnectionError: "the connection was lost",
    asyncpg.InterfaceError: "the connection was lost",
    socket.gaierror: "no host has that name",
    ssl.SSLError: "a secure connection could not be made",
    FileNotFoundError: "a socket or certificate that the URL names is missing",
    TimeoutError: "it did not answer in time",
    OSError: "it is not running at that host and port, or turned the connection down",
}


async def connect(url: str) -> asyncpg.Connection:
    connection = await asyncpg.connect(url, timeout=PATIENCE)
    try:
        await connection.execute(_SETTINGS, timeout=PATIENCE)
        # PostgreSQL's text has no room for NUL, or for what its encoding lacks. Escapes fit.
        await connection.set_type_codec(
            "text",
            schema="pg_catalog",
            format="binary",
            encoder=lambda text: text.encode("unicode_escape"),
            decoder=lambda data: data.decode("unicode_escape"),
        )
    except BaseException:
        connection.terminate()
        raise
    return connection


@asynccontextmanager
async def first_connection(url: str) -> AsyncIterator[asyncpg.Connection]:
    """A connection to a database whose tables are ready. Any failure is a `CannotOpen`."""
    try:
        connection = await _connect_as_typed(url)
        try:
            await bring_up_to_date(connection)
            yield connection
        finally:
            connection.terminate()
    except FAILURES as error:
        causes = (cause for kind, cause in _CAUSES.items() if isinstance(error, kind))
        cause = next(causes, type(error).__name__)
        raise CannotOpen(f"Cannot use PostgreSQL at --database: {cause}.") from None


async def _connect_as_typed(url: str) -> asyncpg.Connection:
    try:
        parts = urlsplit(url)
        if parts.netloc.count("@") > 1 or "@" in parts.path or "#" in url:
            raise CannotOpen(_BAD_URL)
        return await connect(url)
    except ssl.SSLError:
        raise
    except (ValueError, IndexError, OverflowError):
        raise CannotOpen(_BAD_URL) from None
