"""Reads two things from pika that its sockets do not show, and changes nothing in it.

This depends on pika's private names, so it is for the version that the build fetches.
"""

import asyncio
import sys
from types import FrameType
from typing import Any, cast

from pika.adapters.select_connection import SelectPoller
from pika.adapters.utils.io_services_utils import _AsyncTransportBase
from pika.frame import Heartbeat
from pika.heartbeat import HeartbeatChecker

from .frames import current_line

HEARTBEAT = Heartbeat().marshal()
# An id of sys.monitoring that is not set aside for a kind of tool.
TOOL = 3

# A deadline on the monotonic clock, and whether it is only for heartbeats.
type Timer = tuple[float, bool]


def timers_of(caller: FrameType) -> list[Timer] | None:
    """The timers of the I/O loop that calls `select`. None if the caller is no such loop."""
    owner = caller.f_locals.get("self")
    if isinstance(owner, SelectPoller):
        heap = cast(Any, owner._get_wait_seconds).__self__._timer._timeout_heap
        return [(it.deadline, _is_heartbeat(it.callback)) for it in heap if it.callback]
    loop: Any = asyncio._get_running_loop()
    if loop and owner is loop._selector:
        return [(it.when(), _is_heartbeat(it._callback)) for it in loop._scheduled if not it.cancelled()]
    return None


def _is_heartbeat(callback: object) -> bool:
    return isinstance(getattr(callback, "__self__", None), HeartbeatChecker)


def _note_line(*_: object) -> None:
    """pika sends its frames later, from its I/O loop. The line that caused one is known only now."""
    arguments = sys._getframe(1).f_locals
    data, noted = arguments["data"], arguments["self"]._sock.noted_lines
    size, line = len(data), None if data == HEARTBEAT else current_line()
    if noted and noted[-1][1] == line:
        size += noted.pop()[0]
    noted.append((size, line))


def install() -> None:
    start = sys.monitoring.events.PY_START
    sys.monitoring.use_tool_id(TOOL, "hopscope")
    sys.monitoring.register_callback(TOOL, start, _note_line)
    sys.monitoring.set_local_events(TOOL, _AsyncTransportBase._buffer_tx_data.__code__, start)
