#!/usr/bin/env python3
"""Imports each FILE's exported definitions into the broker, and compares routing with Hopscope's.

It publishes once for every binding, and once to every exchange with a key that no binding has.
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.error import HTTPError

import pika
from exports import VERSION, connect, hopscope, imported
from oracle import Json

Probe = tuple[str, str, str]
"""An exchange, a key, and headers as JSON."""


def probes(definitions: Json, vhost: str) -> list[Probe]:
    def here(section: str) -> Iterator[Json]:
        return (item for item in definitions[section] if item["vhost"] == vhost)

    found = {(exchange["name"], "no.such.key", "{}") for exchange in here("exchanges")}
    for binding in here("bindings"):
        key = binding["routing_key"].replace("*", "word").replace("#", "two.words")
        headers = {name: value for name, value in binding["arguments"].items() if name != "x-match"}
        found.add((binding["source"], key, json.dumps(headers)))
    internal = {exchange["name"] for exchange in here("exchanges") if exchange["internal"]}
    return sorted(probe for probe in found if probe[0] not in internal)


def simulated(file: Path, vhost: str, probe: Probe) -> set[str]:
    exchange, key, headers = probe
    options = [f"--header={name}={json.dumps(value)}" for name, value in json.loads(headers).items()]
    answer = hopscope("route", file, f"--vhost={vhost}", f"--exchange={exchange}", f"--key={key}",
                      "--json", *options)
    return set(json.loads(answer)["queues"])


def differences(file: Path, definitions: Json, vhost: str, real_vhost: str) -> Iterator[str]:
    queues = [queue["name"] for queue in definitions["queues"] if queue["vhost"] == vhost]
    hashing = {it["name"] for it in definitions["exchanges"] if it["vhost"] == vhost and it["type"].endswith("-hash")}
    with connect(real_vhost) as connection:
        channel = connection.channel()
        channel.confirm_delivery()
        for probe in probes(definitions, vhost):
            exchange, key, headers = probe
            channel.basic_publish(exchange, key, b"", pika.BasicProperties(headers=json.loads(headers)))
            real = {queue for queue in queues if channel.basic_get(queue, auto_ack=True)[0]}
            # An export leaves out exclusive queues, and says so.
            expected = simulated(file, vhost, probe) & set(queues)
            # An import makes the bindings in any order, which decides who has which part of a hash ring.
            if len(real) != len(expected) if exchange in hashing else real != expected:
                yield f"{probe} reached {sorted(real)}, and in Hopscope {sorted(expected)}"


def exported(file: Path) -> Json:
    """An export may be for the release that its source states, so a copy states the broker's."""
    text = re.sub(r'("rabbit(mq)?_version"\s*:\s*)"[^"]*"', rf'\1"{VERSION}.0"', file.read_text())
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / file.name
        copy.write_text(text)
        definitions: Json = json.loads(hopscope("export", copy, "--to", "definitions"))
    return definitions


def main() -> int:
    files, publishes, failures = [Path(name) for name in sys.argv[1:]], 0, 0
    for file in files:
        definitions = exported(file)
        try:
            with imported(definitions) as vhosts:
                problems = [problem for vhost, real in vhosts.items()
                            for problem in differences(file, definitions, vhost, real)]
                publishes += sum(len(probes(definitions, vhost)) for vhost in vhosts)
        except HTTPError as refusal:
            problems = [f"refused: {refusal.read().decode()}"]
        for problem in problems:
            print(f"{file}: {problem}")
        failures += bool(problems)
    print(f"definitions: {len(files) - failures} of {len(files)} files route alike, "
          f"in {publishes} publishes")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
