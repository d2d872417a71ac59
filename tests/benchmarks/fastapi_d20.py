"""The speed baseline: the service that an integrator would write instead, on FastAPI, pydantic and d20.

It does the default path of each procedure with answers of our shape, and is treated kindly: async views, one seeding
per request, fewer input fields, no logs, metrics or CORS. Run: uvicorn fastapi_d20:app --no-access-log
"""

import random
from typing import Literal

import d20
from fastapi import FastAPI
from pydantic import BaseModel, Field

SYMPTOMS = [
    "headache",
    "dizziness",
    "disorientation",
    "severe_disorientation",
    "complete_disorientation",
    "minor_seizure",
    "major_seizure",
    "unconsciousness",
]
SECONDS = [600, 600, 60, 60, 10, 60, 10, 60]
SUSCEPTIBILITY = {"normal": 0, "susceptible": -2, "highly_susceptible": -4}
FIXED_CHANGES = {12: -2, 2: 1, 9: -1, 10: -1, 11: -1, 3: 0, 4: 0}
CONDITIONS = ["well", "mild", "impaired", "light_duties", "sick_bay", "incapacitated", "critical", "dead"]
INJURIES = {
    "outstanding_success": ("injured", 1),
    "success": ("badly_injured", 2),
    "failure": ("organ_damage", 3),
    "catastrophic_failure": ("dead", 0),
}

app = FastAPI()


class Character(BaseModel, extra="forbid"):
    id: str = Field(min_length=1, max_length=100)
    name: str | None = None
    endurance: int = Field(ge=1, le=33)
    strength: int = Field(7, ge=1, le=33)
    dexterity: int = Field(7, ge=1, le=33)
    susceptibility: Literal["normal", "susceptible", "highly_susceptible"] = "normal"


class Request(BaseModel, extra="forbid"):
    seed: str = Field(max_length=128)
    characters: list[Character] = Field(min_length=1, max_length=2000)
    inaccuracy: int = Field(0, ge=0, le=30)
    exit_after_day: int = Field(1, ge=0, le=365)
    days_to_roll: int = Field(1, ge=1, le=365)


class Modifier(BaseModel):
    source: str
    value: int


class Roll(BaseModel):
    id: str
    purpose: str
    dice: str
    faces: list[int]
    modifiers: list[Modifier]
    total: int
    target: int | None
    success: bool | None
    supplied: bool = False


class Stage(BaseModel):
    level: int
    symptom: str
    starts_at_seconds: int
    duration_seconds: int
    can_act: bool
    task_dm: int | None
    check_each_task: bool
    vomiting: str | None


class Check(BaseModel):
    moment: str
    sick: bool
    effect: int
    severity: int | None
    recovery_seconds: int
    stages: list[Stage]
    rolls: list[Roll]


class JumpResult(BaseModel):
    id: str
    name: str | None
    checks: list[Check]
    at_emergence: Stage | None


class Day(BaseModel):
    day: int
    loss: int
    condition: str
    rolls: list[Roll]


class MisjumpResult(BaseModel):
    id: str
    name: str | None
    loss: int = 0
    sick: bool = False
    condition: str = "well"
    days: list[Day] = []


class LowResult(BaseModel):
    id: str
    name: str | None
    revival: str
    injury_test: str | None = None
    outcome: str = "unharmed"
    chest_damage: int | None = None
    healing_delay_days: int | None = None
    skin_weeks: int | None = None
    agility_loss: int | None = None
    motor_weeks: int | None = None
    needs_surgery: bool = False
    rolls: list[Roll]


class JumpAnswer(BaseModel):
    seed: str
    rolls: list[Roll]
    results: list[JumpResult]


class MisjumpAnswer(BaseModel):
    seed: str
    rolls: list[Roll]
    results: list[MisjumpResult]


class LowAnswer(BaseModel):
    seed: str
    results: list[LowResult]


def roll(
    log: list[Roll], roll_id: str, purpose: str, dice: str, target: int | None = None, under: bool = False, **dms: int
) -> int:
    thrown = d20.roll(dice)
    total: int = thrown.total + sum(dms.values())
    log.append(
        Roll(
            id=roll_id,
            purpose=purpose,
            dice=dice,
            faces=[die.number for die in thrown.expr.roll.values],
            modifiers=[Modifier(source=source, value=value) for source, value in dms.items() if value],
            total=total,
            target=target,
            success=None if target is None else total <= target if under else total >= target,
        )
    )
    return total


