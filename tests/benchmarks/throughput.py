"""Requests a second against the FastAPI baseline and an empty Flask view.

Each contender has one worker on one core, wrk has another core, and the contenders take turns.
Run: uv run --group bench python -m tests.benchmarks.throughput
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from tests.servers import SICKBAY, Process, free_port, sickbay

WORKLOADS = {
    "jump-sickness": {"inaccuracy": 3},
    "misjump-sickness": {"exit_after_day": 12, "days_to_roll": 20},
    "low-passage": {},
}
# The floor and the aim for a procedure and a number of people, as multiples of the baseline.
TARGETS = {
    ("jump-sickness", 1): (1.25, None),
    ("misjump-sickness", 1): (1.5, None),
    ("low-passage", 1): (0.6, None),
    ("jump-sickness", 8): (3.8, 2),
    ("misjump-sickness", 8): (3.8, 2),
    ("low-passage", 8): (1.3, 2),
    ("jump-sickness", 100): (8, 12),
    ("misjump-sickness", 100): (7.5, 12),
    ("low-passage", 100): (4, 6),
}
ROSTERS = 200
CONNECTIONS = 8
MAX_P99_RATIO = 0.4  # For 100 people. It shows whether clients are taken in turn.
SCRIPT = Path(__file__).with_name("load.lua")
HEADING = """\
| Workload | People | Baseline req/s | Sickbay req/s | Times baseline | Floor | Aim | Share of empty Flask | p99 ratio |
|---|--:|--:|--:|--:|--:|--:|--:|--:|"""
ROW = (
    "| {procedure} | {size} | {baseline:,.0f} | {sickbay:,.0f} | {times:.2f} | {floor} | {aim} "
    "| {share:.2f} | {p99:.2f} |"
)


class Run(NamedTuple):
    rate: float  # Requests a second.
    p99: float  # Milliseconds.


def roster(size, chance):
    return [
        {"id": f"c{n}", "name": f"Traveller {chance.randrange(10**6)}"}
        | {score: chance.randint(3, 12) for score in ("strength", "dexterity", "endurance")}
        for n in range(size)
    ]


def start_contenders(stack, core):
    pinned = ["taskset", "-c", core]
    baseline, empty = free_port(), free_port()
    uvicorn = [
        sys.executable,
        "-m",
        "uvicorn",
        "tests.benchmarks.fastapi_d20:app",
        "--no-access-log",
        "--port",
        baseline,
    ]
    return {
        "baseline": stack.enter_context(Process([*pinned, *uvicorn], baseline)),
        "sickbay": stack.enter_context(sickbay("--workers", 1, launcher=[*pinned, SICKBAY])),
        "empty": stack.enter_context(
            Process([*pinned, sys.executable, "-m", "tests.benchmarks.empty_flask", empty], empty)
        ),
    }


def load(url, bodies, seconds, core):
    command = f"taskset -c {core} wrk -t1 -c{CONNECTIONS} -d{seconds}s --timeout 10s".split()
    output = subprocess.check_output([*command, "-s", SCRIPT, url, "--", bodies, os.urandom(4).hex()], text=True)
    rate, p99, failures = map(float, output.splitlines()[-1].split())
    assert not failures, output
    return Run(rate, p99)


def figures(rounds):
    """Each ratio is taken within a round, so that a busy moment touches both of its sides."""
    return {
        "baseline": median(runs["baseline"].rate for runs in rounds),
        "sickbay": median(runs["sickbay"].rate for runs in rounds),
        "times": median(runs["sickbay"].rate / runs["baseline"].rate for runs in rounds),
        "share": median(runs["sickbay"].rate / runs["empty"].rate for runs in rounds),
        "p99": median(runs["sickbay"].p99 / runs["baseline"].p99 for runs in rounds),
    }


@click.command()
@click.option("--rounds", default=5)
@click.option("--seconds", default=3)
def main(rounds, seconds):
    server_core, load_core = sorted(os.sched_getaffinity(0))[:2]
    chance, missed = random.Random(), []
    print(HEADING)
    with ExitStack() as stack:
        contenders = start_contenders(stack, server_core)
        bodies = Path(stack.enter_context(tempfile.TemporaryDirectory()), "bodies")
        for (procedure, size), (floor, aim) in TARGETS.items():
            requests = (WORKLOADS[procedure] | {"characters": roster(size, chance)} for _ in range(ROSTERS))
            bodies.write_text("".join(f"{json.dumps(request)}\n" for request in requests))
            urls = {name: f"{server.url}/v1/{procedure}" for name, server in contenders.items()}
            runs = [{name: load(url, bodies, seconds, load_core) for name, url in urls.items()} for _ in range(rounds)]
            found = figures(runs)
            print(ROW.format(procedure=procedure, size=size, floor=floor, aim=aim or "", **found), flush=True)
            if found["times"] < floor or (size == 100 and found["p99"] > MAX_P99_RATIO):
                missed.append(f"{procedure} for {size}")
    if missed:
        sys.exit(f"Below the floor, or past the p99 ratio: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
