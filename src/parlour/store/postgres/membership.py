"""Which servers are running.

Each holds an advisory lock, which goes at once if its process dies or PostgreSQL restarts, and
renews a row, which goes stale if it freezes or its machine is lost.
"""

import secrets

from asyncpg import Connection

from parlour.store.postgres.migrating import LOCKS

_RUNNING = f"""
    seen_at > now() - interval '5 seconds' AND id::oid IN (
        SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = {LOCKS})
"""


class Membership:
    def __init__(self) -> None:
        self.id = 1 + secrets.randbelow(2**31 - 1)

    async def alone(self, session: Connection) -> bool:
        others = f"SELECT FROM servers WHERE id <> $1 AND {_RUNNING}"
        return not await session.fetch(others, self.id)

    async def renew(self, session: Connection) -> bool:
        """Stay a member, and strike off the dead. False if this server had to join afresh."""
        await session.execute(f"DELETE FROM servers WHERE NOT ({_RUNNING})")
        renewal = "UPDATE servers SET seen_at = now() WHERE id = $1 RETURNING true"
        if await session.fetchval(renewal, self.id):
            return True
        await session.execute(f"SELECT pg_advisory_lock_shared({LOCKS}, $1)", self.id)
        await session.execute("INSERT INTO servers VALUES ($1, now())", self.id)
        return False
