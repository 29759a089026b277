#!/usr/bin/env python3
"""Runs the test suites of real clients on `hopscope serve`, and compares the results with RabbitMQ's.

A test that passes on RabbitMQ must pass on Hopscope, unless suites/missing-features.toml lists it.
A listed test must fail. RabbitMQ's results are kept, so it runs each suite only once.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

TOOLS = Path(__file__).resolve().parent
MISSING_FEATURES = TOOLS.parent / "suites/missing-features.toml"
RESULTS = Path("target/conformance/suites").resolve()
VERSION = os.environ["RABBITMQ"]
# See need_suites in scripts/conformance-serve.sh.
INSTALLED = Path(os.environ["CLIENT_SUITES"])
SECONDS_PER_TEST = 120
# A few of the tests have races of their own, and fail now and then on either broker.
RERUNS = 2

# Whether each test passed. A skipped test is left out.
Outcomes = dict[str, bool]


@dataclass
class Pytest:
    folder: str
    arguments: tuple[str, ...]
    # A -k expression for the tests that need TLS. Some of them would call a public host.
    tls: str

    def command(self, report: Path, again: list[str]) -> list[str]:
        functions = " or ".join({test.split(" ")[1].split("[")[0] for test in again})
        chosen = f"not ({self.tls})" + (f" and ({functions})" if again else "")
        # aiomisc's plug-in catches SIGTERM, which breaks pika's tests. So each suite names its own plug-ins.
        return [str(INSTALLED / "bin/python"), "-m", "pytest", "-v", "--disable-plugin-autoload", "-p", "timeout",
                f"--timeout={SECONDS_PER_TEST}", f"--junitxml={report}", "--tb=native", "-k", chosen,
                *self.arguments]


@dataclass
class NodeTest:
    folder: str
    files: tuple[str, ...]

    def command(self, report: Path, again: list[str]) -> list[str]:
        """Runs all tests even for a rerun, as they take seconds."""
        return ["node", "--test", "--test-concurrency=1", f"--test-timeout={SECONDS_PER_TEST * 1000}",
                "--test-reporter=spec", "--test-reporter-destination=stdout",
                "--test-reporter=junit", f"--test-reporter-destination={report}", *self.files]


ASYNCIO_TESTS = ("-p", "aiomisc", "-p", "without_docker", "-o", "log_cli=false", "tests")
# Only the files that use a broker are named.
SUITES: dict[str, Pytest | NodeTest] = {
    "pika": Pytest("pika-*", ("tests/acceptance/blocking_adapter_test.py",
                              "tests/acceptance/async_adapter_tests.py"), "tls"),
    "aio-pika": Pytest("aio_pika-*", ASYNCIO_TESTS, "amqps"),
    "aiormq": Pytest("aiormq-*", ASYNCIO_TESTS, "amqps or ssl or auth_external"),
    "kombu": Pytest("kombu-*", ("t/integration/test_py_amqp.py",), "tls"),
    "py-amqp": Pytest("amqp-*", ("t/integration/test_rmq.py",), "tls"),
    "amqplib": NodeTest("amqplib-*", ("test/connect.test.js", "test/channel_api.test.js",
                                      "test/callback_api.test.js")),
}


def outcomes_in(element: ElementTree.Element, groups: tuple[str, ...] = ()) -> Iterator[tuple[str, bool]]:
    """Reads a JUnit report. pytest names a test's module in `classname`, and Node nests its groups."""
    for child in element:
        if child.tag == "testsuite":
            yield from outcomes_in(child, (*groups, child.attrib["name"]))
        elif child.tag == "testcase" and "name" in child.attrib and child.find("skipped") is None:
            path = (child.attrib["classname"],) if groups == ("pytest",) else groups
            passed = child.find("failure") is None and child.find("error") is None
            yield " ".join((*path, child.attrib["name"])), passed


def source_of(name: str) -> Path:
    (source,) = (INSTALLED / "sources").glob(SUITES[name].folder)
    return source


def results_file(name: str, broker: str) -> Path:
    return RESULTS / f"{broker}-{VERSION}" / f"{source_of(name).name}.json"


def run_once(name: str, broker: str, again: list[str]) -> Outcomes:
    """Runs the whole suite on a new broker or, for a rerun, at least the tests in `again`."""
    log = results_file(name, broker).with_suffix(".rerun.log" if again else ".log")
    log.parent.mkdir(parents=True, exist_ok=True)
    print(f"==> Running {len(again) or 'the'} tests of {name} on {broker}; their log is {log}", flush=True)
    with tempfile.TemporaryDirectory() as folder, log.open("w") as output:
        report = Path(folder) / "report.xml"
        subprocess.run([TOOLS / "isolated.sh", broker, log.with_suffix(".broker.log"), source_of(name),
                        *SUITES[name].command(report, again)],
                       env=os.environ | {"TMPDIR": folder, "PYTHONPATH": str(TOOLS)},
                       stdin=subprocess.DEVNULL, stdout=output, stderr=output, check=False)
        outcomes: Outcomes = {}
        for test, passed in outcomes_in(ElementTree.parse(report).getroot()) if report.exists() else ():
            # A name comes twice if the test also fails in its clean-up, or if two tests share it.
            outcomes[test] = passed and outcomes.get(test, True)
    if not outcomes:
        sys.exit(f"{name}: no test ran")
    return outcomes


def run(name: str, broker: str, wanted: list[str] | None = None) -> Outcomes:
    """Runs the suite, and then again the tests of `wanted`, or any, that have not passed."""
    outcomes = run_once(name, broker, [])
    for _ in range(RERUNS):
        if failed := [test for test in (outcomes if wanted is None else wanted) if not outcomes.get(test)]:
            for test in filter(run_once(name, broker, failed).get, failed):
                print(f"{name}: passes on {broker} in a rerun: {test}", flush=True)
                outcomes[test] = True
    results_file(name, broker).write_text(json.dumps(outcomes, indent=1))
    return outcomes


def on_rabbitmq(name: str) -> Outcomes:
    kept = results_file(name, "rabbitmq")
    return json.loads(kept.read_bytes()) if kept.exists() else run(name, "rabbitmq")


def problems(real: Outcomes, ours: Outcomes, listed: dict[str, str]) -> Iterator[str]:
    if not any(real.values()):
        yield "no test passes on RabbitMQ"
    for test, passed in real.items():
        if passed and not ours.get(test) and test not in listed:
            yield f"passes only on RabbitMQ: {test}"
    for test, feature in listed.items():
        if ours.get(test):
            yield f"passes, but is listed as needing {feature}: {test}"
        elif test not in real:
            yield f"is listed, but does not exist: {test}"


def agrees(name: str) -> bool:
    real = on_rabbitmq(name)
    listed = tomllib.loads(MISSING_FEATURES.read_text()).get(name, {})
    wanted = [test for test, passed in real.items() if passed]
    ours = run(name, "hopscope", [test for test in wanted if test not in listed])
    found = list(problems(real, ours, listed))
    for problem in found:
        print(f"{name}: {problem}")
    print(f"{name}: of {len(real)} tests, {len(wanted)} pass on RabbitMQ {VERSION}, and "
          f"{sum(ours.get(test, False) for test in wanted)} of those on Hopscope", flush=True)
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    names = parser.parse_args().names or list(SUITES)
    if unknown := set(names) - set(SUITES):
        parser.error(f"there is no suite {min(unknown)}")
    failures = sum(not agrees(name) for name in names)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
