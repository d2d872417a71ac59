"""Posting a list, and boiling its answer down to what a test compares."""

IMPORT = "/v1/characters"
ANA = ("Ana Reyes", "787A96", None)
DOCTOR_ANA = ("Ana Reyes", "787A96", 2)
BO = ("Bo Harper", "665777", None)
DEAD, ASLEEP = {"dead": True}, {"low_berth": True}


def answer(client, text):
    response = client.post(IMPORT, data=text)
    assert response.status_code == 200, response.json
    return response.json


def people(client, text):
    return [(who["name"], who["upp"], who["medical_skill"]) for who in answer(client, text)["characters"]]


def stated_in(client, text):
    """Whether each person is said to be dead or in a low berth."""
    return [{key: who[key] for key in DEAD | ASLEEP if key in who} for who in answer(client, text)["characters"]]


def doubts(client, text):
    response = client.post(IMPORT, data=text)
    assert (response.status_code, response.content_type) == (422, "application/problem+json"), response.json
    return {fault["line"]: fault["detail"] for fault in response.json["errors"]}
