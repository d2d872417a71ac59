"""How long a small call waits while another client of the same worker repeats a large one.

Run: uv run python -m tests.benchmarks.shared
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median, quantiles

from tests.benchmarks.calls import timed
from tests.e2e.clients import LARGE, QUICK
from tests.largest import crowd
from tests.servers import sickbay

MAX_SHARE = 0.125  # Of the large call's time, for the small call's 95th percentile.
SECONDS = 6
PAUSE = 0.005  # Without one, most small calls would fall in the gaps between large ones.
LARGE_CALLS = {
    "A voyage for 2,000": ("/v1/voyage", json.dumps(LARGE)),
    "The same, as Foundry chat": ("/v1/voyage?format=foundry", json.dumps(LARGE)),
    "The same, from a long body": ("/v1/voyage", json.dumps(LARGE | {"characters": crowd(2000)})),
    "A year's odds for 68": ("/v1/misjump-sickness/odds", json.dumps({"characters": crowd(68), "days_to_roll": 365})),
    "A pasted list of 2,000": ("/v1/characters", "".join(f"Colonist {n}, 787A96, Medic-1\n" for n in range(2000))),
}


def repeat(server, path, body, pause):
    connection, times, end = HTTPConnection("127.0.0.1", server.port), [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        times.append(timed(connection, path, body))
        time.sleep(pause)
    connection.close()
    return times


def main():
    print("| Large call | Its ms | A small call beside it: median ms | 95th percentile | Share of the large call |")
    print("|---|--:|--:|--:|--:|")
    shares = []
    with sickbay("--workers", 1) as server, ThreadPoolExecutor() as pool:
        for name, (path, body) in LARGE_CALLS.items():
            large = pool.submit(repeat, server, path, body.encode(), 0)
            small = repeat(server, QUICK, None, PAUSE)
            large_ms, slow_ms = median(large.result()), quantiles(small, n=20)[-1]
            shares.append(slow_ms / large_ms)
            print(f"| {name} | {large_ms:.0f} | {median(small):.1f} | {slow_ms:.1f} | {shares[-1]:.3f} |", flush=True)
    if max(shares) >= MAX_SHARE:
        sys.exit(f"A share is not under {MAX_SHARE}.")


if __name__ == "__main__":
    main()
