"""The baseline: a work queue with three workers in SimPy, with no AMQP rules at all."""

import sys
from collections.abc import Generator
from typing import Any

import simpy

Process = Generator[simpy.Event, Any, None]


def run(messages: int) -> int:
    """Returns how many messages were done."""
    world = simpy.Environment()
    queue = simpy.Store(world)
    done = 0

    def producer() -> Process:
        for number in range(messages):
            queue.put(number)
            yield world.timeout(1)

    def worker() -> Process:
        nonlocal done
        while True:
            yield queue.get()
            yield world.timeout(2)
            done += 1

    world.process(producer())
    for _ in range(3):
        world.process(worker())
    world.run()
    return done


if __name__ == "__main__":
    print(run(int(sys.argv[1])))
