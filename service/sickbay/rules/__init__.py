"""The rules as a plain library, with no web framework and no I/O.

Each procedure is a package with its tables, its results, its chapter of the rulebook and a `roll(characters, dice)`.
Every `roll` takes the whole roster as `characters`, a `Dice`, and optionally the `rulings` that the referee overturns.
It returns the facts of the API's answer. Sentences are written by `sickbay.reports`, so the events in a voyage's log
have no `text` until you pass the answer to `sickbay.reports.log.narrated`.

A `roll` raises Refusal if the rules cannot be played as asked, and DiceAwaited if a player has yet to roll.
"""

from sickbay.rules.character import Character
from sickbay.rules.dice import Dice, DiceAwaited
from sickbay.rules.errors import Refusal
from sickbay.rules.rulings import Rulings

__all__ = ["Character", "Dice", "DiceAwaited", "Refusal", "Rulings"]
