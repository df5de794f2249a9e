"""Browsers that Playwright cannot drive here, each by its own protocol, and all alike to a test."""

import base64
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import closing, contextmanager, suppress
from itertools import count
from math import prod
from pathlib import Path

import websocket
from PIL import Image

from tests.browser.support.inspection import SCREENSHOTS
from tests.support.server import free_port

_SCREEN = (1280, 900)
_QT = ("PyQt5==5.12.3", "PyQtWebEngine==5.12.1")
_QT_FOLDER = Path(sys.prefix) / "chromium-69"
_QT_WINDOW = """
from pathlib import Path
from PyQt5.QtCore import Qt, QTimer, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["tv", "--disable-gpu"])
view = QWebEngineView()
view.resize(1280, 720)
view.load(QUrl("about:blank"))
view.show()
home = Path.home()
def obey():
    for order in home.glob("*.order"):
        if order.stem == "photograph":
            view.grab().save(str(home / "picture.png"))
        else:
            QTest.keyClick(view.focusProxy(), getattr(Qt, f"Key_{order.stem}"))
        order.unlink()
timer = QTimer(timeout=obey)
timer.start(50)
app.exec_()
"""


def eventually(attempt, seconds=90):
    """The first answer that is neither empty nor a refused connection."""
    give_up_at = time.monotonic() + seconds
    while time.monotonic() < give_up_at:
        with suppress(OSError):
            if answer := attempt():
                return answer
        time.sleep(0.1)
    raise AssertionError(f"{attempt} never answered")


class Driver:
    def run(self, function, *arguments):
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(self._evaluate(f"{call}.then((it) => JSON.stringify([it]))"))[0]

    def photograph(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(self._picture()))


def _tap(x, y):
    steps = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return {"actions": [{"type": "pointer", "id": "finger", "actions": steps}]}


class WebKit(Driver):
    """WebDriver."""

    def __init__(self, port, home):
        self._home = home
        self._url = f"http://127.0.0.1:{port}/session"
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = eventually(lambda: _http(self._url, {"capabilities": {"alwaysMatch": options}}))
        self._url += f"/{session['value']['sessionId']}"
        self._call("window/rect", width=450, height=850)

    def go(self, url):
        self._call("url", url=url)

    def tap(self, x, y):
        self._call("actions", **_tap(x, y))

    def _evaluate(self, expression):
        return self._call("execute/sync", script=f"return {expression}", args=[])

    def _picture(self):
        """From the X server's memory: the protocol's own screenshot hangs on a turning card."""
        dump = (self._home / "Xvfb_screen0").read_bytes()
        screen = Image.frombytes("RGB", _SCREEN, dump[-4 * prod(_SCREEN) :], "raw", "BGRX")
        screen.crop((0, 0, 460, _SCREEN[1])).save(picture := io.BytesIO(), "png")
        return base64.b64encode(picture.getvalue())

    def _call(self, path, **body):
        return _http(f"{self._url}/{path}", body or None)["value"]


class _OverASocket(Driver):
    def __init__(self, url):
        self._ids = count(1)
        self._socket = websocket.create_connection(url, timeout=90, suppress_origin=True)

    def close(self):
        self._socket.shutdown()

    def call(self, method, **params):
        self._socket.send(
            json.dumps({"id": (id_ := next(self._ids)), "method": method, "params": params})
        )
        while (answer := json.loads(self._socket.recv())).get("id") != id_:
            pass
        assert "error" not in answer, answer
        assert "exceptionDetails" not in answer["result"], answer
        return answer["result"]


class Firefox(_OverASocket):
    """WebDriver BiDi."""

    def __init__(self, port):
        super().__init__(f"ws://127.0.0.1:{port}/session")
        self.call("session.new", capabilities={})
        self._tab = {"context": self.call("browsingContext.create", type="tab")["context"]}
        self.call(
            "browsingContext.setViewport", viewport={"width": 390, "height": 750}, **self._tab
        )

    def go(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def tap(self, x, y):
        self.call("input.performActions", **_tap(x, y), **self._tab)

    def _evaluate(self, expression):
        answer = self.call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        return answer["result"]["value"]

    def _picture(self):
        return self.call("browsingContext.captureScreenshot", **self._tab)["data"]


class OldTv(_OverASocket):
    """Chromium 69, by the DevTools protocol."""

    def __init__(self, port, home):
        self._home = home
        pages = eventually(lambda: _http(f"http://127.0.0.1:{port}/json"))
        super().__init__(pages[0]["webSocketDebuggerUrl"])
        self.call("Page.enable")

    def go(self, url):
        self.run("() => { window.left = true }")
        self.call("Page.navigate", url=url)
        eventually(lambda: self.run("() => !window.left && document.readyState === 'complete'"))

    def press(self, key):
        self._order("Return" if key == "Enter" else key.removeprefix("Arrow"))
        self.run("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")

    def _evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True)
        return answer["result"]["value"]

    def _picture(self):
        self._order("photograph")
        return base64.b64encode((self._home / "picture.png").read_bytes())

    def _order(self, name):
        """In this build the protocol's keys never arrive and its screenshots crash."""
        (order := self._home / f"{name}.order").touch()
        eventually(lambda: not order.exists())


@contextmanager
def webkit(folder):
    port = free_port()
    command = ["dbus-run-session", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
    with _on_a_screen(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        yield WebKit(port, folder)


@contextmanager
def firefox(folder):
    port = free_port()
    # Its own calls home go to a proxy that is not there. Loopback is never proxied.
    proxies = {f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")}
    ports = {f"{name}_port": free_port() for name in proxies}
    settings = {"network.proxy.type": 1, "network.proxy.failover_direct": False} | proxies | ports
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items())
    (folder / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", port]
    with _running(command, folder), closing(eventually(lambda: Firefox(port))) as driver:
        yield driver


@contextmanager
def old_tv(folder):
    if not (_QT_FOLDER / "PyQt5/QtWebEngineWidgets.so").exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", _QT_FOLDER]
        subprocess.run([*install, *_QT], check=True)
    port = free_port()
    settings = {"PYTHONPATH": str(_QT_FOLDER), "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}"}
    if os.geteuid() == 0:
        settings["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
    with (
        _on_a_screen([sys.executable, "-c", _QT_WINDOW], folder, **settings),
        closing(OldTv(port, folder)) as driver,
    ):
        yield driver


def _on_a_screen(command, folder, **settings):
    screen = "-screen 0 {}x{}x24 -fbdir {}".format(*_SCREEN, folder)
    return _running(["xvfb-run", "-a", "-s", screen, *command], folder, **settings)


@contextmanager
def _running(command, folder, **settings):
    environment = os.environ | {"HOME": str(folder)} | settings
    with subprocess.Popen(
        list(map(str, command)), env=environment, start_new_session=True
    ) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _http(url, body=None):
    request = urllib.request.Request(url, body and json.dumps(body).encode())
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        request, timeout=90
    ) as answer:
        return json.load(answer)
