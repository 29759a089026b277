"""A random client program, played on a real RabbitMQ as it is made up.

Programs are shaped so that RabbitMQ's own processes do not race: one channel a connection,
one consumer a channel, and a dead-letter queue of its own for each queue that has one.
"""

import random
from collections.abc import Callable

from oracle import VERSION, Json, Run

WORDS = ("a", "b", "c")
CLIENTS = ("b/1", "c/1", "d/1")
OPERATOR_STEPS = ("policy.", "vhost.", "user.", "permission.", "topic_permission.", "shovel.", "wait")


class Program:
    def __init__(self, seed: int, run: Run) -> None:
        self.random, self.run = random.Random(seed), run
        self.steps: list[Json] = []
        self.exchanges: dict[str, str] = {}
        self.queues: list[Json] = []
        self.bindings: list[Json] = []
        self.unacked: dict[str, list[int]] = {client: [] for client in CLIENTS}
        self.consuming: dict[str, bool] = {}  # client -> whether it acknowledges
        self.counter = 0

    def chance(self, p: float) -> bool:
        return self.random.random() < p

    def name(self, prefix: str) -> str:
        self.counter += 1
        return f"{prefix}{self.counter}"

    def do(self, do: str, on: str = "a/1", **fields: object) -> None:
        where = {} if do.startswith(OPERATOR_STEPS) else {"on": on}
        step: Json = {"do": do} | where | {k: v for k, v in fields.items() if v is not False and v != {}}
        seen = self.run.step(step)
        self.steps.append(step | ({"see": seen} if seen else {}))
        for item in seen:
            client, kind = item["on"], item["frame"]
            if kind in ("basic.deliver", "basic.get-ok") and client in self.unacked:
                acks = not step.get("no_ack") if kind == "basic.get-ok" else self.consuming.get(client)
                self.unacked[client] += [item["delivery_tag"]] if acks else []
            elif kind == "basic.cancel":
                self.consuming.pop(client, None)
            elif kind in ("channel.close", "connection.close"):
                self.forget(client.replace("/0", "/1"))

    def forget(self, client: str) -> None:
        self.consuming.pop(client, None)
        self.unacked.get(client, []).clear()

    def key(self, words: tuple[str, ...] = WORDS) -> str:
        return ".".join(self.random.choices(words, k=self.random.choice((1, 1, 1, 2, 2, 3))))

    def headers(self) -> Json:
        return {key: self.random.choice((1, "1", "x")) for key in ("h", "i") if self.chance(0.6)}

    def queue(self) -> str:
        return str(self.random.choice(self.queues)["queue"])

    def build(self) -> None:
        pick = self.random.choice
        names = [f"x{i}" for i in range(self.random.randint(1, 3))]
        for name in names:
            self.exchanges[name] = pick(("direct", "fanout", "topic", "topic", "headers"))
            self.do("exchange.declare", exchange=name, type=self.exchanges[name],
                    auto_delete=self.chance(0.1),
                    arguments={"alternate-exchange": pick(names)} if self.chance(0.4) else {})
        for i in range(self.random.randint(1, 3)):
            arguments: Json = {}
            if self.chance(0.35):
                arguments["x-max-priority"] = pick((1, 2, 5))
            if self.chance(0.35):
                arguments["x-max-length"] = pick((1, 2, 3))
                arguments["x-overflow"] = pick(("drop-head", "drop-head", "reject-publish", "reject-publish-dlx"))
            if self.chance(0.12):
                arguments["x-single-active-consumer"] = True
            if self.chance(0.5):
                self.do("queue.declare", queue=f"q{i}.dead", durable=True)
                self.do("basic.consume", f"w{i}/1", queue=f"q{i}.dead", consumer_tag="dead", no_ack=True)
                arguments |= {"x-dead-letter-exchange": "", "x-dead-letter-routing-key": f"q{i}.dead"}
            self.queues.append({"queue": f"q{i}", "durable": True, "auto_delete": self.chance(0.1),
                                "arguments": arguments})
            self.adapt(self.queues[-1])
            self.do("queue.declare", **self.queues[-1])
        for _ in range(self.random.randint(2, 5)):
            self.bind()
        if self.chance(0.4):
            self.do("confirm.select")

    def adapt(self, queue: Json) -> None:
        """Lets a flavour change a queue before it is declared."""

    def bind(self) -> None:
        source = self.random.choice(list(self.exchanges))
        kind = self.exchanges[source]
        binding: Json = {"routing_key": self.key((*WORDS, "*", "#", "#") if kind == "topic" else WORDS)}
        if kind == "headers":
            binding["arguments"] = self.headers() | {"x-match": self.random.choice(("all", "any"))}
        if self.chance(0.2):
            binding |= {"source": source, "destination": self.random.choice(list(self.exchanges))}
        else:
            binding |= {"exchange": source, "queue": self.queue()}
        self.bindings.append(binding)
        self.do("queue.bind" if "queue" in binding else "exchange.bind", **binding)

    def unbind(self) -> None:
        binding = self.random.choice(self.bindings)
        self.do("queue.unbind" if "queue" in binding else "exchange.unbind", **binding)

    def properties(self) -> Json:
        return {"priority": self.random.randint(0, 3)} if self.chance(0.5) else {}

    def publish(self, on: str = "a/1") -> None:
        properties = self.properties()
        if self.chance(0.05):
            properties["expiration"] = "0"
        exchange, key = "", self.queue()
        if self.chance(0.55):
            exchange, key = self.random.choice(list(self.exchanges)), self.key()
            if "headers" in self.exchanges.values() and (headers := self.headers()):
                properties["headers"] = headers
        self.do("basic.publish", on, exchange=exchange, routing_key=key, mandatory=self.chance(0.3),
                body=self.name("m"), properties=properties)

    def consume(self) -> None:
        client = self.random.choice(CLIENTS)
        if client in self.consuming:
            if self.chance(0.4):
                del self.consuming[client]
                self.do("basic.cancel", client, consumer_tag="c")
            return
        if self.chance(0.7):
            self.do("basic.qos", client, prefetch_count=self.random.choice((1, 1, 2, 3)),
                    **{"global": VERSION != "4.2" and self.chance(0.2)})
        self.consuming[client] = self.chance(0.88)
        self.do("basic.consume", client, queue=self.queue(), consumer_tag="c",
                no_ack=not self.consuming[client],
                arguments={"x-priority": self.random.choice((-1, 5))} if self.chance(0.15) else {})

    def settle(self) -> None:
        holders = [client for client, tags in self.unacked.items() if tags]
        if not holders:
            return self.publish()
        client = self.random.choice(holders)
        tag, multiple = self.random.choice(self.unacked[client]), self.chance(0.2)
        self.unacked[client] = [t for t in self.unacked[client] if t > tag or (t < tag and not multiple)]
        if self.chance(0.04):
            self.do("basic.ack", client, delivery_tag=tag + 100)
        elif self.chance(0.4):
            self.do("basic.ack", client, delivery_tag=tag, multiple=multiple)
        elif not multiple and self.chance(0.5):
            self.do("basic.reject", client, delivery_tag=tag, requeue=self.chance(0.6))
        else:
            self.do("basic.nack", client, delivery_tag=tag, multiple=multiple, requeue=self.chance(0.6))

    def leave(self) -> None:
        client = self.random.choice(CLIENTS)
        self.forget(client)
        self.do(self.random.choice(("channel.close", "connection.close", "connection.drop")), client)

    def get(self) -> None:
        self.do("basic.get", self.random.choice(CLIENTS), queue=self.queue(), no_ack=self.chance(0.3))

    def maintain(self) -> None:
        queue = self.random.choice(self.queues)
        if self.chance(0.3):
            self.do("queue.purge", queue=queue["queue"])
        elif self.chance(0.3):
            self.do("queue.delete", queue=queue["queue"])
        self.do("queue.declare", **queue)

    def actions(self) -> dict[Callable[[], None], int]:
        """What may happen next, with its weight."""
        return {self.publish: 40, self.settle: 22, self.consume: 14, self.get: 6, self.leave: 4,
                self.bind: 3, self.unbind: 2, self.maintain: 3}

    def perform(self) -> None:
        self.build()
        actions = self.actions()
        for action in self.random.choices(list(actions), list(actions.values()), k=40):
            action()
        self.count()

    def count(self) -> None:
        for queue in self.queues:
            self.do("queue.declare", queue=queue["queue"], passive=True)
