"""Taking a port."""

import errno
import socket

DEFAULT_PORT = 8340
_PORTS_TO_TRY = 20


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, the default or else the next free one, so that a restart finds it again."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET

    def bind(port: int) -> socket.socket:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)

    if port is not None:
        return bind(port)
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY):
        try:
            return bind(candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return bind(0)
