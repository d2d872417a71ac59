"""The parts of docs/rules.md that are generated."""

import textwrap
from itertools import product

from sickbay.api.procedures import CHAPTERS
from sickbay.odds import jump_sickness, low_passage, misjump
from sickbay.reports.figures import percent
from sickbay.rules import Character, Rulings
from sickbay.rules.health import CONDITIONS
from sickbay.rules.revivals import REVIVALS


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def grid(corner, rows, columns, chances):
    """`rows` and `columns` map headings to the arguments of `chances`."""
    cells = [
        [name, *(" / ".join(map(percent, chances(row, column))) for column in columns.values())]
        for name, row in rows.items()
    ]
    return table([corner, *columns], cells)


def rulings(procedure):
    items = (f"- **{each.id}.** {each.decision} *{each.reason}*" for each in CHAPTERS[procedure].rulings)
    return "".join(textwrap.fill(item, 120, subsequent_indent="  ") + "\n" for item in items)


def conditions(_):
    return table(
        ["With", "Condition", "Meaning"], [[row.when, f"`{row.condition}`", row.meaning] for row in CONDITIONS.values()]
    )


def jump_chances(endurance, inaccuracy):
    [who] = jump_sickness.odds([Character("a", endurance)], inaccuracy=inaccuracy).results
    return who.sick_per_check, who.cannot_act_at_emergence


def misjump_chances(target, days):
    [who] = misjump.odds([Character("a", 7)], target_number=target, exit_after_day=days).results
    return who.falls_sick, who.dies


def revival_chances(options, constitution):
    [who] = low_passage.odds([Character("a", constitution)], **options).results
    return 1 - who.outcomes["unharmed"] - who.outcomes["complications"], who.outcomes["dead"]


def odds(procedure):
    if procedure == "jump-sickness":
        jumps = {"Accurate": 0, "Inaccuracy 1": 1, "Inaccuracy 2": 2, "Inaccuracy 4": 4, "Misjump": 8}
        return grid("END", {str(n): n for n in (4, 7, 10)}, jumps, jump_chances)
    if procedure == "misjump-sickness":
        days = {f"{n} days in jump": n for n in (3, 7, 14, 21, 30)}
        return grid("Starting TN", {str(n): n for n in (11, 9, 7)}, days, misjump_chances)
    attendants = {
        "A line's physician (asset 9)": {},
        "The same, confirming catastrophes": {"rulings": Rulings(confirm_catastrophe=True)},
        "A good doctor (asset 14)": {"medic": {"skill": 4, "education": 10}},
        "Unskilled, EDU 7": {"medic": {"unskilled": True, "education": 7}},
    }
    return grid("Attendant", attendants, {f"Constitution {n}": n for n in (3, 6, 9, 12)}, revival_chances)


def death_chance(medic, endurance, **rulings):
    sleeper = Character("a", endurance, strength=endurance, dexterity=endurance)
    return percent(low_passage.odds([sleeper], medic=medic, rulings=Rulings(**rulings)).ship.anyone_dies)


def revivals(what):
    if what == "rules":
        rows = [[f"`{name}`", each.rule, each.confidence] for name, each in REVIVALS.items() if not each.uses_d20]
        return table(["`revival`", "The rule", "How sure we are"], rows)
    attendants = {
        "Unskilled, EDU 7": {"unskilled": True, "education": 7},
        "Medical 1, EDU 7": {"skill": 1, "education": 7},
        "Medical 3, EDU 9": {"skill": 3, "education": 9},
    }
    rows = []
    for (attendant, medic), endurance in product(attendants.items(), (4, 7, 10)):
        author, *others = (death_chance(medic, endurance, revival=name) for name in REVIVALS)
        on_a_2d6_sheet = death_chance(medic, endurance, berth_damage="characteristics")
        rows.append([attendant, str(endurance), f"{author} / {on_a_2d6_sheet}", *others])
    return table(["Attendant", "END", *(each.title for each in REVIVALS.values())], rows)
