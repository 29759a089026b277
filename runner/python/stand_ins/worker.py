"""The JavaScript side. `host` is what main.js offers."""

import asyncio
from collections.abc import Callable
from typing import Any

import _hopscope as host  # type: ignore[import-not-found]
from pyodide.ffi import run_sync, to_js  # type: ignore[import-not-found]

__all__ = ["call_and_wait", "host", "to_js"]

_PYODIDE_LOOP = asyncio.get_event_loop()


def call_and_wait(function: Callable[..., object], *arguments: object) -> Any:
    """Waits through JSPI for the promise that `function` returns. That needs Pyodide's own event loop."""
    programs_loop = asyncio._get_running_loop()
    asyncio._set_running_loop(_PYODIDE_LOOP)
    try:
        return run_sync(function(*arguments))
    finally:
        asyncio._set_running_loop(programs_loop)
