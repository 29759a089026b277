"""A process has one thread. Waiting for an event, a condition or a queue is on the simulation's clock."""

import threading

from .turns import turns

RESOLVER_MODULE = "pika.adapters.utils.selector_ioloop_adapter"


def start(thread: threading.Thread) -> None:
    # pika looks up an address on a timer's thread. Here that needs no waiting.
    if isinstance(thread, threading.Timer) and getattr(thread.function, "__module__", "") == RESOLVER_MODULE:
        thread.function()
        return
    raise RuntimeError(
        "a program in the page cannot start a thread: "
        "use pika.BlockingConnection, and run several programs side by side"
    )


class Waiter:
    """The lock on which a `threading.Condition` waits. Only a signal's handler can release it meanwhile."""

    def __init__(self) -> None:
        self._is_locked = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._is_locked:
            turns.wait_for(lambda: not self._is_locked, 0 if not blocking else None if timeout < 0 else timeout)
        was_free, self._is_locked = not self._is_locked, True
        return was_free

    def release(self) -> None:
        self._is_locked = False


def install() -> None:
    threading.Thread.start = start  # type: ignore[method-assign, assignment]
    vars(threading)["_allocate_lock"] = Waiter
