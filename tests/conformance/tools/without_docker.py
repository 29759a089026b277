"""A pytest plug-in for the suites of aio-pika and aiormq, which expect to start RabbitMQ in Docker.

It gives them the broker that isolated.sh has started, and drops the tests that use no broker.
"""

# pytest and yarl are installed with the suites, and not with mypy.
# mypy: disable-error-code="import-not-found, untyped-decorator"

import sys
from types import ModuleType, SimpleNamespace
from typing import Any

import pytest
from yarl import URL

CONTAINER = SimpleNamespace(id="none", host="127.0.0.1", ports={"5672/tcp": 5672, "5671/tcp": 5671})


class DockerClient:
    def __init__(self, _host: object) -> None:
        self.run = lambda *_, **__: CONTAINER
        self.kill = self.remove = lambda _: None


docker_client = ModuleType("tests.docker_client")
vars(docker_client).update(
    ContainerInfo=SimpleNamespace,
    DockerHostInfo=SimpleNamespace,
    DockerNotAvailableError=RuntimeError,
    DockerClient=DockerClient,
    check_docker_available=lambda: None,
)
sys.modules[docker_client.__name__] = docker_client


# aiormq's package lacks the file that has these two fixtures.
@pytest.fixture(scope="session")
def rabbitmq_container() -> SimpleNamespace:
    return CONTAINER


@pytest.fixture(scope="session")
def amqp_direct_url(rabbitmq_container: SimpleNamespace) -> Any:
    return URL(f"amqp://guest:guest@{rabbitmq_container.host}:5672/")


def pytest_collection_modifyitems(items: list[Any]) -> None:
    items[:] = [item for item in items if "rabbitmq_container" in item.fixturenames]
