"""What differs from one host's computer and network to the next."""

import asyncio
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import create_autospec

import pytest
from zeroconf.asyncio import AsyncZeroconf

from parlour.cli import left_out
from parlour.server.startup import local_name as names
from parlour.server.startup import own_address
from parlour.server.startup.accepting import accept_forever
from parlour.server.startup.own_address import Site
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_what_a_system_cannot_have_is_said_once(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(left_out, "left_out", lambda: ["onnxruntime"])
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    for _ in range(2):
        left_out.say_once(tmp_path)
    [line] = capsys.readouterr().out.splitlines()
    assert "no onnxruntime for this system" in line


@pytest.fixture
def wifi(monkeypatch):
    """The computer's one interface, whose address a test can change."""
    interface = ["wlan0", "192.168.1.23"]
    monkeypatch.setattr(own_address, "_interfaces", lambda: [tuple(interface)])
    monkeypatch.setattr(own_address, "_SECONDS_BETWEEN_LOOKS", 0)
    monkeypatch.setattr(names, "_SECONDS_BETWEEN_LOOKS", 0)
    return interface


@pytest.mark.parametrize(
    ("host", "public_url", "named"),
    [
        ("0.0.0.0", None, True),
        ("192.168.1.23", None, True),
        ("0.0.0.0", "http://192.168.1.23:8340/", True),
        ("0.0.0.0", "https://example.org/", False),
        ("127.0.0.1", None, False),
        ("::1", None, False),
        ("127.0.0.1", "http://192.168.1.23:8340/", False),
    ],
)
def test_only_a_server_on_a_home_network_has_a_name(wifi, host, public_url, named):
    name = names.local_name(host, Site(host, 8340, public_url))
    assert (name or "").endswith(".local") == named
    assert name == names.local_name(host, Site(host, 8340, public_url))


def test_a_server_on_loopback_shows_no_name(tmp_path):
    with Server(tmp_path) as server:
        assert server.stop() == 0
        assert ".local" not in server.output


async def test_the_name_follows_the_computer_to_another_network(wifi, monkeypatch):
    announced = asyncio.Queue()
    kind = create_autospec(AsyncZeroconf)
    responder = kind.return_value
    responder.__aenter__.return_value, responder.__aexit__.return_value = responder, False
    responder.async_register_service.side_effect = lambda info, **_: announced.put_nowait(info)
    monkeypatch.setattr(names, "AsyncZeroconf", kind)
    task = asyncio.create_task(names.announce("parlour-ab12.local", Site("0.0.0.0", 8340, None)))
    for address in ("192.168.1.23", "10.0.0.7"):
        wifi[1] = address
        info = await announced.get()
        assert (info.server, info.parsed_addresses()) == ("parlour-ab12.local.", [address])
    task.cancel()
    await asyncio.wait([task])
    assert responder.__aexit__.await_count == 2


async def test_a_connection_that_is_aborted_leaves_the_door_open(monkeypatch):
    loop = asyncio.get_running_loop()
    accept, failures, arrived = loop.sock_accept, [ConnectionAbortedError()], asyncio.Event()

    async def failing_once(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.close()
            arrived.set()

    monkeypatch.setattr(loop, "sock_accept", failing_once)
    listener = socket.create_server(("127.0.0.1", 0))
    task = asyncio.create_task(accept_forever(listener, Greeter))
    with socket.create_connection(listener.getsockname()):
        await arrived.wait()
    task.cancel()
    await asyncio.wait([task])
    assert (failures, listener.fileno()) == ([], -1)


@pytest.mark.parametrize("with_python", [True, False])
def test_the_mac_launcher_plays_or_says_how_to_get_python(tmp_path, with_python):
    folder, tools = tmp_path / "Zoë’s games", tmp_path / "tools"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts" / "play").write_text("print('playing')")
    launcher = shutil.copy(ROOT / "Play on a Mac.command", folder)
    tools.mkdir()
    (tools / "dirname").symlink_to(shutil.which("dirname"))
    (tools / "python3").symlink_to(sys.executable if with_python else shutil.which("false"))
    done = subprocess.run([launcher], env={"PATH": tools}, capture_output=True, text=True)
    assert ("playing" if with_python else "python.org/downloads") in done.stdout
    assert (done.returncode == 0) == with_python
