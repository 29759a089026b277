#!/usr/bin/env python3
"""Writes random client programs, with what RabbitMQ answers to them, as conformance cases."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from flavours import Policies, Quorum, Transactions, Ttl
from operating import Arguments, Expiry, Operators
from oracle import Json, Run
from plugins import Hashing, Shovels, Streams, TopicPermissions
from program import Program
from record import play, write
from retries import DeadLetters, DelayedRetry, Timeouts

FLAVOURS: dict[str, type[Program]] = {
    "random": Program, "quorum": Quorum, "ttl": Ttl, "policies": Policies, "transactions": Transactions,
    "operators": Operators, "expiry": Expiry, "arguments": Arguments,
    "timeouts": Timeouts, "delayed-retry": DelayedRetry, "dead-letters": DeadLetters,
    "streams": Streams, "hashing": Hashing, "shovels": Shovels, "topic-permissions": TopicPermissions,
}


def generate(flavours: list[str], seed: int) -> Json | None:
    flavour = flavours[seed % len(flavours)]
    with Run(0.025) as run:
        program = FLAVOURS[flavour](seed, run)
        program.perform()
    case = {"name": f"{flavour} {seed}", "steps": program.steps}
    return case if all(play(case, 0.025) == case for _ in range(2)) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--flavour", choices=FLAVOURS, nargs="+", default=list(FLAVOURS),
                        help="they take turns; all by default")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=4)
    args = parser.parse_args()
    with ThreadPoolExecutor(args.jobs) as pool:
        seeds = range(args.first_seed, args.first_seed + args.count)
        cases = [case for case in pool.map(partial(generate, args.flavour), seeds) if case]
    write(args.file, cases)
    print(f"{len(cases)} of {args.count} programs gave the same answers three times")


if __name__ == "__main__":
    main()
