"""The largest legal request of each kind: as many people, rolls and bytes as the limits allow."""

import json
import random

from sickbay.api.input.body import MAX_BODY_BYTES, MAX_BRACKETS
from sickbay.rosters.lists import MAX_LINES, MAX_LIST_LENGTH
from tests.actors import mgt2e


def crowd(size, letter="x", **fields):
    """People who all differ, with the longest ids and names."""
    chance = random.Random(size)
    return [
        {"id": f"{n}".ljust(128, letter), "name": f"{n}".ljust(100, letter), "overworked": n % 2 == 0}
        | {score: chance.randint(1, 33) for score in ("endurance", "strength", "dexterity")}
        | fields
        for n in range(size)
    ]


def randomly_named(people):
    """Give people the longest ids and names, of letters so random that an answer hardly compresses."""

    def noise(length):
        return "".join(map(chr, chance.choices(range(0x20000, 0x2A000), k=length)))

    chance = random.Random(1)
    return [who | {"id": noise(128), "name": noise(100)} for who in people]


def longest_list(line):
    """One person, and then a line as often as the limits of a list allow."""
    return "Ana 787A96\n" + f"{line}\n" * (min(MAX_LINES, MAX_LIST_LENGTH // (len(line) + 1)) - 1)


def largest_lists(letter):
    """List (name, text). The slowest lines are those that might be skills, a person, scores or a header."""
    sheet = " 787A96 Age 38\nScout (5 terms) Cr20,000\nAdmin-1, Medic-2\n"
    sheet += "Served one term, and was promoted.\n" * 9
    return [
        ("list of full sheets", "".join(f"{n:04}".rjust(100, letter) + sheet for n in range(2000))),
        ("list of skills", longest_list("Bo 1 Medic-1, Medic 2, Pilot-1, Admin 3")),
        ("list of near scores", longest_list("7 7 7 x Cr1 " * 40)),
        ("list of near headers", longest_list("name, end of it; a: b | c\td e f g h i j")),
        ("422, a list as long as a body", "Ana 787A96\n" * (MAX_BODY_BYTES // 11)),
    ]


def status_of(name):
    """A call's name begins with its status, if that is not 200."""
    return int(name[:3]) if name[:3].isdigit() else 200


def largest_calls(letter="x"):
    """List (name, path, body). Everyone fails every onset roll and never gets worse or better, so all roll daily."""
    doomed = {"characters": crowd(2000, letter, sickness_dm=-30), "inaccuracy": 30}
    unchanging = {"target_number": 0, "rulings": {"endurance_changes": dict.fromkeys(map(str, range(2, 13)), 0)}}
    people = {"characters": crowd(2000, letter)}
    never_mends = {"endurance_changes": dict.fromkeys(map(str, range(2, 13)), -1)}
    # The sick and the wounded roll in a voyage's ordinary week too.
    patients = crowd(2000, letter, sickness_dm=-30, endurance=33, loss=1, chest_damage=9)
    voyage = doomed | unchanging | {"characters": patients, "exit_after_day": 12}
    sleepers = crowd(2000, letter, low_berth=True)
    thaw = {"characters": sleepers, "thaw": [who["id"] for who in sleepers], "thaw_medic": {"unskilled": True}}
    thaw |= {"inaccuracy": 8, "played": ["entry"], "days_to_roll": 1}
    all_different = [
        who
        | {"endurance": 33 - n % 33, "strength": 33, "dexterity": 33 - n // 66, "loss": 1, "sickness_dm": n % 61 - 30}
        for n, who in enumerate(crowd(2000, letter))
    ]
    furthest = {"target_number": -1_000_000, "days_to_roll": 365}
    many_dice = {"characters": [{"endurance": 7}], "dice": {f"day{n}.target": 7 for n in range(1, 190_000)}}

    def marked(mark):
        """People who share a name that a chat format must escape, so that their ids are shown too."""
        return {"characters": crowd(2000, mark, sickness_dm=-30, name=mark * 100)}

    calls = [
        ("jump sickness", "jump-sickness", doomed),
        ("task", "jump-sickness/task", people | {"level": 0}),
        ("misjump", "misjump-sickness", people | unchanging | {"days_to_roll": 12}),
        (
            "low passage",
            "low-passage",
            people | {"medic": {"unskilled": True}, "rulings": {"confirm_catastrophe": True}},
        ),
        ("recovery", "recovery", {"characters": crowd(2000, letter, loss=1), "rulings": never_mends, "days": 12}),
        *(
            (f"voyage as {form}", f"voyage?format={form}&detail=full", voyage)
            for form in ("json", "text", "report", "discord", "foundry")
        ),
        ("voyage as foundry, for the referee", "voyage?format=foundry&detail=full&audience=referee", voyage),
        ("voyage as foundry, in summary", "voyage?format=foundry", voyage),
        *(
            (f"voyage as {form}, names of {mark}", f"voyage?format={form}&detail=full", voyage | marked(mark))
            for form, mark in (("foundry", "@"), ("foundry", "'"), ("discord", "@"))
        ),
        (
            "jump odds",
            "jump-sickness/odds",
            {"characters": [who | {"sickness_dm": n % 61 - 30} for n, who in enumerate(crowd(2000, letter))]},
        ),
        ("misjump odds, wide", "misjump-sickness/odds", people | {"exit_after_day": 8, "days_to_roll": 12}),
        ("misjump odds, long", "misjump-sickness/odds", {"characters": crowd(68, letter), "exit_after_day": 360}),
        ("voyage odds, wide", "voyage/odds?format=text", {"characters": all_different, "exit_after_day": 60}),
        ("voyage odds, long", "voyage/odds", {"characters": all_different[-328:], "exit_after_day": 365}),
        (
            "voyage odds, frozen sick",
            "voyage/odds",
            {
                "characters": [who | {"low_berth": True} for who in all_different],
                "exit_after_day": 60,
                "thaw_after_days": 0,
            },
        ),
        ("voyage's thaw", "voyage?format=foundry&detail=full", thaw),
        ("status", "status?format=foundry&detail=full", {"characters": patients}),
        ("202, everyone's dice", "voyage", voyage | {"characters": crowd(2000, letter, rolls_own_dice=True)}),
        ("low passage odds", "low-passage/odds", people),
        ("actors", "foundry/characters", [mgt2e(items=[{"name": "Kit", "type": "item"}] * 40)] * 2000),
        ("422, unknown fields", "jump-sickness", {"characters": [{f"f{n}": 0 for n in range(200)}] * 2000}),
        ("unneeded dice", "misjump-sickness", many_dice),
        ("unneeded dice, in chat", "misjump-sickness?format=foundry&audience=referee", many_dice),
        (
            "422, dice of unknown people",
            "jump-sickness",
            {"characters": [{"endurance": 7}], "dice": {f"exit.check:p{n}": 7 for n in range(170_000)}},
        ),
        ("misjump odds at the furthest TN", "misjump-sickness/odds", {"characters": crowd(1)} | furthest),
        ("422, half a million people", "jump-sickness", {"characters": [{}] * (MAX_BRACKETS - 2)}),
        ("422, nested objects", "jump-sickness", [{"": {"": {"": {"": 0}}}}] * (MAX_BRACKETS // 4 - 1)),
        ("413, nested lists", "jump-sickness", [[[[[[[[[]]]]]]]]] * (MAX_BODY_BYTES // 17 - 1)),
    ]
    return [
        (name, f"/v1/{path}", json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode())
        for name, path, body in calls
    ] + [(name, "/v1/characters", text.encode()) for name, text in largest_lists(letter)]
