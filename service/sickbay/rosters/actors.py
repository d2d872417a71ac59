"""Foundry VTT actors of the twodsix and mgt2e systems, read as characters."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sickbay.rosters.medicine import is_medical, revival_skill
from sickbay.rules.character import MAX_NAME_LENGTH, MAX_SCORE, MAX_SKILL, UPP_ORDER, Character
from sickbay.rules.health import current_scores

_PEOPLE = {"twodsix": ("traveller",), "mgt2e": ("traveller", "npc")}
_SCORE_KEYS = {
    "twodsix": ("strength", "dexterity", "endurance", "intelligence", "education", "socialStanding"),
    "mgt2e": ("STR", "DEX", "END", "INT", "EDU", "SOC"),
}
_MAX_WOUNDS = 999


class Export:
    """One actor's export. Any part of it may be missing or of the wrong shape, and `faults` point into it."""

    def __init__(self, export: object) -> None:
        self._export = export
        self._data = "data" if self._at("system") is None else "system"  # Before Foundry 10 it was `data`.
        self.faults: list[tuple[tuple[str | int, ...], str]] = []

    def read(self) -> dict[str, Any] | None:
        """Return the person's scores and other fields, for the API to check, or None if the actor is not a person."""
        system = self._system_of_person()
        if system is None:
            return None
        scores = dict(self._scores(system))
        # "Export Data" drops the _id, and newer versions note where the export came from.
        source = self._text("_id") or self._text("_stats", "exportSource", "uuid")
        return {
            "id": source.removeprefix("Actor.") if isinstance(source, str) else source,
            "name": self._text("name"),
            "medical_skill": self._twodsix_medical_skill() if system == "twodsix" else self._mgt2e_medical_skill(),
            "dead": any(self._is_death("effects", place) for place in range(len(self._list("effects")))) or None,
            **scores,
            **{f"{name}_damage": points for name, points in self._wounds(system, scores).items()},
        }

    def _system_of_person(self) -> str | None:
        """Return the actor's game system. If the actor is not a person that we can read, record a fault instead."""
        kind, stated = self._at("type"), self._at("_stats", "systemId") or self._at("flags", "exportSource", "system")
        ends = {name: self._at(self._data, "characteristics", keys[2], "value") for name, keys in _SCORE_KEYS.items()}
        system = next((name for name, score in ends.items() if score is not None), None)
        if not isinstance(kind, str):
            self.refuse("is not a Foundry actor. Right-click one and choose Export Data.")
        elif isinstance(stated, str) and stated not in _PEOPLE:
            self.refuse(f"is from the game system {stated[:40]!r}. Sickbay reads twodsix and mgt2e.")
        elif kind in ("ship", "spacecraft"):
            self.refuse("is a ship, whose export holds only the ids of its crew. Export the people themselves.", "type")
        elif kind not in _PEOPLE[system or "mgt2e"]:
            self.refuse(f"is of type {kind[:40]!r}, which is not a person in twodsix or mgt2e.", "type")
        elif system is None:
            self.refuse("has no Endurance where twodsix or mgt2e keeps it.")
        else:
            return system
        return None

    def _scores(self, system: str) -> Iterator[tuple[str, int]]:
        for name, key in zip(UPP_ORDER, _SCORE_KEYS[system], strict=True):
            path = (self._data, "characteristics", key)
            if name == "endurance" and self._text(*path, "value") is None:
                self.refuse("has a blank Endurance.", *path, "value")
            if (score := self._number(0, MAX_SCORE, *path, "value")) is None:
                continue
            if system == "mgt2e":  # An implant adds to a score, or sets its least value.
                augment = self._number(-MAX_SCORE, MAX_SCORE, *path, "augment") or 0
                score = max(score + augment, self._number(0, MAX_SCORE, *path, "min") or 0)
            if score > MAX_SCORE:
                self.refuse(f"has a score raised to {score}, and the highest is {MAX_SCORE}.", *path, "augment")
            else:
                yield name, score

    def _wounds(self, system: str, scores: dict[str, int]) -> dict[str, int]:
        keys = dict(zip(UPP_ORDER, _SCORE_KEYS[system][:3], strict=False))  # Of STR, DEX and END.
        if system == "twodsix":
            return {name: self._damage("characteristics", key, "damage") for name, key in keys.items()}
        if self._at(self._data, "damage"):
            return {name: self._damage("damage", key, "value") for name, key in keys.items()}
        # Most mgt2e NPCs have one pool of hits, which we share among the scores as any other loss is shared.
        strength, dexterity = scores.get("strength"), scores.get("dexterity")
        who = Character(id="", endurance=scores.get("endurance", 0), strength=strength, dexterity=dexterity)
        full, left = current_scores(who, 0), current_scores(who, self._damage("hits", "damage"))
        return {name: getattr(full, name) - getattr(left, name) for name in keys}

    def _damage(self, *path: str) -> int:
        return max(0, self._number(-_MAX_WOUNDS, _MAX_WOUNDS, self._data, *path) or 0)  # A sheet may store -1.

    def _twodsix_medical_skill(self) -> int | None:
        """Skills are items with free names. A live actor lists the levels after effects, under shortened names."""
        levels: dict[str, int] = {}
        live = self._at(self._data, "skills")
        for place, item in enumerate(self._list("items")):
            is_skill = isinstance(item, dict) and item.get("type") == "skills"
            if is_skill and isinstance(name := item.get("name"), str) and is_medical(name):
                level = self._level("items", place, "system" if "system" in item else "data", "value")
                short_name = re.sub(r"\W", "", name, flags=re.ASCII) or name
                levels[short_name] = max(level if level is not None else -1, levels.get(short_name, -1))
        for name in live if isinstance(live, dict) else ():
            if (name in levels or is_medical(name)) and (level := self._level(self._data, "skills", name)) is not None:
                # The live list shows an unlearnt skill at the level of Untrained, which a referee may have set to 0.
                is_untrained = levels.get(name, -1) < 0 and level == live.get("Untrained")
                levels[name] = -1 if is_untrained else level
        return revival_skill(levels)

    def _mgt2e_medical_skill(self) -> int | None:
        path = (self._data, "skills", "medic")
        if self._at(*path, "trained") is not True:
            return None
        level = (self._level(*path, "value") or 0) + (self._level(*path, "augment") or 0)
        return level if level >= 0 else None

    def _is_death(self, *effect: str | int) -> bool:
        statuses = [*self._list(*effect, "statuses"), self._at(*effect, "flags", "core", "statusId")]  # Until v11.
        return "dead" in statuses and not self._at(*effect, "disabled")

    def _list(self, *path: str | int) -> list[Any]:
        return value if isinstance(value := self._at(*path), list) else []

    def _at(self, *path: str | int) -> Any:
        node: Any = self._export
        for key in path:
            is_there = isinstance(key, int) or (isinstance(node, dict) and key in node)  # Indexes come from `_list`.
            node = node[key] if is_there else None
        return node

    def _text(self, *path: str | int) -> object:
        value = self._at(*path)
        return value.strip() or None if isinstance(value, str) else value

    def _level(self, *path: str | int) -> int | None:
        return self._number(-MAX_SKILL, MAX_SKILL, *path)  # Below 0 is untrained.

    def _number(self, lowest: int, highest: int, *path: str | int) -> int | None:
        value = self._text(*path)
        if value is None or value == "null":
            return None
        if isinstance(value, str):  # The sheets' own forms sometimes store a number as text.
            with suppress(ValueError):
                value = float(value.replace("\N{MINUS SIGN}", "-"))
        if isinstance(value, int | float) and not isinstance(value, bool) and value in range(lowest, highest + 1):
            return int(value)
        self.refuse(f"needs a whole number from {lowest} to {highest} here.", *path)
        return None

    def refuse(self, detail: str, *path: str | int) -> None:
        name = self._text("name")
        self.faults.append(
            (path, f"{name[:MAX_NAME_LENGTH]!r} {detail}" if isinstance(name, str) else f"This {detail}")
        )
