"""Adds pika and the stand-ins to Pyodide's standard library. build.js runs this in Pyodide.

The modules that every process imports also get their bytecode. Compiling them takes most of a start.
"""

import importlib
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# Besides pika, programs often import these.
COMMON = ["json", "random", "uuid"]


def files_of(archive: str) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def names_in_use() -> list[str]:
    sys.path.append("pika.whl")
    for module in ["stand_ins.main", *COMMON]:
        importlib.import_module(module)
    # A frozen module is in the interpreter already.
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    stems = [spec.name.replace(".", "/") for spec in specs if spec and spec.origin != "frozen"]
    return [stem + ending for stem in stems for ending in (".py", "/__init__.py")]


def bytecode(name: str, source: bytes) -> bytes:
    Path("source").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("source", "bytecode", f"{LIBRARY}/{name}", doraise=True, invalidation_mode=mode)
    return Path("bytecode").read_bytes()


def main() -> None:
    pika = files_of("pika.whl")
    files = files_of(LIBRARY) | pika | {str(path): path.read_bytes() for path in Path("stand_ins").glob("*.py")}
    files |= {f"{name}c": bytecode(name, files[name]) for name in names_in_use() if name in files}
    with ZipFile("python_stdlib.zip", "w") as archive:
        for name, data in sorted(files.items()):
            # A ZipInfo has a fixed date, so that the same input gives the same archive.
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    Path("pika-licence.txt").write_bytes(next(data for name, data in pika.items() if name.endswith("/LICENSE")))


if __name__ == "__main__":
    main()
