"""Bringing the tables up to date. They live in a schema of their own."""

from asyncpg import Connection

from parlour.store.contract import CannotOpen
from parlour.store.migrations import MIGRATIONS

LOCKS = 0x50617272
"""The first half of the key of each of Parlour's advisory locks."""

_BEGINNING = "CREATE TABLE schema_version (number) AS VALUES (0)"
_EXISTING = """
    SELECT (SELECT true FROM pg_namespace WHERE nspname = 'parlour'),
        (SELECT true FROM pg_tables WHERE schemaname = 'parlour' AND tablename = 'schema_version')
"""


async def bring_up_to_date(connection: Connection) -> None:
    # Servers that start together take turns, and the later ones find nothing left to do.
    await connection.execute(f"SET statement_timeout = 0; SELECT pg_advisory_lock({LOCKS}, 0)")
    async with connection.transaction():
        has_schema, has_version = await connection.fetchrow(_EXISTING)
        if not has_schema:
            await connection.execute("CREATE SCHEMA parlour")
        if not has_version:
            await connection.execute(_BEGINNING)
        version = await connection.fetchval("SELECT number FROM schema_version")
        if version > len(MIGRATIONS):
            raise CannotOpen("The database was set up by a later Parlour. Upgrade to use it.")
        for migration in MIGRATIONS[version:]:
            for statement in (*migration.postgres, "UPDATE schema_version SET number = number + 1"):
                await connection.execute(statement)
    await connection.execute(f"SELECT pg_advisory_unlock({LOCKS}, 0)")
