"""How a file's bytes become text."""

import encodings
import pkgutil

import pytest

from tests.rosters.lists import IMPORT, answer, doubts, people

ZOE = "Name;UPP\nZoë Marsh;787A96"


def post(client, data, charset):
    return client.post(IMPORT, data=data, content_type=f"text/csv; charset={charset}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_accents_however_it_was_saved(client, encoding, line_end):
    text = line_end.join(["Name;UPP", "José Núñez;787A96", "Søren O\u2019Hara;665777", ""])
    assert [name for name, _, _ in people(client, text.encode(encoding))] == ["José Núñez", "Søren O\u2019Hara"]


def test_an_accent_far_into_a_large_file_is_kept(client):
    text = (("Notes " * 50 + "\n") * 1000 + "Zoë 787A96").encode("cp1252")
    assert people(client, text) == [("Zoë", "787A96", None)]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (ZOE.encode(), "utf-8"),
        (ZOE.encode("utf-8-sig"), "utf-8"),
        (ZOE.encode("utf-16-le"), "utf-16le"),
        (ZOE.encode("utf-16-be"), "utf-16be"),
        (f"\ufeff{ZOE}".encode("utf-16-le"), "utf-16le"),
        (f"\ufeff{ZOE}".encode("utf-16-be"), "utf-16be"),
        (ZOE.encode("cp1252"), "windows-1252"),
        ('{"name": "Zoë Marsh", "upp": "787A96"}'.encode("cp1252"), "windows-1252"),
    ],
)
def test_the_answer_names_the_encoding_as_a_browser_would(client, data, encoding):
    found = answer(client, data)
    assert (found["characters"][0]["name"], found["encoding"]) == ("Zoë Marsh", encoding)


@pytest.mark.parametrize(
    ("name", "charset"),
    [
        ("Łucja Żak", "windows-1250"),
        ("Глеб Юдин", "KOI8-R"),
        ("山田花子", "Shift_JIS"),
        ("Zoë", "utf-16"),
        ("Zoë", "cp850"),
    ],
)
def test_a_charset_is_obeyed(client, name, charset):
    found = post(client, f"Name;UPP\n{name};787A96".encode(charset), f'"{charset}"').json
    assert (found["characters"][0]["name"], found["encoding"]) == (name, charset.lower())


def test_a_byte_order_mark_does_not_hide_json(client):
    assert post(client, '{"upp": "787A96"}'.encode("utf-8-sig"), "utf-8").json["characters"][0]["endurance"] == 7


def test_a_file_that_is_not_in_its_charset_is_refused_at_the_line(client):
    [fault] = post(client, ZOE.encode("cp1252"), "utf-8").json["errors"]
    assert (fault["line"], fault["code"]) == (2, "wrong_type")
    assert "not utf-8 text" in fault["detail"]


@pytest.mark.parametrize("charset", ["klingon", "base64", "zlib", "punycode", "unicode_escape", "utf-7"])
def test_a_charset_that_no_file_has_is_refused(client, charset):
    response = post(client, ZOE, charset)
    assert (response.status_code, charset in response.json["detail"]) == (415, True)


def test_no_codec_of_pythons_breaks_the_call(client):
    for codec in pkgutil.iter_modules(encodings.__path__):
        assert post(client, b"Zo\xeb +2AA- \\ud800 787A96", codec.name).status_code in (200, 415, 422)


def test_a_refusal_names_an_encoding_that_was_guessed_and_no_other(client):
    table = "Name;UPP\nЮлия;787A9\nЮля;66577"
    first, second = doubts(client, table.encode("cp1251")).values()
    assert "windows-1252" in first
    assert "CSV UTF-8" in first
    assert "UTF-8" not in second + doubts(client, table)[2] + post(client, table.encode("cp1251"), "cp1251").text
