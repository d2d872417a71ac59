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

import click

from tests.servers import SICKBAY, Process, free_port, sickbay

WORKLOADS = {
    "jump-sickness": {"inaccuracy": 3},
    "misjump-sickness": {"exit_after_day": 12, "days_to_roll": 20},
    "low-passage": {},
}
ROSTERS = 200
CONNECTIONS = 8
SCRIPT = Path(__file__).with_name("load.lua")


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
    """Give requests a second and the 99th percentile in milliseconds."""
    command = f"taskset -c {core} wrk -t1 -c{CONNECTIONS} -d{seconds}s --timeout 10s".split()
    output = subprocess.check_output([*command, "-s", SCRIPT, url, "--", bodies, os.urandom(4).hex()], text=True)
    rate, p99, failures = map(float, output.splitlines()[-1].split())
    assert not failures, output
    return rate, p99


@click.command()
@click.option("--rounds", default=5)
@click.option("--seconds", default=3)
def main(rounds, seconds):
    server_core, load_core = sorted(os.sched_getaffinity(0))[:2]
    chance = random.Random()
    print("| Workload | People | Baseline req/s | Sickbay req/s | Times baseline | Share of empty Flask | p99 ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with ExitStack() as stack:
        contenders = start_contenders(stack, server_core)
        bodies = Path(stack.enter_context(tempfile.TemporaryDirectory()), "bodies")
        for size in (1, 100):
            for procedure, fields in WORKLOADS.items():
                bodies.write_text(
                    "".join(json.dumps({**fields, "characters": roster(size, chance)}) + "\n" for _ in range(ROSTERS))
                )
                runs = [
                    {
                        name: load(f"{server.url}/v1/{procedure}", bodies, seconds, load_core)
                        for name, server in contenders.items()
                    }
                    for _ in range(rounds)
                ]
                rates = " | ".join(f"{median(run[name][0] for run in runs):,.0f}" for name in ("baseline", "sickbay"))
                ratios = " | ".join(
                    f"{median(run['sickbay'][figure] / run[rival][figure] for run in runs):.2f}"
                    for rival, figure in (("baseline", 0), ("empty", 0), ("baseline", 1))
                )
                print(f"| {procedure} | {size} | {rates} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
