"""The link itself: what it carries, what it survives, and what is refused."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import fill
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skull.features.result.link import (
    LONGEST_CODE,
    MOST_RESULTS,
    LinkError,
    Problem,
    pack,
    read_link,
    unpack,
    write_link,
)
from skull.games.steps import finish
from skull.people.crew import Crew, Member
from skull.people.looks import COLOURS, CRESTS
from skull.storage.format.results import Source, result_to_data
from skull.storage.replay import result_of
from tests.features.result.support import HOUR, NOW, forged
from tests.pads import pad_save, round_of
from tests.saves import EVERYTHING, fresh_save, open_table, played, random_move

SITE = "https://a-long-user-name.github.io/skull-and-skull-king/"
NAMES = ("Alexandra", "Benjamin", "Christopher", "Mary-Jane", "Émile", "Francesca", *"GHI")
FIXTURE = Path(__file__).with_name("version-1.json")
ID, GAME, ENDED_AT, PAD, RULESET, PLAYERS, TALLIES = 0, 1, 2, 3, 4, -2, -1


def table_of(save, rng=None):
    """Its result and its crew, with ids and looks as set-up gives them."""
    rng = rng or random.Random(1)
    looks = zip(rng.sample(COLOURS, 9), rng.sample(CRESTS, 9), strict=True)
    people = [Member(rng.randbytes(8).hex(), seat.name, *next(looks)) for seat in save.seats]
    seats = tuple(person.seated(seat) for person, seat in zip(people, save.seats, strict=True))
    save = replace(save, id=rng.randbytes(6).hex(), seats=seats, ended_at=NOW - 1_234_567)
    return finish(result_of(save)), Crew(people)


def link_to(result, crew):
    return f"{SITE}#result/{write_link([result], crew)}"


@cache
def six_players():
    return played(fresh_save("skull-king", 6, EVERYTHING, names=NAMES, seed="5ecre7"))


@cache
def a_link(game="skull-king"):
    save = six_players() if game == "skull-king" else played(fresh_save(game, 4))
    return link_to(*table_of(save))


def problem_of(text):
    with pytest.raises(LinkError) as refused:
        read_link(text, NOW)
    return refused.value.problem


def every_kind_of_ending():
    for seed in range(12):
        yield played(fresh_save("skull", 3 + seed % 7, seed=str(seed)))
        yield played(fresh_save("skull-king", 3 + seed % 4, seed=str(seed), schedule=(1, 2)))
    for game in "skull", "skull-king":
        table, rng = open_table(fresh_save(game, 4)), random.Random(1)
        while len(table.save.scores) < 2:
            random_move(table, rng)
        table.end_now()
        yield table.save
    yield pad_save([*round_of(1, (0, 0), (0, 0), (1, 1)), "end"])


def test_every_real_result_arrives_as_it_was_sent():
    for save in every_kind_of_ending():
        result, crew = table_of(save)
        link = read_link(link_to(result, crew), NOW)
        assert link.results == (result._replace(source=Source.LINK),)
        assert link.people_of(link.results).records == crew.records


def test_six_players_take_under_600_characters_even_if_each_was_merged():
    result, crew = table_of(six_players())
    rng = random.Random(2)
    kept = [replace(each, id=rng.randbytes(8).hex()) for each in crew.records]
    gone = (each.linked(new.id, 1) for each, new in zip(crew.records, kept, strict=True))
    assert len(link_to(result, crew)) < len(link_to(result, Crew([*kept, *gone]))) < 600


def test_it_is_made_of_what_chats_leave_alone_and_holds_no_secret():
    detail = a_link().partition("#result/")[2]
    assert re.fullmatch(r"1/[0-9]+/[A-Za-z0-9.-]+[0-9a-f]", detail)
    content = unpack(detail)[1].decode()
    assert not re.search("5ecre7|play |bid |deal ", content)


def test_a_link_of_version_1_still_reads_as_it_did():
    pinned = json.loads(FIXTURE.read_text("utf-8"))
    link = read_link(pinned["link"], NOW)
    read = [result_to_data(each) | {"friendly": each.friendly} for each in link.results]
    assert (read, link.merged) == (pinned["results"], pinned["merged"])


@pytest.mark.parametrize(
    "mangle",
    [
        "{}.".format,
        "Look (at {})! Good game, see you on Friday".format,
        "<{}>\u200e".format,
        lambda link: f"{link[:150]} and again: {link}",
        lambda link: f"{link}\nPreview: {link[:150]}…",
        lambda link: fill(link, 40),
        lambda link: fill(link, 60, subsequent_indent="> ").replace("\n", "\r\n"),
        lambda link: fill(link, 60).replace("\n", "%0A"),
        lambda link: "https://chat.example/?u=" + quote(quote(link, safe=""), safe="") + "&x=1",
    ],
)
def test_it_survives_what_a_chat_does_to_it(mangle):
    assert read_link(mangle(a_link()), NOW) == read_link(a_link(), NOW)


def test_cut_off_anywhere_it_says_so():
    link = a_link()
    ends = range(link.index("#result/") + len("#result/"), len(link))
    assert {problem_of(link[:end] + after) for end in ends for after in ("", ".")} == {
        Problem.CUT_OFF
    }


def test_with_any_letter_of_its_code_changed_it_is_damaged():
    link = a_link()
    for at in range(link.rindex("/") + 1, len(link)):
        for other in {"A", "7", "!", "é"} - {link[at]}:
            assert problem_of(link[:at] + other + link[at + 1 :]) is Problem.DAMAGED


def test_what_is_no_link_or_a_newer_one_is_named():
    assert problem_of("") is problem_of(f"{SITE}#daily/2027-01-01") is Problem.NOT_A_LINK
    assert problem_of(f"{SITE}#result/share/game-1") is Problem.NOT_A_LINK
    assert problem_of(a_link().replace("#result/1/", "#result/2/")) is Problem.NEWER
    assert problem_of(f"{SITE}#result/2/of-another-shape") is Problem.NEWER


def test_too_much_is_refused_before_it_is_read():
    def repeat(_, games):
        games[:] = [[f"game-{n}", *games[0][1:]] for n in range(MOST_RESULTS + 1)]

    bomb = pack(b"[" * 5_000_000)
    assert len(bomb) < LONGEST_CODE
    noise = pack(random.Random(1).randbytes(LONGEST_CODE))
    for text in f"#result/{bomb}", f"#result/{noise}", a_link() * 100, forged(a_link(), repeat):
        assert problem_of(text) is Problem.TOO_LARGE


def put(link, path, value):
    def change(_, games):
        row = games[0]
        for step in path[:-1]:
            row = row[step]
        row[path[-1]] = value

    return forged(link, change)


@pytest.mark.parametrize(
    ("game", "path", "value", "problem"),
    [
        ("skull-king", [TALLIES, 0, 0], -(10**6), Problem.INCONSISTENT),
        ("skull-king", [TALLIES], [[0, place, 10] for place in range(1, 7)], Problem.INCONSISTENT),
        ("skull-king", [TALLIES, 0, 2], 99, Problem.INCONSISTENT),
        ("skull", [TALLIES], [[0, 1, 1]] * 4, Problem.INCONSISTENT),
        ("skull", [TALLIES, 0, 0], 3, Problem.INCONSISTENT),
        ("skull", [PAD], True, Problem.INCONSISTENT),
        ("skull", [RULESET], "<b>", Problem.INCONSISTENT),
        ("skull", [ENDED_AT], NOW + 25 * HOUR, Problem.IN_THE_FUTURE),
        ("skull", [GAME], "a-third-game", Problem.NEWER),
        ("skull", [ID], "../people", Problem.DAMAGED),
        ("skull", [PLAYERS, 0, 1], "an-old-id", Problem.DAMAGED),
        ("skull", [PLAYERS, 0, 0], "Player 0", Problem.DAMAGED),
    ],
)
def test_a_link_that_somebody_wrote_is_checked(game, path, value, problem):
    assert problem_of(put(a_link(game), path, value)) is problem


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=4,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.data(), _VALUES)
def test_with_any_value_anywhere_it_is_read_or_refused_and_never_a_fault(data, value):
    content = node = [json.loads(unpack(a_link().partition("#result/")[2])[1])]
    while True:
        at = data.draw(st.integers(0, len(node) - 1))
        if not isinstance(node[at], list) or not data.draw(st.integers(0, 7)):
            break
        node = node[at]
    node[at] = value
    try:
        link = read_link("#result/" + pack(json.dumps(content[0]).encode()), NOW)
    except LinkError as error:
        assert error.problem is not Problem.CUT_OFF  # noqa: PT017
    else:
        assert all(each.is_valid for each in link.people_of(link.results).records)
