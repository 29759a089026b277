"""Raises a scenario's memory alarms on the broker, each at its time."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from oracle import IS_HOPSCOPE, set_memory_alarm

# The second at which it begins, and how many seconds it lasts.
Alarm = tuple[float, float]
# Starts the clock, at the second that it is called with.
Start = Callable[[float], None]

BROKER = Path(__file__).with_name("broker.sh")

# rabbitmqctl takes seconds to start. So it starts this on the broker beforehand, which waits for a
# file to list the steps: each a moment in milliseconds, and a watermark.
WAIT_FOR_STEPS = """
Step = fun({Moment, Watermark}) ->
  timer:sleep(max(0, Moment - os:system_time(millisecond))),
  vm_memory_monitor:set_vm_memory_high_watermark(Watermark)
end,
spawn(fun Wait() ->
  case file:consult("FILE") of
    {ok, []} -> timer:sleep(20), Wait();
    {ok, Steps} -> lists:foreach(Step, Steps);
    {error, _} -> ok
  end
end).
"""


def changes(alarms: list[Alarm]) -> list[tuple[float, bool]]:
    """Each second at which the alarm is set or cleared."""
    return [change for at, seconds in sorted(alarms) for change in ((at, True), (at + seconds, False))]


@contextmanager
def prepared_on_rabbitmq(alarms: list[Alarm]) -> Iterator[Start]:
    with tempfile.NamedTemporaryFile("wb", buffering=0) as file:
        if alarms:
            subprocess.run([BROKER, "rabbitmqctl", "-q", "eval", WAIT_FOR_STEPS.replace("FILE", file.name)],
                           check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)

        def start(now: float) -> None:
            zero = time.time() - now
            file.write("".join(f"{{{round((zero + at) * 1000)}, {0 if is_set else 0.6}}}.\n"
                               for at, is_set in changes(alarms)).encode())

        yield start


@contextmanager
def prepared_on_hopscope(alarms: list[Alarm]) -> Iterator[Start]:
    timers: list[threading.Timer] = []

    def start(now: float) -> None:
        for at, is_set in changes(alarms):
            timers.append(threading.Timer(at - now, set_memory_alarm, [is_set]))
            timers[-1].start()

    yield start
    for timer in timers:
        timer.join()


def prepared(alarms: list[Alarm]) -> AbstractContextManager[Start]:
    return prepared_on_hopscope(alarms) if IS_HOPSCOPE else prepared_on_rabbitmq(alarms)
