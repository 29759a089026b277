#!/usr/bin/env python3
"""Plays the requests in FILE on a fresh RabbitMQ, and records its answers under the key of its version."""

import argparse
import base64
import http.client
import json
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

from oracle import PORT, VERSION, Connection, Json
from pika import spec

# RabbitMQ collects its statistics every five seconds, and caches them for as long.
STATISTICS_SECONDS = 12
# Rates and figures about the Erlang runtime, which no simulation has.
BULKY = ("garbage_collection", "contexts", "sample_retention_policies", "churn_rates", "message_stats")


def trimmed(value: Any) -> Any:
    if isinstance(value, list):
        return [trimmed(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {key: trimmed(item) for key, item in value.items()
            if key not in BULKY and not (isinstance(item, dict) and "rate" in item)}


def ask(entry: Json, aliases: dict[str, str]) -> list[Any]:
    """The status and the JSON of the answer. A user's password is the user's name unless `as` has both."""
    verb, path = entry["ask"].split(" ")
    for alias, real in aliases.items():
        path = path.replace(alias, quote(real, safe=""))
    login = entry.get("as", "guest")
    login = login if ":" in login else f"{login}:{login}"
    body = entry.get("text", json.dumps(entry["body"]) if "body" in entry else "")
    server = http.client.HTTPConnection("127.0.0.1", PORT + 10000, timeout=60)
    server.request(verb, f"/api/{path}", body.encode(), {
        "Content-Type": "application/json", "Authorization": "Basic " + base64.b64encode(login.encode()).decode()})
    response = server.getresponse()
    text = response.read().decode()
    for alias, real in aliases.items():
        text = text.replace(real, alias)
    return [response.status, trimmed(json.loads(text or "null"))]


def consume(entry: Json) -> Connection:
    """Connects to the virtual host `v`, and consumes from a queue with a prefetch of 1."""
    connection = Connection("client", [], "guest", "guest", "v")
    connection.channels.add(1)
    for method in (spec.Channel.Open(), spec.Basic.Qos(prefetch_count=1),
                   spec.Basic.Consume(queue=entry["consume"], consumer_tag="c")):
        connection.call(1, method)
    return connection


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    entries, aliases = json.loads(path.read_text()), {}
    for entry in entries:
        if "consume" in entry:
            client = consume(entry)
            aliases["$connection"] = f"127.0.0.1:{client.socket.getsockname()[1]} -> 127.0.0.1:{PORT}"
        else:
            time.sleep(STATISTICS_SECONDS if entry.get("wait") else 0)
            entry[VERSION] = ask(entry, aliases)
    path.write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n")


if __name__ == "__main__":
    main()
