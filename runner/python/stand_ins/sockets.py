"""TCP sockets whose bytes go to the page. The page decides which addresses answer."""

import errno
import itertools
import os
import socket
import ssl
from collections import deque
from collections.abc import Buffer
from typing import Any, NoReturn, Self

from .frames import current_line
from .turns import turns
from .worker import host, to_js

LOOPBACK = "127.0.0.1"
BUFFER_BYTES = 1 << 18

# The open sockets, by their file descriptors.
sockets: dict[int, Socket] = {}
_numbers = itertools.count(100)
_host_names: set[str] = set()
_inet_pton = socket.inet_pton


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class Socket:
    def __init__(self, family: int = socket.AF_INET, type: int = socket.SOCK_STREAM, proto: int = 0) -> None:
        if type != socket.SOCK_STREAM:
            raise OSError(errno.EPROTONOSUPPORT, "a program in the page has only TCP, to the broker")
        self.family, self.type, self.proto = family, type, proto
        self.is_connecting = False
        # The size and the line of each piece that is about to be sent, if that was noted earlier.
        self.noted_lines: deque[tuple[int, int | None]] = deque()
        self._number = next(_numbers)
        self._timeout = socket.getdefaulttimeout()
        self._address: tuple[str, int] | None = None
        # The other end of a socket pair.
        self._peer: Socket | None = None
        self._received = bytearray()
        self._has_ended = False
        self._error = 0
        sockets[self._number] = self

    def __repr__(self) -> str:
        return f"<socket.socket fd={self._number}, raddr={self._address}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_readable(self) -> bool:
        return bool(self._received) or self._has_ended

    def fileno(self) -> int:
        return self._number

    def gettimeout(self) -> float | None:
        return self._timeout

    def settimeout(self, timeout: float | None) -> None:
        self._timeout = timeout

    def setblocking(self, is_blocking: bool) -> None:
        self._timeout = None if is_blocking else 0

    def setsockopt(self, *_: object) -> None:
        """No option makes a difference here."""

    def getsockopt(self, level: int, option: int) -> int:
        values = {socket.SO_ERROR: self._error, socket.SO_SNDBUF: BUFFER_BYTES, socket.SO_RCVBUF: BUFFER_BYTES}
        return values.get(option, 0) if level == socket.SOL_SOCKET else 0

    def getsockname(self) -> tuple[str, int]:
        return LOOPBACK, 0

    def getpeername(self) -> tuple[str, int]:
        if self._address is None or self.is_connecting or self._error:
            raise _error(errno.ENOTCONN)
        return self._address

    def bind(self, _: object) -> NoReturn:
        raise OSError(errno.EACCES, "a program in the page cannot listen on a port")

    def connect(self, address: tuple[str, int]) -> None:
        if code := self.connect_ex(address):
            raise _error(code)

    def connect_ex(self, address: tuple[str, int]) -> int:
        if self._address:
            return errno.EISCONN
        name, port = address[:2]
        if not 0 <= port <= 0xFFFF:
            raise OverflowError("connect(): port must be 0-65535.")
        self._address, self.is_connecting = (name, port), True
        turns.receivers[self._number] = self._receive
        host.connect(self._number, name, port)
        if self._timeout == 0:
            return errno.EINPROGRESS
        turns.wait_for(lambda: not self.is_connecting, None)
        return self._error

    def send(self, data: Buffer, flags: int = 0) -> int:
        data = bytes(data)
        if self._peer:
            self._peer._received += data
            return len(data)
        self.getpeername()
        turns.make_room(len(data))
        if self._has_ended:
            raise _error(errno.EPIPE)
        rest = data
        while rest:
            size, line = self.noted_lines.popleft() if self.noted_lines else (len(rest), current_line())
            if size > len(rest):
                self.noted_lines.appendleft((size - len(rest), line))
            host.write(self._number, to_js(rest[:size]), line)
            rest = rest[size:]
            if line:
                turns.stop_polling()
        return len(data)

    def sendall(self, data: Buffer, flags: int = 0) -> None:
        self.send(data)

    def recv(self, size: int, flags: int = 0) -> bytes:
        if not self._peer:
            self.getpeername()
        if self._timeout != 0:
            turns.wait_for(lambda: self.is_readable, self._timeout)
        if not self.is_readable:
            raise _error(errno.EAGAIN) if self._timeout == 0 else TimeoutError("timed out")
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def shutdown(self, how: int) -> None:
        self.getpeername()
        if how != socket.SHUT_RD:
            self._disconnect()

    def close(self) -> None:
        self._disconnect()
        sockets.pop(self._number, None)
        self._number = -1

    def _disconnect(self) -> None:
        if turns.receivers.pop(self._number, None):
            host.close(self._number)
        self._has_ended = True
        if self._peer:
            self._peer._has_ended = True

    def _receive(self, kind: str, data: bytes) -> None:
        self.is_connecting = False
        self._received += data
        if kind == "refused":
            self._error = errno.ECONNREFUSED
        if kind in ("refused", "closed"):
            self._has_ended = True
            del turns.receivers[self._number]


def socketpair(*_: object) -> tuple[Socket, Socket]:
    first, second = Socket(), Socket()
    first._peer, second._peer = second, first
    return first, second


def getaddrinfo(host: str | None, port: int | str | None, *_: object, **__: object) -> list[Any]:
    """Any name but localhost stays a name, so that the page can say which host it has refused."""
    address = LOOPBACK if host in (None, "localhost") else str(host)
    _host_names.add(address)
    return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (address, int(port or 0)))]


def inet_pton(family: int, address: str) -> bytes:
    """pika checks with this what `getaddrinfo` has returned."""
    return _inet_pton(family, LOOPBACK if address in _host_names and family == socket.AF_INET else address)


def refuse_tls(*_: object, **__: object) -> NoReturn:
    raise NotImplementedError("a program in the page has no TLS, and reaches only amqp://localhost:5672")


def install() -> None:
    vars(socket).update(socket=Socket, socketpair=socketpair, getaddrinfo=getaddrinfo, inet_pton=inet_pton)
    ssl.SSLContext.__init__ = refuse_tls  # type: ignore[method-assign]
