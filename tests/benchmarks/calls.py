"""The time of every kind of call through one real worker: small, ten times as large, and at the limits.

It ends with the sweep in small.py, which checks the estimate of which calls are small.

Run: uv run python -m tests.benchmarks.calls
"""

import json
import random
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from statistics import median

from sickbay.rules.revivals import REVIVALS
from tests.actors import twodsix
from tests.benchmarks import small
from tests.benchmarks.throughput import WORKLOADS, roster
from tests.largest import largest_calls, status_of
from tests.servers import sickbay

SIZES = (1, 20, 200)
VOYAGE = {"exit_after_day": 12}
HURT = {"chest_damage": 9, "loss": 3}
# Each is a name, a call, the request's fields, and fields for every person.
CALLS = [
    *((f"`{call}`", call, fields, {}) for call, fields in WORKLOADS.items()),
    *((f"`{call}/odds`", f"{call}/odds", fields, {}) for call, fields in WORKLOADS.items()),
    *((f"`low-passage`, {name}", "low-passage", {"rulings": {"revival": name}}, {}) for name in REVIVALS),
    ("`status`", "status", {}, HURT),
    ("`jump-sickness/task`", "jump-sickness/task", {"level": 0}, {}),
    ("`recovery`, 30 days", "recovery", {"days": 30}, HURT),
    ("`voyage`, one day's step", "voyage", small.STEP, {}),
    ("`voyage`", "voyage", VOYAGE, {}),
    ("`voyage`, summary", "voyage?detail=summary", VOYAGE, {}),
    *((f"`voyage`, {to}", f"voyage?format={to}", VOYAGE, {}) for to in ("text", "report", "discord", "foundry")),
    ("`voyage/odds`", "voyage/odds", VOYAGE, {}),
    ("`voyage/odds`, text", "voyage/odds?format=text", VOYAGE, {}),
    ("`misjump-sickness/odds`, the same days", "misjump-sickness/odds", VOYAGE, {}),
    ("`misjump-sickness/odds`, text", "misjump-sickness/odds?format=text", WORKLOADS["misjump-sickness"], {}),
]
GETS = ("/healthz", "/v1/jump-sickness?upp=787A96&inaccuracy=3", "/v1/rules", "/openapi.json", "/metrics", "/v1")


def timed(connection, path, body, status=200):
    """Give one call's milliseconds. With no body it is a GET."""
    started = time.perf_counter()
    connection.request("POST" if body else "GET", path, body)
    response = connection.getresponse()
    response.read()
    assert response.status == status, path
    return (time.perf_counter() - started) * 1000


def milliseconds(server, path, bodies, status=200):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        return median(timed(connection, path, body, status) for body in bodies)


def request(fields, everyone, size):
    return json.dumps(fields | {"characters": [who | everyone for who in roster(size, random)]})


def pasted_list(size):
    return "".join(f"Traveller {n}, {random.randint(3, 12):X}87A96, Medic-1\n" for n in range(size))


def by_size(server, name, path, make_body, status=200):
    times = [milliseconds(server, path, [make_body(n).encode() for _ in range(21)], status) for n in SIZES]
    print(f"| {name} | {' | '.join(f'{each:.1f}' for each in times)} | {times[-1] / times[-2]:.1f} |")


def main():
    started = time.perf_counter()
    with sickbay("--workers", 1) as server:
        print(f"From the command to the first answer: {time.perf_counter() - started:.2f} s\n")
        print("| POST | 1 person, ms | 20 people | 200 people | 200 against 20 |\n|---|--:|--:|--:|--:|")
        for name, call, fields, everyone in CALLS:
            by_size(server, name, f"/v1/{call}", partial(request, fields, everyone))
        by_size(server, "`characters`", "/v1/characters", pasted_list)
        by_size(server, "`foundry/characters`", "/v1/foundry/characters", lambda n: json.dumps([twodsix()] * n))
        by_size(server, "422, a misspelling each", "/v1/voyage", partial(request, {}, {"endurence": 7}), 422)

        print("\n| GET | ms |\n|---|--:|")
        for path in GETS:
            print(f"| `{path}` | {milliseconds(server, path, [None] * 201):.2f} |")

        print("\n| Largest call | ms |\n|---|--:|")
        for name, path, body in largest_calls():
            print(f"| {name} | {milliseconds(server, path, [body] * 3, status_of(name)):.0f} |")

    print()
    small.main()


if __name__ == "__main__":
    main()
