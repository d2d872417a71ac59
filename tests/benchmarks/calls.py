"""The time of every kind of call through one real worker: small, ten times as large, and at the limits.

Run: uv run python -m tests.benchmarks.calls
"""

import json
import random
import time
from http.client import HTTPConnection
from statistics import median

from tests.actors import twodsix
from tests.benchmarks.throughput import WORKLOADS, roster
from tests.largest import largest_calls
from tests.servers import sickbay

SIZES = (1, 20, 200)
VOYAGE = {"exit_after_day": 12}
CALLS = {
    **WORKLOADS,
    **{f"{procedure}/odds": fields for procedure, fields in WORKLOADS.items()},
    "jump-sickness/task": {"level": 0},
    "voyage": VOYAGE,
    **{f"voyage?{query}": VOYAGE for query in ("detail=summary", "format=text", "format=discord", "format=foundry")},
    "misjump-sickness/odds?format=text": WORKLOADS["misjump-sickness"],
}
GETS = ("/healthz", "/v1/jump-sickness?upp=787A96&inaccuracy=3", "/v1/rules", "/openapi.json", "/metrics", "/")


def milliseconds(server, path, bodies, status=200):
    """Give the median. Each body is a POST, and None is a GET."""
    connection, times = HTTPConnection("127.0.0.1", server.port), []
    for body in bodies:
        started = time.perf_counter()
        connection.request("POST" if body else "GET", path, body)
        response = connection.getresponse()
        response.read()
        times.append((time.perf_counter() - started) * 1000)
        assert response.status == status, path
    connection.close()
    return median(times)


def by_size(server, name, path, make_body, status=200):
    times = [milliseconds(server, path, [json.dumps(make_body(n)).encode() for _ in range(21)], status) for n in SIZES]
    print(f"| {name} | {' | '.join(f'{each:.1f}' for each in times)} | {times[-1] / times[-2]:.1f} |")


def main():
    chance, started = random.Random(), time.perf_counter()
    with sickbay("--workers", 1) as server:
        print(f"From the command to the first answer: {time.perf_counter() - started:.2f} s\n")
        print("| POST | 1 person, ms | 20 people | 200 people | 200 against 20 |\n|---|--:|--:|--:|--:|")
        for call, fields in CALLS.items():
            by_size(
                server, f"`{call}`", f"/v1/{call}", lambda n, fields=fields: fields | {"characters": roster(n, chance)}
            )
        by_size(server, "`foundry/characters`", "/v1/foundry/characters", lambda n: [twodsix()] * n)
        by_size(server, "422, a misspelling each", "/v1/voyage", lambda n: {"characters": [{"endurence": 7}] * n}, 422)

        print("\n| GET | ms |\n|---|--:|")
        for path in GETS:
            print(f"| `{path}` | {milliseconds(server, path, [None] * 201):.2f} |")

        print("\n| Largest call | ms |\n|---|--:|")
        for name, path, body in largest_calls():
            print(f"| {name} | {milliseconds(server, path, [body] * 3, 422 if name.startswith('422') else 200):.0f} |")


if __name__ == "__main__":
    main()
