"""Random programs with streams, hash exchanges, shovels and topic permissions."""

from collections.abc import Callable

from flavours import Quorum
from oracle import VERSION, Json, Run
from program import CLIENTS, WORDS, Program

SHOVEL_STOP_MS = 200


class Streams(Program):
    """The first queue is a stream, and others may be. A step appends one message, so each is a chunk."""

    def adapt(self, queue: Json) -> None:
        if queue["queue"] == "q0" or self.chance(0.5):
            queue |= {"auto_delete": False, "arguments": {"x-queue-type": "stream"}}

    def is_stream(self, name: str) -> bool:
        return any(it["queue"] == name and "x-queue-type" in it["arguments"] for it in self.queues)

    def properties(self) -> Json:
        pick = self.random.choice
        properties = super().properties()
        choices = {"delivery_mode": pick((1, 2)), "message_id": "id", "type": "t", "reply_to": "r",
                   "content_type": "text/plain", "correlation_id": "c"}
        properties |= {key: value for key, value in choices.items() if self.chance(0.15)}
        if self.chance(0.5):
            properties["headers"] = self.headers() | {"x-stream-filter-value": pick(WORDS)}
        return properties

    def consume(self) -> None:
        pick, client, queue = self.random.choice, self.random.choice(CLIENTS), self.queue()
        if client in self.consuming or not self.is_stream(queue) or self.chance(0.1):
            return super().consume()
        arguments: Json = {}
        if self.chance(0.85):
            arguments["x-stream-offset"] = pick(("first", "first", "last", "next", "1h", 0, 1, 3, 50))
        if self.chance(0.25):
            arguments["x-stream-filter"] = pick(("a", ["a", "b"]))
            arguments["x-stream-match-unfiltered"] = self.chance(0.5)
        self.do("basic.qos", client, prefetch_count=pick((1, 1, 2, 3, 10)))
        self.consuming[client] = True
        self.do("basic.consume", client, queue=queue, consumer_tag="c", arguments=arguments)

    def maintain(self) -> None:
        """Deletes nothing: what old delivery tags do to a new stream is not simulated."""
        self.do("queue.purge", queue=self.queue())

    def count(self) -> None:
        """A stream's count lags by some seconds, so a last reader gets all that it has."""
        for number, queue in enumerate(self.queues):
            if self.is_stream(queue["queue"]):
                self.do("basic.qos", f"r{number}/1", prefetch_count=100)
                self.do("basic.consume", f"r{number}/1", queue=queue["queue"], consumer_tag="all",
                        arguments={"x-stream-offset": "first"})
            else:
                self.do("queue.declare", queue=queue["queue"], passive=True)

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.consume: 22, self.get: 2, self.maintain: 1}


class Hashing(Program):
    """Adds hash exchanges, to which the others may be bound."""

    def build(self) -> None:
        pick = self.random.choice
        kinds = ("x-consistent-hash",) if VERSION == "4.2" else ("x-consistent-hash", "x-modulus-hash")
        for name in ("h0", "h1"):
            self.exchanges[name] = pick(kinds)
            arguments = pick(({}, {}, {"hash-header": "h"}, {"hash-property": "message_id"},
                              {"hash-property": "correlation_id"}))
            self.do("exchange.declare", exchange=name, type=self.exchanges[name], arguments=arguments)
        super().build()
        for _ in range(4):
            self.bind()

    def bind(self) -> None:
        source = self.random.choice(list(self.exchanges))
        if source.startswith("h"):
            binding = {"exchange": source, "queue": self.queue(), "routing_key": self.random.choice("11237")}
        elif self.chance(0.4):
            binding = {"source": source, "destination": self.random.choice(("h0", "h1")), "routing_key": self.key()}
        else:
            binding = {"exchange": source, "queue": self.queue(), "routing_key": self.key()}
        self.bindings.append(binding)
        self.do("queue.bind" if "queue" in binding else "exchange.bind", **binding)

    def properties(self) -> Json:
        return {key: self.name("id") for key in ("message_id", "correlation_id") if self.chance(0.7)}

    def publish_hashed(self) -> None:
        headers = {"h": self.random.choice((self.name("v"), self.counter, True))} if self.chance(0.8) else {}
        self.do("basic.publish", exchange=self.random.choice(("h0", "h1")), routing_key=self.name("k"),
                mandatory=self.chance(0.3), body=self.name("m"),
                properties=self.properties() | ({"headers": headers} if headers else {}))

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.publish: 12, self.publish_hashed: 35, self.bind: 6, self.unbind: 7}


