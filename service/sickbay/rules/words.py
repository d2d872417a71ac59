"""How the game's people, terms and times are put into words."""

from collections import Counter

from sickbay.rules.character import Character


def labels(characters: list[Character]) -> dict[str, str]:
    """Say what to call each id: the person's name, and the id too where the name is shared."""
    bearers = Counter(who.name for who in characters)

    def label(who: Character) -> str:
        if who.name is None:
            return f"Traveller {who.id}" if who.id[0].isdigit() else who.id
        if bearers[who.name] == 1:
            return who.name
        return who.id if who.id.startswith(who.name) else f"{who.name} ({who.id})"

    return {who.id: label(who) for who in characters}


def spoken(term: str) -> str:
    return term.replace("_", " ")


def counted(number: int, unit: str) -> str:
    return f"{number} {unit}" if number == 1 else f"{number} {unit}s"


def duration(seconds: int) -> str:
    parts = ((seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s"))
    return " ".join([f"{amount} {unit}" for amount, unit in parts if amount]) or "0 s"
