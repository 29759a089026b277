#!/usr/bin/env python3
"""Runs the exported programs of the scenarios in FOLDER, in each of $LANGUAGES, on the broker.

Beside each NAME.toml is NAME.json, with what the simulation did; tests/native/real_clients.rs writes both.
Each program's output is kept in FOLDER/LANGUAGE/NAME.log.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

import alarms
from exports import VERSION, connect, hopscope, imported, url_of
from languages import BUILDERS, Command
from oracle import Json

LINE_START = re.compile(r"(?:^|\n) *(\d+\.\d)s  ")
COMPARED = ("received ", "gave up ", "returned ", "refused ", "skips ")
RECORDINGS = Path(__file__).parent.parent / "clients" / VERSION

# The second at which it was printed, and its text.
Line = tuple[float, str]


def groundwork(scenario: Path) -> Json:
    """What only an operator can set up, from the Compose export. The program declares the rest."""
    _, text = hopscope("export", scenario, "--to", "compose").split("  definitions:\n    content: |\n")
    definitions = json.loads(text.replace("$$", "$"))
    definitions["users"] = [user for user in definitions["users"] if user["name"] != "guest"]
    sections = ("vhosts", "users", "permissions", "policies", "parameters")
    return {section: definitions.get(section, []) for section in sections}


def lines_in(output: str) -> list[Line]:
    parts = LINE_START.split(output.removesuffix("\n"))
    return list(zip(map(float, parts[1::2]), parts[2::2]))


def lines_of(client: str, lines: list[Line]) -> list[Line]:
    prefix = f"{client}: "
    own = [(second, text.removeprefix(prefix)) for second, text in lines if text.startswith(prefix)]
    return [line for line in own if line[1].startswith(COMPARED)]


def blocked_in(lines: list[Line]) -> list[str]:
    """The connections that were blocked, and later unblocked."""
    texts = [text for _, text in lines]
    names = {text.removesuffix(": is unblocked") for text in texts if text.endswith(": is unblocked")}
    return sorted(name for name in names if f"{name}: is blocked: low on memory" in texts)


def agree(printed: list[Line], wanted: list[Line], is_concurrent: bool, tolerance: float | None) -> bool:
    """Threads that begin at the same instant print in any order."""
    if len(printed) != len(wanted):
        return False
    rest = iter(printed)
    instants = [list(lines) for _, lines in groupby(wanted, key=lambda line: line[0])]
    for instant in instants if is_concurrent else [[line] for line in wanted]:
        real = [next(rest) for _ in instant]
        if sorted(text for _, text in real) != sorted(text for _, text in instant):
            return False
        if tolerance and any(abs(second - instant[0][0]) > tolerance for second, _ in real):
            return False
    return True


def line_differences(lines: list[Line], expected: Json) -> Iterator[str]:
    for client, wanted in expected["lines"].items():
        printed = lines_of(client, lines)
        if not agree(printed, wanted, client in expected["concurrent"], expected["tolerance"]):
            yield f"{client!r} printed {printed}, and in Hopscope {wanted}"
    if blocked_in(lines) != expected["blocked"]:
        yield f"{blocked_in(lines)} were blocked, and in Hopscope {expected['blocked']}"


def comparable(body: str, properties: Json) -> Json:
    """Without the headers that the broker or a client adds, and with what goes without saying."""
    headers = {name: value for name, value in (properties.get("headers") or {}).items()
               if not name.startswith("x-")}
    plain = json.dumps(headers, sort_keys=True).replace('{"$type": "void"}', "null")
    kept = {name: value for name, value in properties.items() if value is not None}
    return {"delivery_mode": 1} | kept | {"headers": plain, "body": body}


def contents(queue: Json, vhosts: dict[str, str]) -> tuple[int, Json | None]:
    """How many messages the real queue holds, and its first one."""
    with connect(vhosts[queue["vhost"]]) as connection:
        method, properties, body = connection.channel().basic_get(queue["name"])
    if method is None or body is None:
        return 0, None
    return (method.message_count or 0) + 1, comparable(body.decode(), vars(properties))


def queue_differences(queue: Json, held: int, first: Json | None) -> Iterator[str]:
    if held != queue["messages"]:
        yield f"{queue['name']!r} holds {held}, and in Hopscope {queue['messages']}"
    elif queue["first"] and first != (wanted := comparable(**queue["first"])):
        yield f"{queue['name']!r} starts with {first}, and in Hopscope with {wanted}"


def run(command: Command, url: str, expected: Json) -> tuple[int, str, str]:
    """Gives the program's exit code, output and errors."""
    pipe = subprocess.PIPE
    with (alarms.prepared(expected["alarms"]) as start_alarms,
          subprocess.Popen(command, env=os.environ | {"AMQP_URL": url}, stdout=pipe, stderr=pipe,
                           bufsize=0) as program):
        first = b""
        if expected["alarms"] and program.stdout:
            # The first line tells what time it is for the program.
            first = program.stdout.readline()
            start_alarms(next((second for second, _ in lines_in(first.decode())), 0))
        try:
            output, errors = program.communicate(timeout=2 * expected["seconds"] + 120)
        except subprocess.TimeoutExpired:
            program.kill()
            output, errors = program.communicate()
    return program.returncode, (first + output).decode(), errors.decode()


