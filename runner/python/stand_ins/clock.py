"""Sleeps on the simulation's clock. Reading it needs no stand-in, as Python asks JavaScript for the time."""

import signal
import time

from .turns import turns


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, int | float):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    turns.wait_for(lambda: False, seconds)


def pause() -> None:
    interrupts = turns.interrupts
    turns.wait_for(lambda: turns.interrupts > interrupts, None)


def install(spin_signal: int) -> None:
    """The worker raises `spin_signal` when the program keeps reading a clock that stands still."""
    vars(time)["sleep"] = sleep
    signal.pause = pause
    signal.signal(spin_signal, lambda *_: turns.poll())
