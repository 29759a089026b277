"""Random programs that each lean on one further feature of the broker."""

from collections.abc import Callable

from oracle import Json, Run
from program import CLIENTS, Program

SHORT_TTL_MS = 1000
LONG_TTL_MS = 600_000


class Quorum(Program):
    def adapt(self, queue: Json) -> None:
        arguments = queue["arguments"]
        arguments.pop("x-max-priority", None)
        arguments["x-queue-type"] = "quorum"
        queue["auto_delete"] = False
        if self.chance(0.5):
            arguments["x-delivery-limit"] = self.random.choice((-1, 0, 1, 2))

    def properties(self) -> Json:
        return {"priority": self.random.choice((0, 3, 4, 5, 9, 31, 40))} if self.chance(0.6) else {}

    def maintain(self) -> None:
        """Deletes nothing: what old delivery tags do to a new quorum queue is not simulated."""
        self.do("queue.purge", queue=self.queue())


class Ttl(Program):
    """Steps take real time, so a short TTL is always waited out before the program goes on."""

    def adapt(self, queue: Json) -> None:
        if self.chance(0.4):
            queue["arguments"]["x-message-ttl"] = self.random.choice((0, LONG_TTL_MS))

    def burst(self) -> None:
        queue, by_policy = self.queue(), self.chance(0.3)
        if by_policy:
            self.do("policy.set", name="ttl", pattern=f"^{queue}$", definition={"message-ttl": SHORT_TTL_MS})
        for _ in range(self.random.randint(1, 3)):
            expiration = self.random.choice((SHORT_TTL_MS, SHORT_TTL_MS, LONG_TTL_MS))
            self.do("basic.publish", exchange="", routing_key=queue, body=self.name("m"),
                    properties=self.properties() | {"expiration": str(expiration)})
        self.do("wait", ms=SHORT_TTL_MS + 400)
        if by_policy:
            self.do("policy.clear", name="ttl")

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.burst: 7}


class Policies(Program):
    """Policies never tie, as RabbitMQ then picks either."""

    def __init__(self, seed: int, run: Run) -> None:
        super().__init__(seed, run)
        self.policies: set[int] = set()

    def legislate(self) -> None:
        pick, number = self.random.choice, self.random.randint(0, 2)
        if number in self.policies and self.chance(0.4):
            self.policies.remove(number)
            return self.do("policy.clear", name=f"p{number}")
        choices: Json = {
            "max-length": pick((0, 1, 2)),
            "max-length-bytes": pick((3, 7)),
            "overflow": pick(("drop-head", "reject-publish", "reject-publish-dlx")),
            "message-ttl": pick((0, LONG_TTL_MS)),
            "alternate-exchange": pick(list(self.exchanges)),
            "dead-letter-exchange": "missing",
            "delivery-limit": 1,
        }
        self.policies.add(number)
        self.do("policy.set", name=f"p{number}", priority=number,
                pattern=pick((r"^q\d$", "0$", r"^(?!q0|q\d\.dead).*", r"^[qx][12]$")),
                apply_to=pick(("all", "all", "queues", "exchanges", "classic_queues", "quorum_queues")),
                definition={key: choices[key] for key in self.random.sample(list(choices), pick((1, 2, 3)))})

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.legislate: 14}


class Transactions(Program):
    """A commit holds one step's work: its publishes and acks reach the queues with no set order."""

    def __init__(self, seed: int, run: Run) -> None:
        super().__init__(seed, run)
        self.transactional: set[str] = set()

    def forget(self, client: str) -> None:
        super().forget(client)
        self.transactional.discard(client)

    def send_together(self) -> None:
        self.do("tx.select", "t/1")
        for _ in range(self.random.randint(1, 3)):
            self.publish("t/1")
        if self.chance(0.2):
            self.unbind()
        self.do("tx.commit" if self.chance(0.7) else "tx.rollback", "t/1")

    def select(self) -> None:
        client = self.random.choice(CLIENTS)
        self.transactional.add(client)
        self.do("tx.select", client)

    def settle(self) -> None:
        before = {client: list(tags) for client, tags in self.unacked.items()}
        super().settle()
        client = self.steps[-1]["on"]
        if client in self.transactional and self.chance(0.7):
            self.do("tx.commit", client)
        elif client in self.transactional:
            self.unacked[client] = before[client]
            self.do("tx.rollback", client)

    def actions(self) -> dict[Callable[[], None], int]:
        return super().actions() | {self.publish: 15, self.send_together: 12, self.select: 8}
