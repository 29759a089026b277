#!/usr/bin/env python3
"""Runs the exported programs of the scenarios in FOLDER, in each of $LANGUAGES, on the broker.

Beside each NAME.toml is NAME.json, with what the simulation did; tests/native/programs.rs writes both.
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
from functools import partial
from pathlib import Path

from exports import connect, hopscope, imported, url_of
from languages import BUILDERS, Command
from oracle import Json

LINE_START = re.compile(r"(?:^|\n) *\d+\.\ds  ")
COMPARED = ("received ", "gave up ", "returned ", "refused ")


def groundwork(scenario: Path) -> Json:
    """What only an operator can set up, from the Compose export. The program declares the rest."""
    _, text = hopscope("export", scenario, "--to", "compose").split("  definitions:\n    content: |\n")
    definitions = json.loads(text.replace("$$", "$"))
    definitions["users"] = [user for user in definitions["users"] if user["name"] != "guest"]
    sections = ("vhosts", "users", "permissions", "policies", "parameters")
    return {section: definitions.get(section, []) for section in sections}


def line_differences(output: str, expected: dict[str, list[str]]) -> Iterator[str]:
    lines = LINE_START.split(output.removesuffix("\n"))
    for client, wanted in expected.items():
        own = [line.removeprefix(f"{client}: ") for line in lines if line.startswith(f"{client}: ")]
        if (printed := [line for line in own if line.startswith(COMPARED)]) != wanted:
            yield f"{client!r} printed {printed}, and in Hopscope {wanted}"


def comparable(body: str, properties: Json) -> Json:
    """Without the headers that the broker or a client adds, and with what goes without saying."""
    headers = {name: value for name, value in (properties.get("headers") or {}).items()
               if not name.startswith("x-")}
    plain = json.dumps(headers, sort_keys=True).replace('{"$type": "void"}', "null")
    kept = {name: value for name, value in properties.items() if value is not None}
    return {"delivery_mode": 1} | kept | {"headers": plain, "body": body}


def queue_differences(queues: list[Json], vhosts: dict[str, str]) -> Iterator[str]:
    for queue in queues:
        name, first = queue["name"], queue["first"]
        with connect(vhosts[queue["vhost"]]) as connection:
            method, properties, body = connection.channel().basic_get(name)
        held = (method.message_count or 0) + 1 if method else 0
        if held != queue["messages"]:
            yield f"{name!r} holds {held}, and in Hopscope {queue['messages']}"
        elif first and body is not None:
            real = comparable(body.decode(), vars(properties))
            if real != (wanted := comparable(**first)):
                yield f"{name!r} starts with {real}, and in Hopscope with {wanted}"


def passes(folder: Path, language: str, name: str, command: Command) -> bool:
    expected = json.loads((folder / f"{name}.json").read_bytes())
    with imported(groundwork(folder / f"{name}.toml")) as vhosts:
        done = subprocess.run(command, env=os.environ | {"AMQP_URL": url_of(vhosts["/"])},
                              check=False, capture_output=True, timeout=120)
        (folder / language / f"{name}.log").write_bytes(done.stdout + done.stderr)
        if done.returncode or done.stderr:
            problems = [f"exit code {done.returncode}: {done.stderr.decode()}"]
        else:
            # Messages may still expire, and the broker takes back what was not acknowledged.
            time.sleep(expected["aftermath"] + 0.5)
            problems = [*line_differences(done.stdout.decode(), expected["lines"]),
                        *queue_differences(expected["queues"], vhosts)]
    for problem in problems:
        print(f"{language}/{name}: {problem}", flush=True)
    return not problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="only these scenarios")
    parser.add_argument("--jobs", type=int, default=6)
    args = parser.parse_args()
    folder = args.folder.resolve()
    names = args.names or sorted(file.stem for file in folder.glob("*.toml"))
    failures = 0
    for language in os.environ["LANGUAGES"].split():
        programs = {name: hopscope("export", folder / f"{name}.toml", "--to", language) for name in names}
        commands = BUILDERS[language](folder / language, programs)
        with ThreadPoolExecutor(args.jobs) as pool:
            passed = sum(pool.map(partial(passes, folder, language), commands, commands.values()))
        print(f"{language}: {passed} of {len(names)} programs did as the simulation", flush=True)
        failures += len(names) - passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
