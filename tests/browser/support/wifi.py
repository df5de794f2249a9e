"""A relay between a browser and its server, on loopback, with a poor network's faults to order."""

import socket
import threading
import time
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self.delay = 0
        """Seconds that all that the browser sends is held up."""
        self._server_port, self._links, self._fault = server_port, [], None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Connections look open, and carry nothing."""
        self._fault = "drop"

    def half_close(self):
        """The server is told that the browser has finished, and the browser is told nothing."""
        self._fault = "half-close"
        for _, to_server in self._links:
            with suppress(OSError):
                to_server.shutdown(socket.SHUT_WR)

    def mend(self):
        """Connections that lost bytes cannot go on."""
        broken, self._links = (self._links, []) if self._fault else ([], self._links)
        self._fault, self.delay = None, 0
        for end in (end for link in broken for end in link):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.drop()
        self.mend()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                link = (
                    self._listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self._server_port)),
                )
                self._links.append(link)
                for ends, upward in ((link, True), (link[::-1], False)):
                    threading.Thread(target=self._carry, args=(*ends, upward), daemon=True).start()

    def _carry(self, source, sink, upward):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay * upward)
                if not self._fault:
                    sink.sendall(data)
            if not self._fault:
                sink.shutdown(socket.SHUT_RDWR)
        if not self._fault:
            source.close()
