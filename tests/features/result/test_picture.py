"""The picture and the line of text that the share sheet offers."""

import random
import re
from dataclasses import replace
from datetime import datetime
from itertools import combinations
from pathlib import Path

import pytest

from skull.features.result.poster import poster
from skull.people.looks import COLOURS, CRESTS, Look
from skull.ui.shell.ports import Delivery
from skull.ui.widgets.ranking import Standing
from skull.ui.widgets.shapes import Art, Text
from tests.dom import parse
from tests.fakes import Tablet
from tests.saves import fresh_save, open_table, played, random_move
from tests.ui.text.pseudo import NAMES, bare_words, pseudo_locale

STATIC = Path(__file__).parents[3] / "static"
LOOKS = tuple(map(Look, COLOURS, CRESTS))
LONG_NAMES = [f"Maximiliana Fontain{n}" for n in range(9)]
LATE_AT_NIGHT = int(datetime(2026, 3, 7, 23, 59).timestamp() * 1000)


def ended(game="skull-king", delivery=Delivery.SHARED, **changes):
    rules = {"schedule": (1, 2)} if game == "skull-king" else {}
    save = played(fresh_save(game, 4, **rules, **changes))
    tablet = Tablet(save=replace(save, ended_at=LATE_AT_NIGHT))
    tablet.delivery = delivery
    return tablet


def share_picture(tablet):
    if not tablet.find("result-link"):
        tablet.tap("share")
    tablet.tap("do", "share-picture")


def texts(picture):
    return [shape for shape in picture.shapes if isinstance(shape, Text)]


def poster_of(*totals, names=LONG_NAMES):
    by_seat = [Standing(names[at], LOOKS[at], (n,), f"{n} points") for at, n in enumerate(totals)]
    return poster("skull", "Skull", "7 March 2026", by_seat)


@pytest.mark.parametrize(("game", "title"), [("skull", "Skull"), ("skull-king", "Skull King")])
def test_the_picture_has_what_the_last_screen_shows_dated_by_the_games_end(game, title):
    tablet = ended(game)
    share_picture(tablet)
    picture, line = tablet.downloads[f"{game}-2026-03-07.png"]
    page, words = parse(tablet.html), [each.words for each in texts(picture)]
    rows = [(row.one(".who").text, row.one("strong").text) for row in page.all(".placed")]
    results = ", ".join(f"{name}: {result}" for name, result in rows)
    assert line == f"{title}, 7 March 2026. {page.one('h1').text}! {results}."
    assert words[:2] == [title, "7 March 2026"]
    assert " ".join(words[2:]).startswith(page.one("h1").text)  # It may take two lines.
    for name, result in rows:
        assert words[words.index(name) + 1].startswith(result)


@pytest.mark.parametrize("delivery", [Delivery.SHARED, Delivery.CANCELLED])
def test_nothing_is_claimed_about_what_the_share_sheet_did(delivery):
    tablet = ended(delivery=delivery)
    tablet.tap("share")
    before = tablet.text
    share_picture(tablet)
    assert (tablet.text, tablet.spoken) == (before, [])


def test_after_a_download_the_line_can_be_copied():
    tablet = ended(delivery=Delivery.DOWNLOADED)
    share_picture(tablet)
    assert tablet.spoken == ["Look for skull-king-2026-03-07.png in your downloads."]
    assert parse(tablet.html).one("#shared-line").text.startswith("Skull King, 7 March 2026. ")
    tablet.tap("do", "copy", arg="shared-line")
    assert tablet.spoken[-1] == "Copied."
    tablet.app.escape()
    assert "downloads" not in tablet.text


@pytest.mark.parametrize("can_download", [True, False])
def test_a_refused_share_says_so_and_offers_a_download_where_one_leads_anywhere(can_download):
    tablet = ended(delivery=Delivery.FAILED)
    tablet.shares_files = not can_download
    share_picture(tablet)
    assert "would not share" in tablet.text
    assert not tablet.downloads
    assert bool(tablet.find("do", "download-picture")) == can_download
    if can_download:
        tablet.tap("do", "download-picture")
        assert list(tablet.downloads) == ["skull-king-2026-03-07.png"]
        assert "would not share" not in tablet.text


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_the_picture_and_the_line_say_that_a_game_ended_early(game):
    table, rng = open_table(fresh_save(game, 4)), random.Random(1)
    while len(table.save.scores) < 2:
        random_move(table, rng)
    table.end_now()
    tablet = Tablet(save=table.save)
    tablet.delivery = Delivery.SHARED
    share_picture(tablet)
    ((picture, line),) = tablet.downloads.values()
    note = "Ended early, after 2 rounds."
    assert texts(picture)[1].words.endswith(note)
    assert line.endswith(note)


def test_the_winner_stands_highest_in_the_middle_and_alone_is_crowned():
    picture = poster_of(10, 30, 20, 0, names="ABCD")
    art = {shape.name: shape for shape in picture.shapes if isinstance(shape, Art)}
    third, first, second, fourth = (art[look.crest] for look in LOOKS[:4])
    assert second.x < first.x == art["crown"].x == picture.width / 2 < third.x
    assert art["crown"].y < first.y < second.y < third.y < fourth.y


def test_whoever_ties_everyone_is_drawn_once_within_the_picture_and_no_words_collide():
    rng = random.Random(1)
    for _ in range(150):
        totals = [rng.randrange(rng.choice((1, 3, 50))) for _ in range(rng.randint(2, 9))]
        picture = poster_of(*totals)
        art = [shape.name for shape in picture.shapes if isinstance(shape, Art)]
        crowns = ["crown"] * totals.count(max(totals))
        assert sorted(art) == sorted([*CRESTS[: len(totals)], *crowns])
        for text in texts(picture):
            assert 0 < text.left < text.left + text.width < picture.width
            assert text.size < text.baseline < picture.height
        for a, b in combinations(texts(picture), 2):
            beside = a.left + a.width <= b.left or b.left + b.width <= a.left
            lower = max(a, b, key=lambda each: each.baseline)
            assert beside or abs(a.baseline - b.baseline) >= lower.size, (a, b)


@pytest.mark.parametrize(
    "name", ["東京都千代田区丸の内一丁目山田太郎左衛門", "Wolfeschlegelsteinha"]
)
@pytest.mark.parametrize("totals", [range(9), [1] * 9, [1, 1, 1, 0]])
def test_the_longest_name_is_whole_and_large_enough_to_read_in_every_place(name, totals):
    letter = 0.62 if name.isascii() else 1
    lines = [text for text in texts(poster_of(*totals, names=[name] * 9)) if text.words in name]
    assert "".join(line.words for line in lines).count(name) >= len(totals)
    for line in lines:
        assert min(line.size, line.width / (len(line.words) * letter)) >= 24, line


def test_every_colour_is_one_of_the_style_sheets():
    tokens = (STATIC / "css/base/tokens.css").read_text()
    for shape in poster_of(*range(9)).shapes:
        selector = f".{shape.paint.within}" if shape.paint.within else ":root"
        assert re.search(rf"{selector} {{[^}}]*--{shape.paint.token}: #", tokens)


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_every_word_comes_from_the_catalogue(game):
    with pseudo_locale():
        tablet = ended(game, names=NAMES)
        share_picture(tablet)
        ((picture, line),) = tablet.downloads.values()
        tablet.delivery = Delivery.FAILED
        share_picture(tablet)
        assert bare_words(tablet.html, line, *(each.words for each in texts(picture))) == []
