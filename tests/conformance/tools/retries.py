"""Random programs in which messages come back: by a timeout, after a delay, or as dead letters."""

from collections.abc import Callable

from flavours import LONG_TTL_MS, SHORT_TTL_MS, Quorum
from oracle import VERSION, Json


class Timeouts(Quorum):
    """Steps take real time, so a slow consumer has left before the program goes on."""

    def stall(self) -> None:
        queue, arguments = self.queue(), {"x-consumer-timeout": SHORT_TTL_MS}
        if VERSION == "4.2":
            queue = self.name("slow")
            self.do("queue.declare", queue=queue, durable=True,
                    arguments=arguments | {"x-queue-type": self.random.choice(("classic", "quorum"))})
        self.do("basic.publish", exchange="", routing_key=queue, body=self.name("m"))
        self.do("basic.qos", "e/1", prefetch_count=self.random.choice((1, 2)))
        self.do("basic.consume", "e/1", queue=queue, consumer_tag="slow", arguments=arguments)
        if self.chance(0.2):
            self.do("basic.cancel", "e/1", consumer_tag="slow")
        self.do("wait", ms=SHORT_TTL_MS + 500)
        self.do("queue.declare", queue=queue, passive=True)
        if self.chance(0.4):
            self.do("basic.ack", "e/1", delivery_tag=0, multiple=True)
        elif self.chance(0.5):
            self.do("basic.reject", "e/1", delivery_tag=1, requeue=self.chance(0.5))
        self.do("connection.close", "e/1")

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.stall: 6}


class DelayedRetry(Quorum):
    """A short delay is waited out at once. 4.2 ignores the arguments, and refuses the policy."""

    def adapt(self, queue: Json) -> None:
        super().adapt(queue)
        arguments = queue["arguments"]
        # With drop-head, a queue whose delayed messages alone pass its limit finds no head to drop.
        if "x-max-length" in arguments:
            arguments["x-overflow"] = "reject-publish"
        if self.chance(0.5):
            arguments |= {"x-delayed-retry-type": self.retry_type(), "x-delayed-retry-min": LONG_TTL_MS}

    def retry_type(self) -> str:
        return self.random.choice(("all", "failed", "returned"))

    def retry_soon(self) -> None:
        self.do("policy.set", name="retry", pattern=r"^q\d$",
                definition={"delayed-retry-type": self.retry_type(), "delayed-retry-min": SHORT_TTL_MS})
        self.random.choice((self.settle, self.settle, self.leave))()
        self.do("wait", ms=SHORT_TTL_MS + 400)
        self.do("policy.clear", name="retry")

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | ({} if VERSION == "4.2" else {self.retry_soon: 6})


class DeadLetters(Quorum):
    """Each queue has a dead-letter queue that may be quorum, full or unbound, and is read by `basic.get`."""

    def adapt(self, queue: Json) -> None:
        if self.chance(0.8):
            super().adapt(queue)
        pick, name, arguments = self.random.choice, queue["queue"], queue["arguments"]
        queue["auto_delete"] = False
        target: Json = {"x-queue-type": pick(("classic", "quorum"))}
        if self.chance(0.5):
            target |= {"x-max-length": pick((1, 2)), "x-overflow": "reject-publish"}
        self.do("exchange.declare", exchange=f"{name}.dlx", type="fanout")
        self.do("queue.declare", queue=f"{name}.parked", durable=True, arguments=target)
        if self.chance(0.7):
            self.do("queue.bind", queue=f"{name}.parked", exchange=f"{name}.dlx", routing_key="")
        arguments["x-dead-letter-exchange"] = f"{name}.dlx"
        if "x-queue-type" in arguments and self.chance(0.7):
            arguments |= {"x-dead-letter-strategy": "at-least-once", "x-overflow": "reject-publish"}

    def reroute(self) -> None:
        name = self.queue()
        self.do(self.random.choice(("queue.bind", "queue.bind", "queue.unbind")),
                queue=f"{name}.parked", exchange=f"{name}.dlx", routing_key="")

    def change_policy(self) -> None:
        """A new policy makes the queue try again."""
        self.counter += 1
        self.do("policy.set", name="p", pattern=r"^q\d$", definition={"max-length": 100 + self.counter})

    def read_parked(self) -> None:
        self.do("basic.get", "g/1", queue=f"{self.queue()}.parked", no_ack=True)

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.settle: 35, self.get: 20, self.read_parked: 14, self.reroute: 4,
                                    self.change_policy: 4}
