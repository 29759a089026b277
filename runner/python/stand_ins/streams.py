"""Standard output and standard error go to the console, line by line. There is no standard input."""

import codecs
import io
import sys
from collections.abc import Buffer
from typing import NoReturn

from .frames import current_line
from .turns import turns
from .worker import host


class Output(io.RawIOBase):
    def __init__(self, name: str, number: int) -> None:
        self.name = name
        self._number = number
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._is_in_line = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._number

    def write(self, data: Buffer, /) -> int:
        data = bytes(data)
        for piece in io.BytesIO(data):
            # The end of a turn ends the line too.
            if not self._is_in_line:
                turns.make_room(len(piece))
            self._is_in_line = not piece.endswith(b"\n")
            host.print(self._decoder.decode(piece), self._number == 2, current_line())
        return len(data)


class NoInput(io.RawIOBase):
    name = "<stdin>"

    def readable(self) -> bool:
        return True

    def readinto(self, _: Buffer, /) -> NoReturn:
        raise EOFError("a program in the page has no keyboard input: give it arguments, and read sys.argv")


def install() -> None:
    def text_stream(output: Output) -> io.TextIOWrapper[Output]:
        return io.TextIOWrapper(output, "utf-8", "backslashreplace", write_through=True)

    streams = {
        "stdin": io.TextIOWrapper(io.BufferedReader(NoInput()), "utf-8"),
        "stdout": text_stream(Output("<stdout>", 1)),
        "stderr": text_stream(Output("<stderr>", 2)),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