def record(name: str, lines: list[Line], held: dict[str, int], expected: Json) -> None:
    """Keeps what really happened, whether or not the simulation agrees."""
    clients = [f"  {json.dumps(client)}: {json.dumps(lines_of(client, lines))}"
               for client in expected["lines"]]
    RECORDINGS.mkdir(exist_ok=True)
    (RECORDINGS / f"{name.removeprefix('clients-')}.json").write_text(
        '{"lines": {\n' + ",\n".join(clients) + "},\n"
        f' "blocked": {json.dumps(blocked_in(lines))},\n "queues": {json.dumps(held)}}}\n')


def passes(folder: Path, language: str, name: str, command: Command, expected: Json, records: bool) -> bool:
    with imported(groundwork(folder / f"{name}.toml")) as vhosts:
        code, output, errors = run(command, url_of(vhosts["/"]), expected)
        (folder / language / f"{name}.log").write_bytes((output + errors).encode())
        if code or errors:
            problems = [f"exit code {code}: {errors}"]
        else:
            # Messages may still expire, and the broker takes back what was not acknowledged.
            time.sleep(expected["aftermath"] + 0.5)
            lines, held = lines_in(output), {}
            problems = list(line_differences(lines, expected))
            for queue in expected["queues"]:
                held[queue["name"]], first = contents(queue, vhosts)
                problems += queue_differences(queue, held[queue["name"]], first)
            if records and expected["tolerance"]:
                record(name, lines, held, expected)
    for problem in problems:
        print(f"{language}/{name}: {problem}", flush=True)
    return not problems


def count_passes(folder: Path, language: str, names: list[str], jobs: int, records: bool) -> int:
    programs = {name: hopscope("export", folder / f"{name}.toml", "--to", language) for name in names}
    commands = BUILDERS[language](folder / language, programs)
    expected = {name: json.loads((folder / f"{name}.json").read_bytes())[language] for name in names}

    def check(name: str) -> bool:
        return passes(folder, language, name, commands[name], expected[name], records)

    # An alarm would block the other programs too.
    alone = [name for name in names if expected[name]["alarms"]]
    with ThreadPoolExecutor(jobs) as pool:
        passed = sum(pool.map(check, [name for name in names if name not in alone]))
    return passed + sum(map(check, alone))


def parse_arguments(description: str | None, default_jobs: int) -> tuple[Path, list[str], int]:
    """Gives the folder, the names of the scenarios to run, and how many to run at once."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="only these scenarios")
    parser.add_argument("--jobs", type=int, default=default_jobs)
    args = parser.parse_args()
    folder = args.folder.resolve()
    return folder, args.names or sorted(file.stem for file in folder.glob("*.toml")), args.jobs


def main() -> int:
    folder, names, jobs = parse_arguments(__doc__, default_jobs=6)
    failures = 0
    for language in os.environ["LANGUAGES"].split():
        records = language == "javascript" and "RECORD_CLIENTS" in os.environ
        passed = count_passes(folder, language, names, jobs, records)
        print(f"{language}: {passed} of {len(names)} programs did as the simulation", flush=True)
        failures += len(names) - passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
