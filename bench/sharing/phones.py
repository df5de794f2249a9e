"""Phones for these benchmarks, and a server that takes each one's word for its address."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

from bench import processes
from bench.processes import Failed
from parlour.room.protocol.patches import patched


@contextmanager
def server(*flags: str) -> Iterator[tuple[Any, str]]:
    """Its process and its address."""
    port = processes.free_port()
    with processes.scratch_folder() as data:
        command = [*processes.serve_command(port, Path(data)), *flags]
        with processes.serving([*command, "--trusted-proxy", processes.LOOPBACK], port) as process:
            yield process, f"http://{processes.LOOPBACK}:{port}/"


@asynccontextmanager
async def caller(url: str, number: int = 1) -> AsyncIterator[aiohttp.ClientSession]:
    address = {"X-Forwarded-For": f"192.0.2.{number}"}
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(url, connector=connector, headers=address) as session:
        yield session


class Phone:
    def __init__(self, session: aiohttp.ClientSession, token: str | None = None) -> None:
        self.session, self.token = session, token or secrets.token_hex(16)
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.view: Any = None
        self.bytes = 0
        self._ids = count(1)
        self._answers: asyncio.Queue[str | None] = asyncio.Queue()

    @property
    def phase(self) -> Any:
        return self.view["common"]["game"]["phase"]

    @property
    def seat(self) -> str:
        return str(self.view["own"]["seats"][0])

    async def open_room(self) -> str:
        async with self.session.post("api/rooms", headers=self.headers) as response:
            code = str((await response.json())["code"])
        await self.connect(code)
        return code

    async def connect(self, code: str, *, display: bool = False) -> "Phone":
        self.socket = await self.session.ws_connect("ws")
        hello = {"type": "hello", "protocol": 1, "room": code, "token": self.token}
        await self.socket.send_json(hello | {"display": display})
        self._reading = asyncio.create_task(self._read())
        return self

    async def ask(self, kind: str, **fields: Any) -> float:
        """Gives the seconds until it was saved."""
        return await self._act({"type": "ask", "command": {"type": kind, **fields}})

    async def play(self, kind: str, *, as_host: bool = False, **fields: Any) -> float:
        seat, step = None if as_host else self.seat, self.view["common"]["step"]["number"]
        move = {"type": kind, **fields}
        return await self._act({"type": "play", "seat": seat, "step": step, "move": move})

    async def reach(self, phase: str) -> None:
        async with asyncio.timeout(60):
            while True:
                if self.view["common"]["game"] and self.phase["type"] == phase:
                    return
                await asyncio.sleep(0.05)

    async def _act(self, action: dict[str, Any]) -> float:
        began = time.perf_counter()
        await self.socket.send_json(action | {"id": next(self._ids)})
        if refusal := await asyncio.wait_for(self._answers.get(), 120):
            raise Failed(f"Parlour refused {action}: {refusal}.")
        return time.perf_counter() - began

    async def _read(self) -> None:
        async for frame in self.socket:
            self.bytes += len(frame.data)
            message = msgspec.json.decode(frame.data)
            self.view = patched(self.view, message.get("changes", {}))
            if "ack" in message or "code" in message:
                self._answers.put_nowait(message.get("code"))


async def guest(session: aiohttp.ClientSession, code: str, name: str, **how: bool) -> Phone:
    phone = await Phone(session).connect(code)
    await phone.ask("join", name=name, **how)
    return phone


async def start_writing(host: Phone) -> None:
    settings = {"starting_player": host.seat, "sand_seconds": 0}
    await host.ask("choose_game", game="topfive")
    await host.ask("configure", game="topfive", settings=settings)
    await host.ask("start")
    await host.play("choose_theme", theme=0, about=host.seat)


async def tap_until(phone: Phone, done: asyncio.Future[Any]) -> list[float]:
    """The seconds that each tap took. Every one changes what the whole room sees."""
    taps: list[float] = []
    while not taps or not done.done():
        taps.append(await phone.ask("dress", seat=phone.seat, avatar=len(taps) % 16, colour=0))
        await asyncio.sleep(0.03)
    return taps
