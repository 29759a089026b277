"""Takes turns with the page, as crates/studio/src/programs/protocol.rs says.

Times are the run's, in microseconds.
"""

import signal
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from .frames import current_line
from .worker import call_and_wait, host

# A turn ends after so many writes and lines, or so many bytes, so that the page can hold it back.
BATCH = 100
BATCH_BYTES = 1 << 20
# So many batches in a row take no time. Later ones take about as long as they would with a real broker.
INSTANT_BATCHES = 100
BATCH_TIME = 10_000
# So many polls in a row take no time. Later ones take a twentieth of the time spent polling, within bounds.
INSTANT_POLLS = 10
SHORTEST_POLL, LONGEST_POLL = 1_000, 250_000
# A shell's exit code for a process that Ctrl+C has ended.
INTERRUPTED = 128 + signal.SIGINT


def microseconds(seconds: float) -> int:
    """A positive time never becomes zero, or a timer that is nearly due would stay so."""
    return max(1, round(min(seconds, 1e9) * 1e6)) if seconds > 0 else 0


class Turns:
    def __init__(self) -> None:
        self.now = 0
        self.interrupts = 0
        # For each open socket, what takes the kind and the bytes of its inputs.
        self.receivers: dict[int, Callable[[str, bytes], None]] = {}
        self._outputs = self._output_bytes = self._batches = 0
        self._polls = self._polled_time = 0

    def begin(self, turn: Any) -> None:
        self.now = round(turn.now * 1000)
        self._outputs = self._output_bytes = 0
        is_interrupted = False
        for entry in turn.inputs.to_py():
            ((kind, fields),) = entry.items()
            if kind == "interrupt":
                is_interrupted = True
            elif receiver := self.receivers.get(fields["socket"]):
                receiver(kind, bytes(fields.get("bytes", b"")))
        if is_interrupted:
            self._interrupt()

    def wait(self, wake: int | None, due: int | None) -> None:
        """Waits for `wake`, or for any input. `due` is the earliest timer that the program has set itself."""
        self._batches = 0
        self.stop_polling()
        self._end(wake, due)

    def wait_for(self, is_done: Callable[[], object], timeout: float | None) -> None:
        deadline = None if timeout is None else self.now + microseconds(timeout)
        if deadline == self.now and not is_done():
            self.poll()
        while not is_done() and (deadline is None or self.now < deadline):
            self.wait(deadline, deadline)

    def poll(self, next_timer: int | None = None) -> None:
        """The program has looked for something without waiting. If it keeps looking, time passes."""
        self._polls += 1
        if self._polls > INSTANT_POLLS:
            began = self.now
            until = began + min(max(SHORTEST_POLL, self._polled_time // 20), LONGEST_POLL)
            until = min(until, next_timer or until)
            self._end(until, until)
            self._polled_time += self.now - began
        elif self._outputs:
            # The broker's answer may be what it looks for.
            self._end(self.now, self.now)

    def stop_polling(self) -> None:
        self._polls = self._polled_time = 0

    def make_room(self, size: int) -> None:
        """Comes before each write and each printed line, so that Ctrl+C never falls inside one."""
        if self._outputs >= BATCH or self._output_bytes >= BATCH_BYTES:
            self._batches += 1
            until = self.now + (BATCH_TIME if self._batches > INSTANT_BATCHES else 0)
            self._end(until, until)
            while self.now < until:
                self._end(until, until)
        self._outputs += 1
        self._output_bytes += size

    def exit(self, code: int) -> NoReturn:
        call_and_wait(host.exit, code & 0xFF)
        raise AssertionError("a process has no turn after its exit")

    def _end(self, wake: int | None, due: int | None) -> None:
        times = [None if time is None else time / 1000 for time in (wake, due)]
        self.begin(call_and_wait(host.wait, *times, current_line()))

    def _interrupt(self) -> None:
        self.interrupts += 1
        handler = signal.getsignal(signal.SIGINT)
        if callable(handler):
            handler(signal.SIGINT, sys._getframe())
        elif handler == signal.SIG_DFL:
            self.exit(INTERRUPTED)


turns = Turns()
