"""Reads and writes AMQP field tables without losing a value's type, which pika's codec does.

A value is plain JSON where JSON says its type, and otherwise an object such as {"$u8": 1}.
The README lists the forms.
"""

import struct
from typing import Any

from pika import data

NUMBERS = {"$i8": (b"b", ">b"), "$u8": (b"B", ">B"), "$i16": (b"s", ">h"), "$u16": (b"u", ">H"),
           "$i32": (b"I", ">i"), "$u32": (b"i", ">I"), "$i64": (b"l", ">q"), "$u64": (b"L", ">Q"),
           "$f32": (b"f", ">f"), "$f64": (b"d", ">d"), "$timestamp": (b"T", ">Q")}
NUMBER_TAGS = {tag: (name, layout) for name, (tag, layout) in NUMBERS.items()}
TYPES = {*NUMBERS, "$decimal", "$string", "$bytes"}


def split(value: Any) -> tuple[str, Any] | None:
    """The type and content of a value that is written with its type."""
    if isinstance(value, dict) and len(value) == 1 and next(iter(value)) in TYPES:
        return next(iter(value.items()))
    return None


def default_type(number: float) -> str:
    if isinstance(number, float):
        return "$f64"
    return "$i32" if -2**31 <= number < 2**31 else "$i64"


def sized(content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + content


def to_bytes(text: Any) -> bytes:
    """The bytes of a body or a long string, which is text or {"$string": hex}."""
    return text.encode() if isinstance(text, str) else bytes.fromhex(text["$string"])


def from_bytes(content: bytes) -> Any:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return {"$string": content.hex()}


def write_table(table: dict[str, Any]) -> bytes:
    return sized(b"".join(bytes([len(key.encode())]) + key.encode() + write(value)
                          for key, value in table.items()))


def write(value: Any) -> bytes:
    match split(value), value:
        case (("$decimal", [scale, digits]), _):
            return b"D" + struct.pack(">BI", scale, digits)
        case (("$bytes", text), _):
            return b"x" + sized(bytes.fromhex(text))
        case (("$string", _), _) | (None, str()):
            return b"S" + sized(to_bytes(value))
        case ((name, number), _):
            tag, layout = NUMBERS[name]
            return tag + struct.pack(layout, number)
        case (None, bool()):
            return b"t" + bytes([value])
        case (None, int() | float()):
            return write({default_type(value): value})
        case (None, list()):
            return b"A" + sized(b"".join(map(write, value)))
        case (None, dict()):
            return b"F" + write_table(value)
    return b"V"


def read_sized(encoded: bytes, at: int) -> tuple[bytes, int]:
    end = at + 4 + struct.unpack_from(">I", encoded, at)[0]
    return encoded[at + 4:end], end


def read_table(encoded: bytes, at: int) -> tuple[dict[str, Any], int]:
    content, end = read_sized(encoded, at)
    table, at = {}, 0
    while at < len(content):
        key_end = at + 1 + content[at]
        key = content[at + 1:key_end].decode()
        table[key], at = read(content, key_end)
    return table, end


def read(encoded: bytes, at: int) -> tuple[Any, int]:
    tag, at = encoded[at:at + 1], at + 1
    if tag in NUMBER_TAGS:
        name, layout = NUMBER_TAGS[tag]
        number = struct.unpack_from(layout, encoded, at)[0]
        return number if name == default_type(number) else {name: number}, at + struct.calcsize(layout)
    if tag == b"V":
        return None, at
    if tag == b"t":
        return bool(encoded[at]), at + 1
    if tag == b"D":
        return {"$decimal": list(struct.unpack_from(">BI", encoded, at))}, at + 5
    if tag == b"F":
        return read_table(encoded, at)
    content, end = read_sized(encoded, at)
    if tag == b"S":
        return from_bytes(content), end
    if tag == b"x":
        return {"$bytes": content.hex()}, end
    if tag != b"A":
        raise ValueError(f"unknown field type {tag!r}")
    items, at = [], 0
    while at < len(content):
        item, at = read(content, at)
        items.append(item)
    return items, end


def without_widths(value: Any) -> Any:
    """`value` with each number as a plain JSON number, as `see` has it."""
    if typed := split(value):
        return typed[1] if typed[0] in NUMBERS else value
    if isinstance(value, list):
        return [without_widths(item) for item in value]
    if isinstance(value, dict):
        return {key: without_widths(item) for key, item in value.items()}
    return value


def install() -> None:
    """Makes pika's frames use this codec for their tables."""
    def encode_table(pieces: list[bytes], table: dict[Any, Any] | None) -> int:
        pieces.append(write_table(table or {}))
        return len(pieces[-1])

    vars(data).update(encode_table=encode_table, decode_table=read_table)
