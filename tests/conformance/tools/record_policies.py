#!/usr/bin/env python3
"""Records in FILE whether RabbitMQ takes each policy definition, under the key of its version."""

import argparse
import json
from pathlib import Path
from urllib.error import HTTPError

from oracle import VERSION, Json, Run


def refusal(run: Run, entry: Json) -> str | None:
    """RabbitMQ's reason for refusing the policy. An empty one means that its check crashed."""
    try:
        run.operate("policy.set", {"name": "p", "pattern": "^$"} | entry)
    except HTTPError as error:
        reason: str = json.loads(error.read() or "{}").get("reason", "")
        return reason.removeprefix("Validation failed").strip()
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    with Run(0) as run:
        entries = [entry | {VERSION: refusal(run, entry)} for entry in json.loads(path.read_text())]
    path.write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n")


if __name__ == "__main__":
    main()
