"""What one client can do within every stated limit. Each load ends by itself."""

import asyncio
import io
import string
import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp
from aiohttp import ClientSession

from bench.sharing.phones import Phone, caller, guest, start_writing
from parlour.decks.formats.ods import MEDIA_TYPE

_rng = Random(0)


def _nonsense(letters: int) -> str:
    return "".join(_rng.choices(string.ascii_lowercase + "    ", k=letters)).strip() or "x"


async def _room(session: ClientSession) -> tuple[Phone, str]:
    code = await (host := Phone(session)).open_room()
    await host.ask("join", name="Host")
    return host, code


async def _request(phone: Phone, method: str, path: str, **options: Any) -> bytes:
    with suppress(aiohttp.ClientError):
        async with phone.session.request(method, path, headers=phone.headers, **options) as answer:
            return await answer.read()
    return b""


async def _deck(phone: Phone, cards: int) -> str:
    rows = [
        {"theme": _nonsense(100), "set": "universal", "answers": "|".join(map(_nonsense, [50] * 8))}
        for _ in range(cards)
    ]
    deck = {"name": "Full", "game": "topfive", "cards": rows}
    async with phone.session.post("api/decks", headers=phone.headers, json=deck) as answer:
        return str((await answer.json())["id"])


async def large_pings(session: ClientSession) -> None:
    _, code = await _room(session)
    ping = '{"type":"ping","x":[' + ",".join(["[]"] * 5400) + "]}"

    async def flood() -> None:
        phone = await Phone(session).connect(code)
        for _ in range(200):
            await phone.socket.send_str(ping)
        await asyncio.sleep(10)

    await asyncio.gather(*(flood() for _ in range(10)))


async def seven_hundred_tabs_close(session: ClientSession) -> None:
    _, code = await _room(session)
    guests = await asyncio.gather(*(guest(session, code, str(n)) for n in range(99)))
    tokens = [*(phone.token for phone in guests for _ in range(5)), *[None] * 100]
    tabs = await asyncio.gather(*(Phone(session, token).connect(code) for token in tokens))
    await asyncio.sleep(2)
    await asyncio.gather(*(phone.socket.close() for phone in (*guests, *tabs)))


async def ninety_join(session: ClientSession) -> None:
    _, code = await _room(session)
    await asyncio.gather(*(guest(session, code, str(n)) for n in range(90)))


async def stalled_uploads(session: ClientSession) -> None:
    async def most_of_a_file() -> AsyncIterator[bytes]:
        for _ in range(99):
            yield b"x" * 100_000
        await asyncio.sleep(12)

    sending = (
        _request(Phone(session), "POST", "api/decks/preview", data=most_of_a_file())
        for _ in range(150)
    )
    await asyncio.gather(*sending)


async def nonsense_lists(session: ClientSession) -> None:
    host, code = await _room(session)
    players = [host, *[await guest(session, code, f"P{n}") for n in range(15)]]
    fans = await asyncio.gather(*(guest(session, code, str(n), audience=True) for n in range(120)))
    await start_writing(host)
    for phone in (*fans, *players):
        await phone.reach("writing")
        await phone.play("write", rows=[_nonsense(60) for _ in range(5)], done=True)
    await asyncio.sleep(8)


async def swelling_workbooks(session: ClientSession) -> None:
    entity = (
        f'<!DOCTYPE a [<!ENTITY e "{"x" * 10_000}">]><a>{" " * 45_000_000}{"&e;" * 350_000}</a>'
    )
    for xml in (entity, f"<a>{'<b/>' * 12_000_000}</a>"):
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", MEDIA_TYPE)
            archive.writestr("content.xml", xml)
        await _request(Phone(session), "POST", "api/decks/preview", data=file.getvalue())


async def five_hundred_rooms(session: ClientSession) -> None:
    await asyncio.gather(*(_request(Phone(session), "POST", "api/rooms") for _ in range(500)))


async def largest_pads(session: ClientSession) -> None:
    lists = ([[_nonsense(60) for _ in range(5)] for _ in range(16)] for _ in range(16))
    pad = {"rounds": [{"theme": "", "lists": each} for each in lists], "settings": {"rounds": 16}}
    with suppress(TimeoutError):
        async with asyncio.timeout(5):
            await asyncio.gather(
                *(_request(Phone(session), "POST", "api/score", json=pad) for _ in range(33))
            )


async def full_decks_and_qr_codes(session: ClientSession) -> None:
    host, code = await _room(session)
    deck = await _deck(host, 10_000)

    async def again_and_again(method: str, path: str, times: int) -> None:
        for number in range(times):
            await _request(host, method, path, json={"key": f"{number:032x}"})

    await asyncio.gather(*(again_and_again("GET", f"api/decks/{deck}", 10) for _ in range(8)))
    await asyncio.gather(
        *(again_and_again("POST", f"api/rooms/{code}/qr.svg", 80) for _ in range(8))
    )


async def eight_decks_printed(session: ClientSession) -> None:
    deck = await _deck(phone := Phone(session), 60)
    path, options = f"api/decks/{deck}/print", {"cards_only": True}
    await asyncio.gather(*(_request(phone, "POST", path, json=options) for _ in range(8)))


async def twenty_full_decks(session: ClientSession) -> None:
    host, code = await _room(session)
    await guest(session, code, "Guest")
    await host.ask("use_decks", decks=[await _deck(host, 10_000) for _ in range(20)])
    await start_writing(host)


LOADS: dict[str, Callable[[ClientSession], Awaitable[None]]] = {
    load.__name__.replace("_", " "): load
    for load in (
        *(large_pings, seven_hundred_tabs_close, ninety_join, stalled_uploads, nonsense_lists),
        *(swelling_workbooks, five_hundred_rooms, largest_pads, full_decks_and_qr_codes),
        *(eight_decks_printed, twenty_full_decks),
    )
}


def run(name: str, url: str) -> None:
    async def as_one_client() -> None:
        async with caller(url, 2) as session:
            await LOADS[name](session)

    asyncio.run(as_one_client())
