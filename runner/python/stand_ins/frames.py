"""Finds the program's own lines among the frames of pika and the standard library."""

import sys
from types import FrameType

# Where the scenario's programs are.
FOLDER = "/app"


def current_line() -> int | None:
    """The innermost line of the running program's file that is on the stack."""
    path = getattr(sys.modules["__main__"], "__file__", None)
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != path:
        frame = frame.f_back
    return frame.f_lineno if frame else None
