#!/usr/bin/env python3
"""Plays each case in FILE many times, and counts RabbitMQ's different answers to it."""

import argparse
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from record import play

QUIET_SECONDS = 0.08


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=30)
    args = parser.parse_args()
    for case in json.loads(args.file.read_text(encoding="utf-8")):
        with ThreadPoolExecutor(6) as pool:
            runs = pool.map(play, [case] * args.runs, [QUIET_SECONDS] * args.runs)
            answers = Counter(json.dumps(run, sort_keys=True) for run in runs)
        print(f"{case['name']}: {len(answers)} in {args.runs} runs")


if __name__ == "__main__":
    main()
