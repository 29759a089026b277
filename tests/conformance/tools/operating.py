"""Random programs about what operators set, and about the arguments that the broker checks."""

from collections.abc import Callable

from flavours import LONG_TTL_MS, Quorum
from oracle import Json, Run
from program import Program


class Operators(Quorum):
    """A default queue type, and policies beside operator policies. Policies never tie."""

    def __init__(self, seed: int, run: Run) -> None:
        super().__init__(seed, run)
        self.policies: set[tuple[int, bool]] = set()

    def build(self) -> None:
        self.do("vhost.add", vhost="/", default_queue_type=self.random.choice(("classic", "quorum", "quorum")))
        super().build()

    def adapt(self, queue: Json) -> None:
        queue["arguments"].pop("x-max-priority", None)
        if self.chance(0.4):
            queue["arguments"]["x-queue-type"] = self.random.choice(("classic", "quorum"))
            queue["auto_delete"] = False

    def legislate(self) -> None:
        pick, number, operator = self.random.choice, self.random.randint(0, 1), self.chance(0.5)
        if (number, operator) in self.policies and self.chance(0.4):
            self.policies.remove((number, operator))
            return self.do("policy.clear", name=f"p{number}", operator=operator)
        choices: Json = {
            "max-length": pick((1, 2, 4)),
            "max-length-bytes": pick((7, 12)),
            "overflow": pick(("drop-head", "reject-publish")),
            "message-ttl": LONG_TTL_MS,
            "delivery-limit": pick((-1, 0, 1, 2)),
        }
        self.policies.add((number, operator))
        self.do("policy.set", name=f"p{number}", priority=number, operator=operator,
                pattern=pick((r"^q\d$", r"^q0$", r"^q[12]$")),
                apply_to=pick(("queues", "queues", "classic_queues", "quorum_queues")),
                definition={key: choices[key] for key in self.random.sample(list(choices), pick((1, 2)))})

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.legislate: 14}


class Expiry(Program):
    """Uses a queue in one way before its `x-expires` runs out, and looks whether that renewed it."""

    def perform(self) -> None:
        uses: list[Callable[[Json], None]] = [
            lambda queue: None,
            lambda queue: self.do("queue.declare", **queue),
            lambda queue: self.do("queue.declare", queue=queue["queue"], passive=True),
            lambda queue: self.do("queue.purge", queue=queue["queue"]),
            lambda queue: self.do("basic.publish", exchange="", routing_key=queue["queue"], body="m"),
            lambda queue: self.do("basic.get", "b/1", queue=queue["queue"], no_ack=self.chance(0.5)),
            lambda queue: self.do("basic.consume", "b/1", queue=queue["queue"], consumer_tag=queue["queue"]),
            lambda queue: self.do("policy.set", name=queue["queue"], pattern=f"^{queue['queue']}$",
                                  definition={"max-length": 9}),
        ]
        for name in ("q0", "q1", "q2"):
            arguments = {"x-expires": 4000, "x-queue-type": self.random.choice(("classic", "quorum"))}
            self.queues.append({"queue": name, "durable": True, "arguments": arguments})
            self.do("queue.declare", **self.queues[-1])
            self.do("basic.publish", exchange="", routing_key=name, body="m")
        self.do("wait", ms=2400)
        for queue in self.queues:
            self.random.choice(uses)(queue)
        if self.chance(0.4):
            self.do("channel.close", "b/1")
        self.do("wait", ms=3000)
        for queue in self.queues:
            self.do("queue.declare", queue=queue["queue"], passive=True)


class Arguments(Program):
    """Declares and consumes with right and wrong arguments. No value starts a timer that could end."""

    NUMBERS = (-1, LONG_TTL_MS, LONG_TTL_MS, "1", 1.5, True)
    VALUES: Json = {  # noqa: RUF012
        "x-expires": (0, *NUMBERS), "x-message-ttl": NUMBERS, "x-max-length": NUMBERS,
        "x-max-length-bytes": NUMBERS, "x-max-in-memory-length": NUMBERS, "x-max-priority": (1, 256, "1"),
        "x-dead-letter-exchange": ("", 1), "x-dead-letter-routing-key": ("k", 1),
        "x-dead-letter-strategy": ("at-most-once", "at-least-once", "twice", 1),
        "x-overflow": ("drop-head", "reject-publish", "drop", 1), "x-delivery-limit": NUMBERS,
        "x-queue-mode": ("lazy", "slow"), "x-queue-version": (1, 2, 3, "2"),
        "x-single-active-consumer": (True, "true"), "x-consumer-timeout": (LONG_TTL_MS,),
        "x-consumer-disconnected-timeout": NUMBERS, "x-quorum-initial-group-size": (0, 1, "1"),
        "x-delayed-retry-type": ("all", "soon"), "x-delayed-retry-min": NUMBERS,
        "x-max-age": ("1D", "1d", "0s", 1), "x-stream-max-segment-size-bytes": (-1, 5_000_000, 4_000_000_000),
        "x-stream-filter-size-bytes": (15, 16), "x-initial-cluster-size": (0, 1),
        "x-queue-leader-locator": ("balanced", "nearest"), "x-queue-master-locator": ("random",), "x-other": (1,),
    }
    CONSUMER_VALUES: Json = {  # noqa: RUF012
        "x-priority": (1, "1"), "x-consumer-timeout": (-1, LONG_TTL_MS), "x-stream-offset": ("first",), "x-other": (1,),
    }

    def some(self, values: Json) -> Json:
        names = self.random.sample(list(values), self.random.choice((0, 1, 1, 2)))
        return {name: self.random.choice(values[name]) for name in names}

    def perform(self) -> None:
        for _ in range(20):
            name, arguments = f"q{self.random.randint(0, 9)}", self.some(self.VALUES)
            if self.chance(0.7):
                arguments["x-queue-type"] = self.random.choice(("classic", "quorum", "quorum", "stream"))
            self.do("queue.declare", queue=name, durable=True, auto_delete=self.chance(0.05), arguments=arguments)
            if self.chance(0.3):
                self.do("basic.qos", prefetch_count=1)
                self.do("basic.consume", queue=name, consumer_tag=self.name("c"),
                        arguments=self.some(self.CONSUMER_VALUES))
