"""Gives asyncio a loop that waits in `select`. Pyodide's own has no sockets, and runs in real time."""

import asyncio
import signal
import socket
from collections.abc import Callable
from typing import Any


class EventLoop(asyncio.selector_events.BaseSelectorEventLoop):
    """asyncio's usual loop, without the thread for addresses and the pipe for signals."""

    async def getaddrinfo(self, host: Any, port: Any, **options: Any) -> Any:
        return socket.getaddrinfo(host, port, **options)

    def add_signal_handler[*Ts](self, sig: int, callback: Callable[[*Ts], object], *args: *Ts) -> None:
        signal.signal(sig, lambda *_: self.call_soon_threadsafe(callback, *args))


class Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop: asyncio.AbstractEventLoop | None = None

    def get_event_loop(self) -> asyncio.AbstractEventLoop:
        self._loop = self._loop or self.new_event_loop()
        return self._loop

    def set_event_loop(self, loop: asyncio.AbstractEventLoop | None) -> None:
        self._loop = loop

    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        return EventLoop()


def install() -> None:
    asyncio.events._set_event_loop_policy(Policy())
    asyncio._set_running_loop(None)
