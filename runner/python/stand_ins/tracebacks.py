"""Reports an uncaught exception as CPython prints it, without the frames of the stand-ins."""

import os
from traceback import TracebackException

from .frames import FOLDER
from .worker import host

# The console keeps so many bytes of an error.
MOST_BYTES = 4000
OMISSION = "  [...]\n"


def report_uncaught(error: BaseException) -> None:
    if isinstance(error, ModuleNotFoundError):
        error.__notes__ = ["A program in the page can import pika, the standard library and the other programs."]
    summary = TracebackException.from_exception(error)
    _drop_own_frames(summary)
    places = [(frame.filename, frame.lineno) for frame in summary.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    own = [(os.path.basename(path), line) for path, line in places if os.path.dirname(path) == FOLDER]
    file, line = own[-1] if own else (None, None)
    host.error(_shorten(summary).rstrip("\n"), file, line)


def _drop_own_frames(summary: TracebackException) -> None:
    pending = [summary]
    while pending:
        it = pending.pop()
        it.stack[:] = [frame for frame in it.stack if os.path.dirname(frame.filename) != os.path.dirname(__file__)]
        pending += filter(None, [it.__cause__, it.__context__, *(it.exceptions or [])])


def _shorten(summary: TracebackException) -> str:
    """Cuts a long message short. Then leaves out frames from the top, the program's own last."""
    parts = [_cut(part, MOST_BYTES // 4) for part in summary.format()]
    frames = [index for index, part in enumerate(parts) if part.startswith('  File "')]
    foreign = [index for index in frames if not parts[index].startswith(f'  File "{FOLDER}/')]
    kept: list[str | None] = list(parts)
    for index in [*foreign, *range(1, len(parts) - 1)]:
        if len(_join(kept).encode()) <= MOST_BYTES:
            break
        kept[index] = None
    return _join(kept)


def _join(parts: list[str | None]) -> str:
    return "".join(part or OMISSION for index, part in enumerate(parts) if part or parts[index - 1])


def _cut(text: str, size: int) -> str:
    data = text.encode(errors="backslashreplace")
    return data.decode() if len(data) <= size else data[:size].decode(errors="ignore") + " [...]\n"