class Shovels(Quorum):
    """Each shovel has a destination of its own, and never waits for an ack, so none races another."""

    def __init__(self, seed: int, run: Run) -> None:
        super().__init__(seed, run)
        self.shovels: list[str] = []

    def adapt(self, queue: Json) -> None:
        """A shovel whose source is deleted comes back after a delay, in the middle of some step."""
        queue["auto_delete"] = False
        if self.chance(0.4):
            super().adapt(queue)

    def build(self) -> None:
        super().build()
        self.shovel()

    def shovel(self) -> None:
        if self.shovels and self.chance(0.5):
            self.do("shovel.clear", name=self.shovels.pop(0))
            return self.do("wait", ms=SHOVEL_STOP_MS)
        pick, name = self.random.choice, self.name("s")
        self.do("exchange.declare", exchange=name, type="fanout")
        self.do("queue.declare", queue=name, durable=True)
        self.do("queue.bind", queue=name, exchange=name, routing_key="")
        self.do("basic.consume", f"{name}/1", queue=name, consumer_tag="moved", no_ack=True)
        value: Json = {"src-uri": "amqp://", "dest-uri": "amqp://", "reconnect-delay": 0,
                       "ack-mode": pick(("on-confirm", "on-confirm", "on-publish", "no-ack"))}
        if self.chance(0.7):
            value["src-queue"] = self.queue()
        else:
            value |= {"src-exchange": pick(list(self.exchanges)), "src-exchange-key": self.key()}
        value |= pick(({"dest-queue": name}, {"dest-exchange": name},
                       {"dest-exchange": name, "dest-exchange-key": "new"}))
        if self.chance(0.3):
            value["dest-add-forward-headers"] = True
        if self.chance(0.2):
            value["dest-publish-properties"] = {"delivery_mode": 2}
        self.shovels.append(name)
        self.do("shovel.set", name=name, value=value)

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.shovel: 7}


class TopicPermissions(Program):
    """The user `u` publishes and binds on a connection of its own."""

    def build(self) -> None:
        self.exchanges["t"] = "topic"
        self.do("exchange.declare", exchange="t", type="topic")
        super().build()
        self.do("user.add", user="u", password="p")
        self.do("permission.set", user="u", configure=".*", write=".*", read=".*")
        self.restrict()

    def restrict(self) -> None:
        """Logs in anew, as a channel remembers the keys that it was allowed."""
        patterns = ("^a", "b$", r"^(a|c)\.", ".*", "", "^$", r"^[^#]*$", "^(?!b)", "^{unknown}")
        if any(step.get("on") == "u/0" for step in self.steps):
            self.do("connection.close", "u/0")
        self.do("topic_permission.set", user="u", exchange=self.random.choice(("t", "t", "x0")),
                write=self.random.choice(patterns), read=self.random.choice(patterns))
        self.do("connection.open", "u/0", user="u", password="p")

    def publish_as_user(self) -> None:
        self.do("basic.publish", "u/1", exchange=self.random.choice(("t", "t", "x0")), routing_key=self.key(),
                mandatory=self.chance(0.3), body=self.name("m"))

    def bind_as_user(self) -> None:
        source, key = self.random.choice(("t", "t", "x0")), self.key((*WORDS, "*", "#"))
        method = self.random.choice(("bind", "bind", "unbind"))
        if self.chance(0.8):
            self.do(f"queue.{method}", "u/1", exchange=source, queue=self.queue(), routing_key=key)
        else:
            self.do(f"exchange.{method}", "u/1", source=source, destination="x0", routing_key=key)

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.publish: 10, self.publish_as_user: 35, self.bind_as_user: 20,
                                    self.restrict: 6}
