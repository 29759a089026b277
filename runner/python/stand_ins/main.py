"""Runs a program as `python NAME ARGUMENTS` would."""

import atexit
import os
import sys
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any

from . import clock, event_loop, pika_state, selecting, sockets, streams, threads
from .frames import FOLDER
from .tracebacks import report_uncaught
from .turns import INTERRUPTED, turns


def run(start: Any, first_turn: Any, spin_signal: int) -> None:
    """Takes the commands `start` and `turn`, and never returns."""
    for module in (event_loop, pika_state, selecting, sockets, streams, threads):
        module.install()
    clock.install(spin_signal)
    vars(os)["_exit"] = turns.exit
    # pika's advice is to use its `Connection`, which needs threads.
    warnings.filterwarnings("ignore", "BlockingConnection is deprecated", DeprecationWarning)

    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    for file in start.files:
        Path(file.name).write_text(file.source, "utf-8")
    sys.path[0] = FOLDER
    sys.argv = [start.name, *start.arguments]
    code = _run_main(f"{FOLDER}/{start.name}", first_turn)
    atexit._run_exitfuncs()
    turns.exit(code)


def _run_main(path: str, first_turn: Any) -> int:
    """Returns the exit code."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    default_hook = sys.excepthook = sys.__excepthook__
    try:
        turns.begin(first_turn)
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(main))  # noqa: S102
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        if sys.excepthook is default_hook:
            report_uncaught(error)
        else:
            sys.excepthook(type(error), error, error.__traceback__)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    return 0
