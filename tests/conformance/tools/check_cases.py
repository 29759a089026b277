#!/usr/bin/env python3
"""Plays every case of the version $RABBITMQ on the running broker, with `record.py --check`.

crates/broker/tests/conformance.rs chooses the same cases for each version.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from oracle import VERSION, Json
from record import write

CASES = Path(__file__).parent.parent / "cases"
GENERATED = ("random", "flavours")
# These declare a transient queue, and have no recording of 4.3.
ONLY_FOR_4_2 = {"a restart and temporary queues", "A queue that is not durable crashes on an old tag"}


def cases_in(folder: Path, skipped_files: tuple[str, ...] = ()) -> list[Json]:
    files = [file for file in sorted(folder.glob("*.json")) if file.stem not in skipped_files]
    return [case for file in files for case in json.loads(file.read_bytes())]


def cases_of_version() -> list[Json]:
    if VERSION == "4.2":
        return cases_in(CASES)
    own = cases_in(CASES / VERSION)
    skipped = ONLY_FOR_4_2 | {case["name"] for case in own}
    return own + [case for case in cases_in(CASES, GENERATED) if case["name"] not in skipped]


def main() -> int:
    print(f"==> Playing the cases of {VERSION}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "cases.json"
        write(file, cases_of_version())
        command = [sys.executable, str(Path(__file__).with_name("record.py")), str(file), "--check", "--runs=1"]
        return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
