"""`--share`, against a stand-in that prints what cloudflared's quick_tunnel.go prints."""

import json
import re
import sys
import time
import urllib.error
import urllib.request

import psutil
import pytest

from tests.support.server import Server, parlour

ADDRESS = "https://odd-quiet-words-here.trycloudflare.com"
ASKING = [
    "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
]
OPENED = [*ASKING, "INF +------+", f"INF |  {ADDRESS}      |", "INF +------+"]
OFFLINE = [
    *ASKING,
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
]
HERE = ("--host", "127.0.0.1", "--port", 0, "--no-browser", "--share")


def stand_in(folder, lines, seconds):
    """The variables that put it, and nothing else, on the path."""
    program = folder / "cloudflared"
    program.write_text(f"""#!{sys.executable}
import sys, time
open(sys.argv[0] + ".arguments", "w").write(" ".join(sys.argv[1:]))
print(*{lines!r}, sep="\\n", file=sys.stderr, flush=True)
time.sleep({seconds})
""")
    program.chmod(0o755)
    return {"PATH": str(folder)}


def said(server, pattern):
    for _ in range(600):
        if found := re.search(pattern, server.output):
            return found
        time.sleep(0.1)
    raise AssertionError(server.output)


def open_room(server, password, guest):
    headers = {"Authorization": f"Bearer {'a' * 32}", "X-Forwarded-For": guest}
    body = json.dumps({"password": password}).encode()
    request = urllib.request.Request(f"{server.url}api/rooms", body, headers)
    try:
        answer = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
    except urllib.error.HTTPError as error:
        answer = error
    with answer:
        return answer.status


def test_it_sets_the_address_the_proxy_and_a_password(tmp_path):
    flags = ("--share", "--max-rooms-per-address", 1)
    with Server(tmp_path / "data", *flags, env=stand_in(tmp_path, OPENED, 120)) as server:
        password = said(server, f"Host at {server.url}.* password is (.+)")[1]
        assert f"open at {ADDRESS}/" in server.output
        assert (tmp_path / "cloudflared.arguments").read_text().endswith(f"--url {server.url[:-1]}")
        assert open_room(server, None, "192.0.2.1") == 403
        opened = [open_room(server, password, f"192.0.2.{guest}") == 201 for guest in (1, 2, 2)]
        assert opened == [True, True, False]
        [tunnel] = psutil.Process(server.process.pid).children()
        assert server.stop() == 0
        assert not tunnel.is_running()
        assert "tunnel has closed" not in server.output


def test_a_tunnel_that_closes_is_reported_and_the_server_goes_on(tmp_path):
    flags = ("--share", "--password", "[bold]:ok:")
    with Server(tmp_path / "data", *flags, env=stand_in(tmp_path, OPENED, 0)) as server:
        said(server, "The tunnel has closed")
        said(server, re.escape("password is [bold]:ok:"))
        assert server.status("/healthz") == 200


@pytest.mark.parametrize(
    ("lines", "flags", "cause"),
    [
        (None, (), "needs cloudflared. Get it"),
        (OFFLINE, (), "no such host"),
        (OPENED, ("--public-url", "https://example.org"), "Leave out --public-url"),
    ],
)
def test_with_no_tunnel_it_says_why(tmp_path, lines, flags, cause):
    path = stand_in(tmp_path, lines, 0) if lines else {"PATH": str(tmp_path)}
    done = parlour("serve", *HERE, "--data-dir", tmp_path / "data", *flags, **path)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (1, True)


def test_a_tunnel_that_never_connects_is_reported(tmp_path):
    lines = [*OPENED, "ERR Failed to dial a quic connection"]
    with Server(tmp_path / "data", "--share", env=stand_in(tmp_path, lines, 120)) as server:
        said(server, "has not connected")
        assert server.stop() == 0
