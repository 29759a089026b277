#!/usr/bin/env python3
"""Records what a real RabbitMQ answers to unusual and malformed bytes: record_bytes.py FILE"""

import json
import re
import socket
import sys
from pathlib import Path
from struct import pack

import raw_frames as raw
from oracle import PORT, Json, manage

QUIET_SECONDS = 0.4
# RabbitMQ waits 3 s before it closes the socket of a client that has not logged in.
CLOSING_SECONDS = 4.5

LOGGED_IN = [raw.HEADER, raw.start_ok()]
TUNED = [*LOGGED_IN, raw.tune_ok()]
OPEN = [*LOGGED_IN, raw.tune_ok() + raw.connection_open() + raw.channel_open(1)]
WITH_QUEUE = [*OPEN, raw.declare()]
CLOSING_CHANNEL = [*OPEN, raw.declare(b"missing", flags=1)]
SMALL_FRAMES = [*LOGGED_IN, raw.tune_ok(frame_max=8192) + raw.connection_open() + raw.channel_open(1), raw.declare()]
AMQPLAIN = raw.table((b"LOGIN", b"S" + raw.long(b"guest")), (b"PASSWORD", b"S" + raw.long(b"guest")))[4:]
NAN = (b"n", b"d" + pack(">d", float("nan")))
FLOW = raw.method(1, 20, 20, b"\1")
EVERY_TYPE = [(bytes([value[0]]), value) for value in (
    b"V", b"t\1", b"b\xff", b"B\xff", b"s\xff\xfe", b"u\xff\xfe", b"I" + pack(">i", -5), b"i" + pack(">I", 2**32 - 5),
    b"l" + pack(">q", 5), b"L" + pack(">q", -5), b"f" + pack(">f", 1.5), b"d" + pack(">d", -0.25),
    b"D\2" + pack(">I", 314), b"T" + pack(">Q", 1_700_000_000), b"S" + raw.long(b"\xff\0"), b"x" + raw.long(b"ab"),
    b"A" + raw.long(b"t\0V"), b"F" + raw.table((b"z", b"V"), (b"a", b"V")))]
EVERY_PROPERTY = b"".join([
    b"\xff\xf8", raw.short(b"text/plain"), raw.short(b"gzip"), raw.table((b"h", b"V")), b"\2\5", raw.short(b"c"),
    raw.short(b"r"), raw.short(b"60000"), raw.short(b"m"), pack(">Q", 1_700_000_000), raw.short(b"t"),
    raw.short(b"guest"), raw.short(b"app")])

