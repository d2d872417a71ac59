import msgspec
from hypothesis import strategies as st
from msgspec import structs

from sickbay.rules import Character, Dice, Rulings

ANA = {"id": "ana", "endurance": 7}
PROCEDURES = ["jump-sickness", "misjump-sickness", "low-passage"]
PLAYERS_QUERIES = [
    f"format={form}{detail}"
    for form in ("text&audience=player", "report&audience=player", "discord", "foundry")
    for detail in ("", "&detail=summary", "&detail=full")
]


def ana(endurance=7, **fields):
    return Character("ana", endurance, **fields)


def dice_for_ana(**ship_and_steps):
    """Supply dice by step, with `__` for a dot: `exit__check=7` is `exit.check:ana`."""
    steps = {name.replace("__", "."): faces for name, faces in ship_and_steps.items()}
    return Dice("1", {key if key.endswith(("timing", "target")) else f"{key}:ana": steps[key] for key in steps})


def all_rolls(node):
    """Find every roll in a JSON answer."""
    if isinstance(node, dict):
        if "faces" in node:
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from all_rolls(child)


def story_of(answers):
    """Return all that must be the same however a voyage is cut into steps."""
    rolls = sorted(all_rolls(answers), key=lambda roll: roll["id"])
    log = [event for answer in answers for event in answer["log"]]
    return rolls, log, sum(answer["days_passed"] for answer in answers), answers[-1]["onward"]


def played_to_the_end(client, path, body):
    """Post a request and then each `next`, and return the answers."""
    answers = []
    while body:
        response = client.post(path, json=body)
        assert response.status_code == 200, response.text
        answers.append(response.json)
        body = response.json["next"]
    return answers


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def prose(response):
    """Give all the words of an answer, in any format."""
    assert response.status_code in (200, 202), response.text
    if not response.is_json:
        return response.text
    if "report" in response.json:
        blocks = response.json["report"]
        return "\n".join(line for each in blocks for line in [f"{each['subject']}: {each['outcome']}", *each["lines"]])
    return "\n".join(message["content"] for message in response.json["messages"])


def words_for_players(client, path, body):
    """Return all that players could be told, in every format and detail."""
    told = []
    for query in PLAYERS_QUERIES:
        response = client.post(f"{path}?{query}", json=body)
        assert response.status_code in (200, 202), response.text
        words = response.json.get("report") or response.json["messages"] if response.is_json else response.text
        told.append((response.status_code, words))
    return told


def faults(response):
    assert (response.status_code, response.content_type) == (422, "application/problem+json")
    return {fault["pointer"]: fault["detail"] for fault in response.json["errors"]}


_scores = st.integers(1, 15)
_people = st.builds(
    Character,
    id=st.just(""),
    endurance=_scores,
    strength=st.none() | _scores,
    dexterity=st.none() | _scores,
    endurance_damage=st.integers(0, 4),
    strength_damage=st.sampled_from([0, 0, 3, 15]),
    intelligence=st.none() | _scores,
    susceptibility=st.sampled_from(["normal", "susceptible", "highly_susceptible"]),
    low_berth=st.sampled_from([False, False, True]),
    medical_skill=st.none() | st.integers(0, 4),
    loss=st.sampled_from([0, 0, 0, 1, 3]),
    sick=st.sampled_from([False, False, True]),
    overworked=st.booleans(),
)
_records = st.fixed_dictionaries(
    {},
    optional={
        "chest_damage": st.integers(0, 30),
        "healing_delay_days": st.integers(0, 12),
        "needs_surgery": st.booleans(),
        "skin_days": st.integers(0, 20),
        "motor_days": st.integers(0, 20),
        "dead": st.sampled_from([False, False, True]),
    },
)
_veterans = st.builds(lambda who, record: structs.replace(who, **record), _people, _records)
rosters = st.lists(_veterans, min_size=1, max_size=5).map(
    lambda people: [structs.replace(who, id=f"p{n}") for n, who in enumerate(people)]
)
rulings = st.builds(
    Rulings,
    characteristic_dm=st.sampled_from(["mongoose", "cepheus"]),
    confirm_catastrophe=st.booleans(),
    revival=st.sampled_from(["new_era", "new_era", "classic", "cepheus", "mongoose"]),
    berth_damage=st.sampled_from(["chest", "characteristics"]),
)
seeds = st.integers(0, 10**6).map(str)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6) | st.just("_schema"), inner, max_size=3)
    ),
    max_leaves=6,
)
