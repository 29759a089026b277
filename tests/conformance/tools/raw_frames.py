"""Builds AMQP 0-9-1's frames byte by byte, so that they can be as wrong as a test wants."""

from struct import pack

HEADER = b"AMQP\x00\x00\x09\x01"
VHOST = b"bytes"


def short(text: bytes) -> bytes:
    return bytes([len(text)]) + text


def long(data: bytes) -> bytes:
    return pack(">I", len(data)) + data


def table(*entries: tuple[bytes, bytes]) -> bytes:
    """Each value starts with the letter of its type."""
    return long(b"".join(short(key) + value for key, value in entries))


def frame(kind: int, channel: int, payload: bytes, end: bytes = b"\xce") -> bytes:
    return pack(">BH", kind, channel) + long(payload) + end


def method(channel: int, class_id: int, method_id: int, *fields: bytes) -> bytes:
    return frame(1, channel, pack(">HH", class_id, method_id) + b"".join(fields))


def start_ok(mechanism: bytes = b"PLAIN", response: bytes = b"\0guest\0guest",
             capabilities: tuple[bytes, ...] = (b"authentication_failure_close", b"consumer_cancel_notify")) -> bytes:
    properties = table((b"capabilities", b"F" + table(*((name, b"t\1") for name in capabilities))))
    return method(0, 10, 11, properties, short(mechanism), long(response), short(b"en_US"))


def tune_ok(channel_max: int = 2047, frame_max: int = 131072) -> bytes:
    return method(0, 10, 31, pack(">HIH", channel_max, frame_max, 0))


def connection_open(vhost: bytes = VHOST) -> bytes:
    return method(0, 10, 40, short(vhost), b"\0\0")


def channel_open(channel: int) -> bytes:
    return method(channel, 20, 10, b"\0")


def close(channel: int) -> bytes:
    """Channel 0 closes the connection."""
    class_id, method_id = (20, 40) if channel else (10, 50)
    return method(channel, class_id, method_id, pack(">H", 200), short(b"bye"), bytes(4))


def close_ok(channel: int) -> bytes:
    return method(channel, 20, 41) if channel else method(0, 10, 51)


def with_ticket(class_id: int, method_id: int, *fields: bytes, channel: int = 1) -> bytes:
    return method(channel, class_id, method_id, b"\0\0", *fields)


def declare(queue: bytes = b"q", flags: int = 0b10, arguments: bytes = table(), channel: int = 1) -> bytes:
    """The flags are, from the lowest bit: passive, durable, exclusive, auto_delete and nowait."""
    return with_ticket(50, 10, short(queue), bytes([flags]), arguments, channel=channel)


def consume(flags: int = 0) -> bytes:
    """The flags are no_local, no_ack, exclusive and nowait."""
    return with_ticket(60, 20, short(b"q"), short(b"c"), bytes([flags]), table())


def get() -> bytes:
    return with_ticket(60, 70, short(b"q"), b"\1")


def publish(key: bytes = b"q", mandatory: bool = False, channel: int = 1) -> bytes:
    return with_ticket(60, 40, short(b""), short(key), bytes([mandatory]), channel=channel)


def header(size: int, properties: bytes = b"\0\0", channel: int = 1, class_id: int = 60, weight: int = 0) -> bytes:
    return frame(2, channel, pack(">HHQ", class_id, weight, size) + properties)


def body(data: bytes, channel: int = 1) -> bytes:
    return frame(3, channel, data)


def message(data: bytes = b"hi", properties: bytes = b"\0\0") -> bytes:
    return publish() + header(len(data), properties) + body(data)


def headers(*entries: tuple[bytes, bytes]) -> bytes:
    """Properties with nothing but these headers."""
    return b"\x20\0" + table(*entries)
