#!/usr/bin/env python3
"""Runs the solutions of the lessons in FOLDER on the broker, and compares what came of it with lessons.json.

tests/support/write_lesson_programs.rs writes FOLDER. The programs connect to localhost:5672 and use the
virtual host `/`, which is emptied for each. So run this only through isolated.sh.
"""

import argparse
import json
import os
import select
import signal
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from exports import hopscope, url_of
from oracle import Json, manage
from run_programs import lines_in

EXPECTED = Path(__file__).parent.parent / "lessons.json"
INTERPRETERS = {"python": [sys.executable, "-u", "-W", "ignore::DeprecationWarning"], "javascript": ["node"]}
LONGEST_WAIT = 40
# After the last line that is expected, a program has so many seconds to print one too many.
AFTERMATH = 1.5


def listed(*command: str) -> list[Json]:
    tool = [str(Path(__file__).with_name("broker.sh")), "rabbitmqctl", "-q", *command, "--formatter", "json"]
    rows: list[Json] = json.loads(subprocess.run(tool, check=True, capture_output=True).stdout)
    return rows


class Processes:
    """The solution's programs in one language. Each process has a log, as lines in a shared one would mix."""

    def __init__(self, folder: Path, programs: list[Json]) -> None:
        self.folder, self.programs = folder, programs
        self.logs: list[Path] = []
        self.running: list[subprocess.Popen[bytes]] = []

    def start(self) -> None:
        for program in self.programs:
            command = [*INTERPRETERS[program["language"]], program["name"]]
            for _ in range(program.get("copies", 1)):
                self.logs.append(self.folder / f"{program['name']}.{len(self.logs) + 1}.log")
                with self.logs[-1].open("wb") as log:
                    self.running.append(subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log))

    def kill(self) -> None:
        while self.running:
            process = self.running.pop()
            process.send_signal(signal.SIGKILL)
            process.wait()

    def printed(self, without: str | None = None) -> list[str]:
        return sorted(line for log in self.logs for line in log.read_text().splitlines() if line != without)


def seconds(duration: str) -> float:
    return float(duration.removesuffix("s"))


def received_in(output: str) -> list[str]:
    return [text for _, text in lines_in(output) if ": received " in text or ": gave up " in text]


def differences(folder: Path, language: str, expected: Json) -> Iterator[str]:
    scenario = tomllib.loads((folder / "scenario.toml").read_text())
    manage("DELETE", "vhosts/%2F")
    manage("PUT", "vhosts/%2F")
    manage("POST", "definitions", json.loads(hopscope("export", folder / "drawing.toml", "--to", "definitions")))
    # The export knows nothing of the programs' messages, so it is kept from ending before its input does.
    drawn = hopscope("export", folder / "drawing.toml", "--to", "python") + "\nopen(0).read()\n"
    programs = [program for program in scenario["program"] if program["language"] == language]
    processes = Processes(folder, programs)
    repeated, wanted = expected.get("repeated"), sorted(expected["printed"])
    deadline = time.monotonic() + LONGEST_WAIT

    with ExitStack() as stack:
        stack.callback(processes.kill)
        processes.start()
        # In the page, programs take no time to subscribe.
        while "producer" in scenario and time.monotonic() < deadline:
            if len(listed("list_consumers")) >= len(processes.running):
                break
        clients = stack.enter_context(
            subprocess.Popen([*INTERPRETERS["python"], "-c", drawn], env=os.environ | {"AMQP_URL": url_of("/")},
                             stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        assert clients.stdin and clients.stdout
        # The first line tells what time it is for the drawn clients.
        output = os.read(clients.stdout.fileno(), 4096).decode()
        zero = time.monotonic() - next((second for second, _ in lines_in(output)), 0)
        for action in scenario.get("action", []):
            assert action["do"] == "kill"
            time.sleep(max(0, zero + seconds(action["at"]) - time.monotonic()))
            processes.kill()
            if "for" in action:
                time.sleep(seconds(action["for"]))
                processes.start()
        while processes.printed(repeated) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        taken = time.monotonic() - zero
        # The drawn clients may still have a backlog.
        while time.monotonic() < deadline and len(received_in(output)) < len(expected.get("received", [])):
            if select.select([clients.stdout], [], [], 0.1)[0]:
                output += os.read(clients.stdout.fileno(), 4096).decode()
        time.sleep(AFTERMATH)
        clients.stdin.close()
        output += clients.stdout.read()

    if processes.printed(repeated) != wanted or (repeated and repeated not in processes.printed()):
        yield f"it printed {processes.printed()}"
    least, most = expected.get("seconds", [0, LONGEST_WAIT])
    if not least <= taken <= most:
        yield f"it took {taken:.1f} s"
    received = received_in(output)
    if received != expected.get("received", []):
        yield f"the drawn clients printed {received}"
    # What the programs had not acknowledged is back in its queue by now.
    queues = {queue["name"]: queue["messages"] for queue in listed("list_queues", "name", "messages")}
    if queues != expected["queues"]:
        yield f"the queues hold {queues}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("ids", nargs="*", help="only these lessons")
    parser.add_argument("--answer", default="solution", help="such as start, which must fail")
    args = parser.parse_args()
    if os.getppid() != 1:
        parser.error("run this through isolated.sh, as it empties the virtual host /")
    ids = args.ids or sorted(folder.name for folder in args.folder.iterdir())
    expected, failures = json.loads(EXPECTED.read_bytes()), 0
    for language in INTERPRETERS:
        passed = 0
        for lesson in ids:
            problems = list(differences(args.folder / lesson / args.answer, language, expected[lesson]))
            for problem in problems:
                print(f"{language}/{lesson}: {problem}", flush=True)
            passed += not problems
        print(f"{language}: {passed} of {len(ids)} lessons did as in the page", flush=True)
        failures += len(ids) - passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