def check_jump(who: Character, moment: str, inaccuracy: int) -> Check:
    log: list[Roll] = []
    end_dm, severity, clock, stages = min(3, who.endurance // 3 - 2), None, 0, []
    effect = (
        roll(
            log,
            f"{moment}.check:{who.id}",
            "Avoid jump sickness",
            "2d6",
            8,
            routine_task=2,
            endurance=end_dm,
            inaccuracy=-inaccuracy or 4,
            susceptibility=SUSCEPTIBILITY[who.susceptibility],
        )
        - 8
    )
    if effect < 0:
        severity = roll(log, f"{moment}.severity:{who.id}", "Severity", "1d6", failed_by=-effect)
        for level in range(min(severity, 7), -1, -1):
            seconds = roll(log, f"{moment}.level{level}.duration:{who.id}", "Duration", "1d6") * SECONDS[level]
            vomits = (
                1 <= level <= 3
                and roll(
                    log,
                    f"{moment}.level{level}.vomiting:{who.id}",
                    "Avoid vomiting",
                    "2d6",
                    8,
                    difficulty=4 - 2 * level,
                    endurance=end_dm,
                )
                < 8
            )
            stages.append(
                Stage(
                    level=level,
                    symptom=SYMPTOMS[level],
                    starts_at_seconds=clock,
                    duration_seconds=seconds,
                    can_act=level < 4,
                    task_dm=-level if level < 4 else None,
                    check_each_task=level == 0,
                    vomiting=("sporadic" if level == 1 else "uncontrollable") if vomits else None,
                )
            )
            clock += seconds
    return Check(
        moment=moment,
        sick=effect < 0,
        effect=effect,
        severity=severity,
        recovery_seconds=clock,
        stages=stages,
        rolls=log,
    )


@app.post("/v1/jump-sickness")
async def jump_sickness(request: Request) -> JumpAnswer:
    random.seed(request.seed)
    answer = JumpAnswer(seed=request.seed, rolls=[], results=[])
    before = roll(answer.rolls, "exit.timing", "Minutes before emergence", "1d6") * 60
    for who in request.characters:
        checks = [check_jump(who, moment, request.inaccuracy) for moment in ("entry", "exit")]
        emerging = next((s for s in checks[1].stages if before < s.starts_at_seconds + s.duration_seconds), None)
        answer.results.append(JumpResult(id=who.id, name=who.name, checks=checks, at_emergence=emerging))
    return answer


def change(total: int, number: int) -> int:
    return FIXED_CHANGES.get(total, -1 if total > number else 0)


@app.post("/v1/misjump-sickness")
async def misjump_sickness(request: Request) -> MisjumpAnswer:
    random.seed(request.seed)
    answer = MisjumpAnswer(
        seed=request.seed, rolls=[], results=[MisjumpResult(id=who.id, name=who.name) for who in request.characters]
    )
    target = 11
    for day in range(1, request.days_to_roll + 1):
        in_jump = day <= request.exit_after_day
        for who, state in zip(request.characters, answer.results):
            if state.condition == "dead" or not (in_jump or state.loss):
                continue
            log: list[Roll] = []
            if state.sick or roll(log, f"day{day}.onset:{who.id}", "Avoid onset", "2d6", target, True) > target:
                total = roll(log, f"day{day}.endurance:{who.id}", "Endurance", "2d6")
                state.loss = max(0, state.loss - change(total, who.endurance - state.loss) - (not in_jump))
                state.sick = state.loss > 0 or (state.sick and in_jump)
                spare = state.loss - who.endurance
                zeros = (
                    (spare >= 0) + (spare >= max(who.strength, who.dexterity)) + (spare >= who.strength + who.dexterity)
                )
                state.condition = CONDITIONS[4 + zeros if zeros else min(4, state.loss)]
            state.days.append(Day(day=day, loss=state.loss, condition=state.condition, rolls=log))
        if in_jump:
            target += change(roll(answer.rolls, f"day{day}.target", "Next day's target", "2d6"), target)
    return answer


def graded(log: list[Roll], roll_id: str, purpose: str, target: int) -> str:
    face = roll(log, roll_id, purpose, "1d20", target, True)
    if face == 1 or face <= min(target, 19):
        return "outstanding_success" if face <= target - 10 else "success"
    return "catastrophic_failure" if face >= target + 10 else "failure"


def revive(who: Character) -> LowResult:
    log: list[Roll] = []
    result = LowResult(id=who.id, name=who.name, revival=graded(log, f"thaw.medic:{who.id}", "Revival", 9), rolls=[])
    if result.revival == "success":
        if "failure" in graded(log, f"thaw.complications:{who.id}", "Avoid complications", who.endurance):
            result.outcome = "complications"
    elif "failure" in result.revival:
        target = who.endurance * 2 if result.revival == "failure" else who.endurance // 4
        result.injury_test = graded(log, f"thaw.injury:{who.id}", "Degree of injury", target)
        result.outcome, count = INJURIES[result.injury_test]
        result.needs_surgery = count == 3
        if count:
            result.chest_damage = roll(log, f"thaw.damage:{who.id}", "Chest damage", f"{count}d6")
        if count in (1, 2):
            result.healing_delay_days = roll(log, f"thaw.healing_delay:{who.id}", "Days before healing", "1d6")
            result.skin_weeks = roll(log, f"thaw.skin_weeks:{who.id}", "Weeks of grey skin", "1d6")
        if count == 2:
            result.agility_loss = 2
            result.motor_weeks = roll(log, f"thaw.motor_weeks:{who.id}", "Weeks of motor trouble", "1d6")
    result.rolls = log
    return result


@app.post("/v1/low-passage")
async def low_passage(request: Request) -> LowAnswer:
    random.seed(request.seed)
    return LowAnswer(seed=request.seed, results=[revive(who) for who in request.characters])