CONVERSATIONS = {
    "an HTTP request": [b"GET / HTTP/1.1\r\n\r\n"],
    "a TLS handshake": [b"\x16\x03\x01\x02\x00\x01\x00\x01"],
    "the header of AMQP 0-8": [b"AMQP\x01\x01\x08\x00"],
    "the header of AMQP 0-9": [b"AMQP\x01\x01\x00\x09", raw.start_ok()],
    "the header of a later AMQP 0-9": [b"AMQP\x00\x00\x09\x02"],
    "AMQPLAIN": [raw.HEADER, raw.start_ok(b"AMQPLAIN", AMQPLAIN)],
    "AMQPLAIN with a wrong password": [raw.HEADER, raw.start_ok(b"AMQPLAIN", AMQPLAIN[:-1] + b"!")],
    "AMQPLAIN without a password": [raw.HEADER, raw.start_ok(b"AMQPLAIN", AMQPLAIN[:16])],
    "ANONYMOUS": [raw.HEADER, raw.start_ok(b"ANONYMOUS", b"")],
    "an unknown mechanism": [raw.HEADER, raw.start_ok(b"MAGIC")],
    "PLAIN with a wrong password": [raw.HEADER, raw.start_ok(response=b"\0guest\0wrong")],
    "PLAIN with an identity to act as": [raw.HEADER, raw.start_ok(response=b"guest\0guest\0guest")],
    "a wrong password without the capability": [raw.HEADER, raw.start_ok(response=b"\0guest\0wrong", capabilities=())],
    "connection.open before the login": [raw.HEADER, raw.connection_open()],
    "a large frame before the tuning": [raw.HEADER, raw.start_ok(response=bytes(9000))],
    "connection.open before the tuning": [*LOGGED_IN, raw.connection_open()],
    "frame_max too small": [*LOGGED_IN, raw.tune_ok(frame_max=4096)],
    "frame_max too large": [*LOGGED_IN, raw.tune_ok(frame_max=131073)],
    "frame_max without a limit": [*LOGGED_IN, raw.tune_ok(frame_max=0)],
    "channel_max too large": [*LOGGED_IN, raw.tune_ok(channel_max=2048)],
    "channel_max without a limit": [*LOGGED_IN, raw.tune_ok(channel_max=0)],
    "a channel before connection.open": [*TUNED, raw.channel_open(1)],
    "connection.close before connection.open": [*TUNED, raw.close(0)],
    "an unknown virtual host": [*TUNED, raw.connection_open(b"bytes-missing")],
    "a virtual host that is not UTF-8": [*TUNED, raw.connection_open(b"\xff")],
    "more channels than channel_max": [
        *LOGGED_IN, raw.tune_ok(channel_max=2) + raw.connection_open(), raw.channel_open(65535), raw.channel_open(7),
        raw.close(7), raw.channel_open(8), raw.channel_open(9)],
    "a second connection.open": [*OPEN, raw.connection_open()],
    "a second channel.open": [*OPEN, raw.channel_open(1)],
    "connection.close": [*OPEN, raw.close(0)],
    "connection.close on a channel": [*OPEN, raw.close(0).replace(b"\1\0\0", b"\1\0\1", 1)],
    "connection.close-ok without a close": [*OPEN, raw.close_ok(0)],
    "channel.close-ok without a close": [*OPEN, raw.close_ok(1)],
    "a method on channel 0": [*OPEN, raw.declare(channel=0)],
    "a method on a channel that is not open": [*OPEN, raw.declare(channel=2)],
    "a message on a channel that is not open": [*OPEN, raw.publish(channel=2), raw.header(0, channel=2)],
    "a method that only a server sends": [*OPEN, raw.method(1, 60, 11)],
    "an unknown method": [*OPEN, raw.method(1, 60, 99)],
    "a method that is cut short": [*OPEN, raw.method(1, 60, 80, b"\0\0\1")],
    "a method with a byte too many": [*OPEN, raw.method(1, 90, 10, b"a")],
    "a method frame without a method": [*OPEN, raw.frame(1, 1, b"\0\x3c")],
    "an unknown type of frame": [*OPEN, raw.frame(9, 1, b"more than sixteen bytes")],
    "a wrong end marker": [*OPEN, raw.frame(1, 1, b"\0\x5a\0\x0a", b"\0")],
    "a frame that is too large": [*SMALL_FRAMES, raw.publish() + raw.header(8193), raw.body(bytes(8193))],
    "a payload as large as frame_max": [*SMALL_FRAMES, raw.message(bytes(8192)), raw.get()],
    "a header larger than the consumer's frame_max": [
        *SMALL_FRAMES, raw.message(properties=raw.headers((b"h", b"S" + raw.long(bytes(8166))))), raw.get()],
    "a heartbeat": [*OPEN, raw.frame(8, 0, b""), FLOW],
    "a heartbeat on a channel": [*OPEN, raw.frame(8, 1, b"")],
    "a heartbeat with a payload": [*OPEN, raw.frame(8, 0, b"x")],
    "a body on channel 0": [*OPEN, raw.body(b"hi", channel=0)],
    "a header without a method": [*OPEN, raw.header(2)],
    "a body in place of the header": [*OPEN, raw.publish() + raw.body(b"hi")],
    "a method in place of the body": [*OPEN, raw.publish() + raw.header(2) + raw.get()],
    "a header of another class": [*OPEN, raw.publish() + raw.header(2, class_id=50)],
    "a header with a weight": [*OPEN, raw.publish() + raw.header(2, weight=1)],
    "a body longer than its header says": [*WITH_QUEUE, raw.publish() + raw.header(1) + raw.body(b"hi"), raw.get()],
    "a body size past any limit": [*OPEN, raw.publish() + raw.header(2**40)],
    "a message past max_message_size": [
        *WITH_QUEUE, raw.publish() + raw.header(2**24 + 1) + raw.body(bytes(2**17)) * 128, raw.body(b"!")],
    "bodies in parts on two channels": [
        *WITH_QUEUE, raw.channel_open(2),
        raw.publish() + raw.publish(channel=2) + raw.header(4) + raw.header(2, channel=2) + raw.body(b"a"),
        raw.body(b"") + raw.body(b"xy", channel=2), raw.body(b"bcd"), raw.get(), raw.get()],
    "an empty body": [*WITH_QUEUE, raw.publish() + raw.header(0), raw.get()],
    "every property": [*WITH_QUEUE, raw.message(properties=EVERY_PROPERTY), raw.get()],
    "every type of field": [*WITH_QUEUE, raw.message(properties=raw.headers(*EVERY_TYPE)), raw.get()],
    "a table of no headers": [*WITH_QUEUE, raw.message(properties=raw.headers()), raw.get()],
    "properties that are not UTF-8": [
        *WITH_QUEUE, raw.message(properties=b"\x24\0" + raw.table((b"\xfe", b"V")) + raw.short(b"\xff" * 255)), raw.get()],
    "a routing key that is not UTF-8": [*OPEN, raw.publish(b"\xff.\xf4\x8f\xbf\xbf", mandatory=True) + raw.header(0)],
    "a queue's name that is not UTF-8": [*OPEN, raw.declare(b"\xff")],
    "properties that are cut short": [*WITH_QUEUE, raw.message(properties=b"\x80\0\5ab")],
    "NaN in a header": [*WITH_QUEUE, raw.message(properties=raw.headers(NAN))],
    "NaN in an argument": [*OPEN, raw.declare(arguments=raw.table(NAN))],
    "an unknown type in an argument": [*OPEN, raw.declare(arguments=raw.table((b"n", b"U\0\1")))],
    "an argument twice": [
        *OPEN, raw.declare(arguments=raw.table((b"x-max-length", b"b\1"), (b"x-max-length", b"b\2"))),
        raw.message() * 2, raw.declare(flags=1)],
    "nowait": [
        *OPEN, raw.declare(flags=0b10010) + raw.declare(b"other"),
        raw.with_ticket(40, 10, raw.short(b"x"), raw.short(b"direct"), b"\x10", raw.table()),
        raw.with_ticket(40, 30, raw.short(b"x"), raw.short(b"amq.direct"), b"\0\1", raw.table()),
        raw.with_ticket(40, 40, raw.short(b"x"), raw.short(b"amq.direct"), b"\0\1", raw.table()),
        raw.with_ticket(50, 20, raw.short(b"q"), raw.short(b"x"), b"\0\1", raw.table()),
        raw.with_ticket(50, 30, raw.short(b"q"), b"\1"), raw.consume(0b1000), raw.message(),
        raw.method(1, 60, 30, raw.short(b"c"), b"\1"), raw.method(1, 85, 10, b"\1"), raw.message(),
        raw.with_ticket(50, 40, raw.short(b"q"), b"\4"), raw.with_ticket(40, 20, raw.short(b"x"), b"\2"), FLOW],
    "an error in a method with nowait": [
        *OPEN, raw.declare(flags=0b10001), raw.close_ok(1), raw.channel_open(1), raw.declare()],
    "a publisher's nack": [
        *OPEN, raw.declare(arguments=raw.table((b"x-max-length", b"b\0"), (b"x-overflow", b"S" + raw.long(b"reject-publish")))),
        raw.method(1, 85, 10, b"\0"), raw.message(), raw.message()],
    "the broker's basic.cancel, and an answer to it": [
        *WITH_QUEUE, raw.consume(), raw.with_ticket(50, 40, raw.short(b"q"), b"\4"), raw.method(1, 60, 31, raw.short(b"c"))],
    "no basic.cancel without the capability": [
        raw.HEADER, raw.start_ok(capabilities=()), *WITH_QUEUE[2:], raw.consume(), raw.with_ticket(50, 40, raw.short(b"q"), b"\0")],
    "basic.recover-async": [*WITH_QUEUE, raw.consume(), raw.message(), raw.method(1, 60, 100, b"\1")],
    "basic.recover-async without requeue": [*OPEN, raw.method(1, 60, 100, b"\0")],
    "channel.flow": [*OPEN, FLOW, raw.method(1, 20, 20, b"\0")],
    "prefetch_size": [*OPEN, raw.method(1, 60, 10, pack(">IHB", 5, 1, 0))],
    "access.request": [*OPEN, raw.method(1, 30, 10, raw.short(b"/data"), b"\x1f")],
    "connection.update-secret": [*OPEN, raw.method(0, 10, 70, raw.long(b"new"), raw.short(b"why"))],
    "frames on a channel that is closing": [
        *CLOSING_CHANNEL, raw.declare() + raw.message() + FLOW, raw.close(1), raw.close_ok(1), raw.channel_open(1)],
    "channel.open on a channel that is closing": [*CLOSING_CHANNEL, raw.channel_open(1)],
    "frames on a connection that is closing": [
        *OPEN, raw.channel_open(1), raw.declare() + raw.frame(9, 0, b"") + raw.connection_open(), raw.close(0)],
}


