"""An answer that is encoded in pieces and kept gzipped has the same bytes as one that is encoded whole."""

import gzip
import sys
from random import Random

import msgspec
import pytest

from sickbay.api.output.buffering import MAX_PLAIN_BYTES, GzippedBody, buffer_body
from sickbay.api.output.json_stream import encode_list, encode_struct
from sickbay.api.output.summary import without_breakdowns
from sickbay.rules import Character, Dice, voyage


def a_voyage(people):
    characters = [Character(id=f"Zoë\0{n}", endurance=7, low_berth=n % 2 == 1) for n in range(people)]
    return voyage.roll(characters=characters, dice=Dice("beowulf"), inaccuracy=30, exit_after_day=3)


@pytest.mark.parametrize("people", [1, 500, 502, 640])
def test_pieces_join_to_the_whole(people):
    assert b"".join(encode_struct(a_voyage(people))) == msgspec.json.encode(a_voyage(people))


def test_encoding_leaves_the_answer_as_it_was():
    answer = a_voyage(640)
    assert b"".join(encode_struct(answer)) == msgspec.json.encode(answer)
    assert answer == a_voyage(640)


def test_the_items_of_an_answer_that_nobody_keeps_are_let_go_as_they_are_written():
    answer = a_voyage(640)
    first, pieces = answer.entry.results[0], encode_struct(answer)
    del answer
    next(pieces)
    references = sys.getrefcount(first)
    next(piece for piece in pieces if b'"moment":"exit"' in piece)
    assert sys.getrefcount(first) == references - 1


@pytest.mark.parametrize("length", [0, 1, 16, 17])
def test_a_list_of_any_length_is_json(length):
    assert msgspec.json.decode(b"".join(encode_list(range(length)))) == list(range(length))


def test_a_summary_leaves_the_answer_as_it_was():
    answer = a_voyage(2)
    assert b'"faces"' not in msgspec.json.encode(without_breakdowns(answer))
    assert b'"faces"' in msgspec.json.encode(answer)
    assert answer == a_voyage(2)


def test_a_body_is_kept_plain_up_to_a_mib():
    assert buffer_body([b"a", bytes(MAX_PLAIN_BYTES - 1)]) == b"a" + bytes(MAX_PLAIN_BYTES - 1)


@pytest.mark.parametrize("rest", [[], [b"b", bytes(MAX_PLAIN_BYTES), b"c"], [Random(1).randbytes(99_999)]])
def test_a_longer_body_is_kept_gzipped_and_reads_back_whole(rest):
    pieces = [b"a", bytes(MAX_PLAIN_BYTES), *rest]
    body, whole = buffer_body(pieces), b"".join(pieces)
    assert isinstance(body, GzippedBody)
    assert (b"".join(body), gzip.decompress(b"".join(body.gzipped)), body.plain_size) == (whole, whole, len(whole))
