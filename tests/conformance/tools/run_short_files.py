#!/usr/bin/env python3
"""Runs the short files of the scenarios in FOLDER, a process for each, in each of $LANGUAGES, on the broker.

FOLDER is that of run_programs.py. Only the broker's address is changed in a file, and the name of its Java class.
Each file's output is kept in FOLDER/short/LANGUAGE.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pika
from exports import PORT, connect, hopscope, imported
from languages import BUILDERS, Command
from oracle import Json
from run_programs import (
    COMPARED,
    contents,
    groundwork,
    parse_arguments,
    queue_differences,
)

# Their messages all wait in queues, so they also run with the producers done before a consumer starts.
IN_ANY_ORDER = ("hello-world", "pub-sub", "direct", "fanout", "consistent-hash")
# A file's comment says so if it lacks something that its scenario needs.
INCOMPLETE = ("This file does not", "that the scenario makes later")
ADDRESS = re.compile(r'"amqp://([^"@]*@)?localhost(/[^"?]*)?')
PATIENCE = 60


@dataclass
class Client:
    settings: Json
    is_producer: bool
    # The name of its build, and of its log.
    key: str
    source: str


def clients_of(scenario: Path, language: str) -> list[Client]:
    document = tomllib.loads(scenario.read_text())
    producers = [it for it in document.get("producer", []) if it.get("send") and it["exchange"] is not False]
    consumers = [it for it in document.get("consumer", []) if it.get("queue")]
    if not producers + consumers:
        return []
    with tempfile.TemporaryDirectory() as folder:
        paths = hopscope("export", scenario, "--to", language, "--short", folder).splitlines()
        sources = [Path(path).read_bytes().decode() for path in paths]

    def moved(source: str) -> str:
        source = re.sub(r"^class \w+Client \{", "class Main {", source, flags=re.MULTILINE)
        root = f"/{root_of(scenario.stem)}"
        return ADDRESS.sub(lambda it: f'"amqp://{it[1] or ""}127.0.0.1:{PORT}{it[2] or root}', source)

    return [Client(settings, index < len(producers), f"{scenario.stem}-{index}", moved(source))
            for index, (settings, source) in enumerate(zip(producers + consumers, sources, strict=True))]


def root_of(name: str) -> str:
    return f"short-{name}"


def subscribers(consumer: Json, vhosts: dict[str, str]) -> int:
    """How many consumers its last queue has."""
    queue = consumer["queue"][-1] if isinstance(consumer["queue"], list) else consumer["queue"]
    with connect(vhosts[consumer.get("vhost", "/")]) as connection:
        try:
            declared = connection.channel().queue_declare(
                queue if isinstance(queue, str) else queue["name"], passive=True)
        except pika.exceptions.ChannelClosedByBroker as error:
            # An exclusive queue is locked.
            return int(error.reply_code == 405)
    return int(declared.method.consumer_count or 0)


def play(clients: list[Client], commands: dict[str, Command], logs: Path, vhosts: dict[str, str],
         seconds: float, producers_first: bool) -> None:
    with ExitStack() as stack:
        def start(client: Client) -> subprocess.Popen[bytes]:
            log = stack.enter_context((logs / f"{client.key}.log").open("wb"))
            errors = stack.enter_context((logs / f"{client.key}.errors").open("wb"))
            environment = os.environ | {"PYTHONUNBUFFERED": "1", "LC_ALL": "C.UTF-8"}
            process = stack.enter_context(
                subprocess.Popen(commands[client.key], env=environment, stdout=log, stderr=errors))
            stack.callback(process.kill)
            return process

        producers = [it for it in clients if it.is_producer]
        consumers = [it for it in clients if not it.is_producer]
        for client in producers if producers_first else []:
            start(client).wait(seconds + PATIENCE)
        late = [it for it in consumers if "at" in it.settings or "poll" in it.settings]
        for client in (it for it in consumers if it not in late):
            before, process = subscribers(client.settings, vhosts), start(client)
            deadline = time.monotonic() + PATIENCE
            while (process.poll() is None and time.monotonic() < deadline
                   and subscribers(client.settings, vhosts) <= before):
                time.sleep(0.2)
        for client in late:
            start(client)
        end = time.monotonic() + seconds
        for process in [] if producers_first else [start(it) for it in producers]:
            process.wait(2 * seconds + PATIENCE)
        time.sleep(max(0, end - time.monotonic()) + 4)


def passes(folder: Path, language: str, name: str, clients: list[Client], commands: dict[str, Command],
           producers_first: bool) -> bool:
    expected, logs = json.loads((folder / f"{name}.json").read_bytes())[language], folder / "short" / language
    with imported(groundwork(folder / f"{name}.toml"), root_of(name)) as vhosts:
        play(clients, commands, logs, vhosts, expected["seconds"], producers_first)
        time.sleep(expected["aftermath"] + 0.5)
        problems = [it for queue in expected["queues"] if is_declared(queue, vhosts)
                    for it in queue_differences(queue, *contents(queue, vhosts))]
        problems += [f"{it['name']!r} is missing" for it in expected["queues"]
                     if it["messages"] and not is_declared(it, vhosts)]
    for client in clients:
        output = (logs / f"{client.key}.log").read_bytes().decode()
        printed = [line for line in output.split("\n") if line.startswith(COMPARED)]
        wanted = [text.split("\n")[0] for _, text in expected["lines"][client.settings["name"]]]
        is_concurrent = client.settings["name"] in expected["concurrent"]
        if (sorted(printed) != sorted(wanted)) if is_concurrent else printed != wanted:
            problems.append(f"{client.settings['name']!r} printed {printed}, and in Hopscope {wanted}")
    for problem in problems:
        print(f"short {language}/{name}: {problem}", flush=True)
    return not problems


def is_declared(queue: Json, vhosts: dict[str, str]) -> bool:
    """No file declares a queue that nothing reaches."""
    with connect(vhosts[queue["vhost"]]) as connection:
        try:
            connection.channel().queue_declare(queue["name"], passive=True)
        except pika.exceptions.ChannelClosedByBroker:
            return False
    return True


def is_complete(scenario: Path, clients: list[Client]) -> bool:
    """The check raises no alarm here, and random times leave no telling when a run is over."""
    text = scenario.read_text()
    comments = " ".join(word for it in clients for word in it.source.split() if word not in ("#", "//"))
    return (bool(clients) and "[[action]]" not in text and scenario.stem != "random-load"
            and not any(phrase in comments for phrase in INCOMPLETE))


def count_failures(folder: Path, language: str, names: list[str], jobs: int) -> int:
    clients = {name: clients_of(folder / f"{name}.toml", language) for name in names}
    names = [name for name in names if is_complete(folder / f"{name}.toml", clients[name])]
    sources = {it.key: it.source for name in names for it in clients[name]}
    commands = BUILDERS[language](folder / "short" / language, sources)

    def check(name: str) -> bool:
        orders = [False, True] if name in IN_ANY_ORDER else [False]
        return all(passes(folder, language, name, clients[name], commands, it) for it in orders)

    with ThreadPoolExecutor(jobs) as pool:
        passed = sum(pool.map(check, names))
    print(f"{language}: the short files of {passed} of {len(names)} scenarios did as the simulation", flush=True)
    return len(names) - passed


def main() -> int:
    folder, names, jobs = parse_arguments(__doc__, default_jobs=3)
    failures = [count_failures(folder, it, names, jobs) for it in os.environ["LANGUAGES"].split()]
    return 1 if any(failures) else 0


if __name__ == "__main__":
    sys.exit(main())
