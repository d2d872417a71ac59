"""One character's odds, with empty caches, against icepool on the same question.

Run: uv run python -m tests.benchmarks.odds
"""

import timeit
from statistics import median

from sickbay.odds import chance, jump_sickness, misjump
from sickbay.rules import Character, checks, dice
from tests.odds import oracle

ROUNDS = 9
ANA = [Character("ana", 7)]


def jump_in_icepool():
    level, length, helpless = oracle.jump(-2)
    return level.probabilities(), length.mean(), length.quantile_low(50), length.quantile_low(90), helpless.mean()


def misjump_in_icepool():
    days = oracle.misjump((7, 7, 7), 30)
    return [day.marginals[1].map(lambda loss: oracle.condition((7, 7, 7), loss)).probabilities() for day in days]


def empty_caches():
    for cached in (dice.modifiers, checks.endurance_check, chance.totals):
        cached.cache_clear()


QUESTIONS = {
    "Jump sickness, with recovery times": (lambda: jump_sickness.odds(ANA, inaccuracy=4), jump_in_icepool),
    "A 30-day misjump": (lambda: misjump.odds(ANA, days_to_roll=30), misjump_in_icepool),
}

if __name__ == "__main__":
    print("| Question | Sickbay ms | icepool ms | Times as fast |\n|---|--:|--:|--:|")
    for question, contenders in QUESTIONS.items():
        runs = [[timeit.timeit(each, empty_caches, number=1) * 1000 for each in contenders] for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*runs, strict=True))
        print(f"| {question} | {ours:.2f} | {theirs:.1f} | {theirs / ours:.0f} |")
