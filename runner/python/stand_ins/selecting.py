"""`select` for the stand-in sockets, on which pika's and asyncio's I/O loops wait."""

import select as select_module
import selectors
import sys
import time
from collections.abc import Iterable
from typing import Any

from .pika_state import Timer, timers_of
from .sockets import Socket, sockets
from .turns import microseconds, turns


def select(
    readers: Iterable[Any], writers: Iterable[Any], _: Iterable[Any], timeout: float | None = None, /
) -> tuple[list[Any], list[Any], list[Any]]:
    to_read, to_write = _with_sockets(readers), _with_sockets(writers)

    def ready() -> tuple[list[Any], list[Any], list[Any]]:
        readable = [key for key, it in to_read if it.is_readable]
        return readable, [key for key, it in to_write if not it.is_connecting], []

    if any(found := ready()):
        return found
    timers = timers_of(sys._getframe(1))
    if timers is None:
        turns.wait_for(lambda: any(ready()), timeout)
    elif timeout == 0:
        now = time.monotonic()
        turns.poll(_earliest([timer for timer in timers if timer[0] > now]))
    else:
        # The loop's timers replace its timeout, which pika caps at five seconds.
        turns.wait(_earliest(timers), _earliest([timer for timer in timers if not timer[1]]))
    return ready()


def _with_sockets(keys: Iterable[Any]) -> list[tuple[Any, Socket]]:
    try:
        return [(key, sockets[key if isinstance(key, int) else key.fileno()]) for key in keys]
    except KeyError:
        raise ValueError("a program in the page can select only open sockets") from None


def _earliest(timers: list[Timer]) -> int | None:
    return turns.now + microseconds(min(timers)[0] - time.monotonic()) if timers else None


def install() -> None:
    # Without `poll`, pika takes `select`.
    del select_module.poll
    vars(select_module)["select"] = select
    selectors.SelectSelector._select = staticmethod(select)  # type: ignore[attr-defined]
    vars(selectors)["DefaultSelector"] = selectors.SelectSelector