def spell(data: bytes) -> str:
    """In hexadecimal. `00*99` stands for a long run of one byte."""
    parts = re.finditer(rb"(.)\1{31,}|(?:(?!(.)\2{31}).)+", data, re.DOTALL)
    return " ".join(f"{part[1].hex()}*{len(part[0])}" if part[1] else part[0].hex() for part in parts)


def listen(link: socket.socket, seconds: float) -> tuple[bytes, bool]:
    """What comes until it is quiet for so long, and whether the socket is then closed."""
    link.settimeout(seconds)
    data = b""
    try:
        while part := link.recv(1 << 16):
            data += part
    except TimeoutError:
        return data, False
    except ConnectionResetError:
        pass
    return data, True


def record(sends: list[bytes]) -> Json:
    steps: list[Json] = []
    received = b""
    with socket.create_connection(("127.0.0.1", PORT)) as link:
        def step(data: bytes) -> bytes:
            link.sendall(data)
            answer, _ = listen(link, QUIET_SECONDS)
            # The server's properties name its machine.
            is_start = answer[7:11] == pack(">HH", 10, 10)
            steps.append({"send": spell(data), "see": "connection.start" if is_start else spell(answer)})
            return answer

        for data in sends:
            received += step(data)
        if re.search(rb"\x01\0\0\0\0..\0\x0a\0\x32", received, re.DOTALL):
            step(raw.close_ok(0))
        # After connection.close-ok it is the client that closes the socket.
        late, is_closed = (b"", True) if raw.close_ok(0) in received else listen(link, CLOSING_SECONDS)
        if late:
            raise RuntimeError("an answer came late: record on an idle machine")
    return {"steps": steps, "ends": is_closed}


def main() -> None:
    vhost = f"vhosts/{raw.VHOST.decode()}"
    lines = []
    for name, sends in CONVERSATIONS.items():
        manage("PUT", vhost)
        try:
            lines.append(json.dumps({"name": name, **record(sends)}))
        finally:
            manage("DELETE", vhost)
    Path(sys.argv[1]).write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
