"""What the checks of Hopscope's exports share: its command line, and a stage on the broker."""

import json
import os
import subprocess
import uuid
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pika
from oracle import Json, manage

# There is no default, so that a broker of your own is never touched.
PORT = int(os.environ["AMQP_PORT"])
VERSION = os.environ["RABBITMQ"]
HOPSCOPE = os.environ.get("HOPSCOPE", "target/release/hopscope")
warnings.filterwarnings("ignore", "BlockingConnection is deprecated")


def hopscope(*arguments: str | Path) -> str:
    command = [HOPSCOPE, *arguments, "--rabbitmq", VERSION]
    return subprocess.run(command, check=True, capture_output=True).stdout.decode()


def url_of(vhost: str) -> str:
    return f"amqp://guest:guest@127.0.0.1:{PORT}/{quote(vhost, safe='')}"


def connect(vhost: str) -> pika.BlockingConnection:
    return pika.BlockingConnection(pika.URLParameters(url_of(vhost)))


@contextmanager
def imported(definitions: Json, root: str | None = None) -> Iterator[dict[str, str]]:
    """Imports the definitions, with a new virtual host `root` for `/`, and gives each one's real name."""
    names = {vhost["name"]: vhost["name"] for vhost in definitions["vhosts"]}
    names["/"] = root or f"export-{uuid.uuid4()}"
    moved = json.loads(json.dumps(definitions))
    moved.pop("rabbit_version", None)
    moved["vhosts"] = [vhost | {"name": names[vhost["name"]]} for vhost in moved["vhosts"]]
    for item in (item for section in moved.values() for item in section if "vhost" in item):
        item["vhost"] = names[item["vhost"]]
    try:
        for vhost in names.values():
            manage("PUT", f"vhosts/{quote(vhost, safe='')}")
        manage("POST", "definitions", moved)
        yield names
    finally:
        for vhost in names.values():
            manage("DELETE", f"vhosts/{quote(vhost, safe='')}")
