"""Small actors in the shapes that Foundry VTT's two Traveller systems export."""


def twodsix(name="Ana", data="system", medicine=2, **fields):
    scores = {"strength": 5, "dexterity": 8, "endurance": 9, "intelligence": 10, "education": 11, "socialStanding": 6}
    characteristics = {key: {"value": value, "damage": 3 * (key == "endurance")} for key, value in scores.items()}
    items = [
        {"name": "Medical", "type": "equipment", data: {"value": 9}},
        {"name": "Untrained", "type": "skills", data: {"value": -3}},
        {"name": "Medicine", "type": "skills", data: {"value": medicine}},
    ]
    return {
        "_id": "twodsixActor0001",
        "name": name,
        "type": "traveller",
        data: {"characteristics": characteristics},
        "items": items,
    } | fields


def mgt2e(name="Bo", trained=True, endurance=None, **fields):
    characteristics = {key: {"value": 7, "current": 7} for key in ("STR", "DEX", "END", "INT", "EDU", "SOC")}
    characteristics["END"] |= endurance or {}
    system = {
        "characteristics": characteristics,
        "damage": {"END": {"value": 2}},
        "skills": {"medic": {"value": 0, "trained": trained}},
    }
    return {
        "_id": "mgt2eActor000001",
        "name": name,
        "type": "traveller",
        "system": system,
        "_stats": {"systemId": "mgt2e"},
    } | fields
