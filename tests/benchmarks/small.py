"""The CPU time of each call at the largest size that still counts as small, in every format.

It is part of `calls`. To run it alone: uv run python -m tests.benchmarks.small
"""

import json
import random
import sys
import time
from bisect import bisect_left
from functools import partial
from statistics import median

from werkzeug.exceptions import ServiceUnavailable

from sickbay.api.app import create_app
from sickbay.api.operations import CALLS
from sickbay.api.views import ProcedureView
from sickbay.api.workload import SCHEDULER
from sickbay.rules.revivals import REVIVALS
from tests.actors import twodsix
from tests.benchmarks.throughput import roster
from tests.schedulers import CountingScheduler

MAX_TIMES_USUAL = 4  # Against 100 people's jump sickness, which takes about 4 ms where small means 10.
ENDLESS = {"target_number": 0, "rulings": {"endurance_changes": dict.fromkeys(map(str, range(2, 13)), 0)}}
STEP = {"inaccuracy": 8, "played": ["entry"], "first_day": 5, "target_number": 8, "days_to_roll": 1}
SICK = {"endurance": 33, "strength": 33, "dexterity": 33, "loss": 1, "chest_damage": 9, "sickness_dm": -30}
MISJUMPS = [
    *({"exit_after_day": day, "target_number": 0} for day in (1, 12, 90)),
    {"exit_after_day": 30, "days_to_roll": 30} | ENDLESS,
]
REVIVALS_BY_ANYONE = [{"medic": {"unskilled": True}, "rulings": {"revival": name}} for name in REVIVALS]
FIELDS = {
    "jump-sickness": [{"inaccuracy": 30, "at_seconds": 1}],
    "jump-sickness/task": [{"level": 0}],
    "misjump-sickness": [{}, *MISJUMPS],
    "low-passage": REVIVALS_BY_ANYONE,
    "recovery": [{"days": 1}, {"days": 30}, {"days": 365}],
    "voyage": [{"inaccuracy": 7}, STEP, *MISJUMPS, {"exit_after_day": 1, "thaw_after_days": 300}],
    "status": [{}],
}
ROSTERS = {
    "ordinary": lambda size: roster(size, random.Random(1)),
    "sick": lambda size: [SICK | {"count": size}],
    "long-named": lambda size: [SICK | {"count": size, "id": "@" * 120, "name": "@" * 90}],
    "unlike": lambda size: [
        SICK | {"endurance": 33 - n % 33, "overworked": n % 2 == 0, "sickness_dm": n % 41 - 30} for n in range(size)
    ],
    "frail": lambda size: [SICK | {"count": size, "endurance": 4, "loss": 12, "overworked": True}],
    "frozen-sick": lambda size: [
        SICK | {"endurance": 33 - n % 33, "strength": 33 - n // 33, "low_berth": True} for n in range(size)
    ],
    "own-dice": lambda size: [{"endurance": 7, "count": size, "rolls_own_dice": True}],
    "sleeping": lambda size: [{"endurance": 7, "medical_skill": 0}, {"endurance": 2, "count": size, "low_berth": True}],
}


def dice_for_nobody(size):
    dice = {f"day{n + 1}.target": 7 for n in range(size)}
    return json.dumps({"characters": [{"endurance": 7}], "dice": dice}, separators=(",", ":"))


def thaw(size):
    people = [{"endurance": 7}, *({"id": f"{n}", "endurance": 2, "low_berth": True} for n in range(size))]
    return json.dumps(STEP | {"characters": people, "thaw": [f"{n}" for n in range(size)]})


# These are as large as their bodies.
BODIES = [
    ("misjump-sickness", "unneeded dice", dice_for_nobody),
    ("voyage", "faults", lambda size: json.dumps({"characters": [{"endurence": 7}] * size})),
    ("foundry/characters", "actors", lambda size: json.dumps([twodsix()] * size)),
    ("characters", "people", lambda size: "A 777777\n" * size),
    ("characters", "near scores", lambda size: "Ana 787A96\n" + "7 7 7 x Cr1\n" * size),
    ("characters", "near headers", lambda size: "Ana 787A96\n" + "name, end of it; a: b | c\td e\n" * size),
]


class RefusingScheduler(CountingScheduler):
    def run_in_queue(self, work):
        raise ServiceUnavailable


def body_of(fields, make_roster, size):
    return json.dumps(fields | {"characters": make_roster(size)})


def queries_of(view):
    for form in ("json", "text", "report", "discord", "foundry"):
        if view.options.validate({"format": form, "audience": "referee"}):
            continue  # Odds have no Foundry chat.
        for detail in ("full", "summary"):
            yield f"format={form}&detail={detail}&audience=referee"
        if form in ("discord", "foundry") and view.call.for_players:
            yield f"format={form}&detail=full&audience=player"


def cases():
    """List (call, query, description, a function from a size to a body)."""
    for operation in CALLS:
        if not isinstance(operation.view, ProcedureView):
            continue
        call = operation.path.removeprefix("/v1/")
        for query in queries_of(operation.view):
            for fields in FIELDS[call.removesuffix("/odds")]:
                for kind, make_roster in ROSTERS.items():
                    yield call, query, f"{kind} people, {', '.join(fields)}", partial(body_of, fields, make_roster)
            if call == "voyage":
                yield call, query, "sleepers in a thaw", thaw
    for call, description, make_body in BODIES:
        yield call, "", description, make_body


def largest_small_size(client, path, make_body):
    def is_large(size):
        return client.post(path, data=make_body(size), environ_base={SCHEDULER: RefusingScheduler()}).status_code == 503

    return bisect_left(range(1, 2000), True, key=is_large)


def cpu_milliseconds(client, path, body, times=3):
    def once():
        started = time.process_time()
        client.post(path, data=body)
        return (time.process_time() - started) * 1000

    return median(once() for _ in range(times))


def main():
    client, slowest = create_app().test_client(), {}
    for call, query, description, make_body in cases():
        path = f"/v1/{call}?{query}"
        if size := largest_small_size(client, path, make_body):
            found = (cpu_milliseconds(client, path, make_body(size)), f"{size} {description}", query)
            slowest[call] = max(found, slowest.get(call, found))

    print("| Call | Its slowest small request | Query | CPU ms |\n|---|---|---|--:|")
    for call, (milliseconds, description, query) in slowest.items():
        print(f"| `{call}` | {description} | {query} | {milliseconds:.1f} |")
    usual = cpu_milliseconds(client, "/v1/jump-sickness", body_of({"inaccuracy": 3}, ROSTERS["ordinary"], 100), 21)
    times_usual = max(slowest.values())[0] / usual
    print(f"\nThe slowest takes {times_usual:.1f} times as long as 100 people's jump sickness.")
    if times_usual > MAX_TIMES_USUAL:
        sys.exit(f"That is over {MAX_TIMES_USUAL}.")


if __name__ == "__main__":
    main()
