"""What the review of Skull King shows is so, by the engine's states and the judge's verdicts."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from skull.features.review.analysis import Decision, decisions
from skull.features.review.skull_king import judge
from skull.games.game import CHANCE
from skull.games.skull_king import GAME, RULESETS
from skull.games.skull_king.actions import Discard, Play
from skull.games.steps import finish
from skull.storage.format.saves import read_rules
from skull.ui.skull_king.words.names import GHOST_NAME, card_name
from tests.dom import parse
from tests.features.review.reviewing import at_review, figure, labels, open_lead, showing, walk
from tests.saves import EVERYTHING, NAMES, fresh_save, open_table, played
from tests.truth import states_of

SOLO = played(fresh_save("skull-king", 3, RULESETS["current"], bots=(0, 2), schedule=(1, 3, 4, 4)))


@cache
def verdicts():
    return {each.index: finish(judge(each)) for each in finish(decisions(GAME, SOLO, 1))}


def mistakes():
    found = [(index, verdict) for index, verdict in verdicts().items() if verdict.mistake]
    return sorted(found, key=lambda each: -each[1].cost)


def states(save):
    return states_of(GAME, read_rules(save.game, save.rules), save)


@pytest.fixture(scope="module")
def reviewed():
    return at_review(SOLO)


@pytest.fixture
def tablet(reviewed):
    reviewed.app.escape()
    return reviewed


def test_stepping_shows_every_move_once_with_every_hand_as_it_was():
    rules = replace(EVERYTHING, ghost=True, schedule=(8, 3))
    save = played(fresh_save("skull-king", 2, rules, seed="796"))
    assert {"load", "leader", "discard", "stake", "seen"} <= {each.split()[1] for each in save.log}
    tablet, truth, seen, met = at_review(save), states(save), [], Counter()
    for page in walk(tablet):
        moves = showing(tablet).moves
        before, after = truth[moves[0].index], truth[moves[-1].index + 1]
        seen += [move.index for move in moves]
        rows = page.all(".open-hands li")
        assert [row.one("strong").text for row in rows] == ["Ana", "Ben", GHOST_NAME()]
        for row, player in zip(rows, before.round.players, strict=True):
            shown = [label.removesuffix(", chosen") for label in labels(row, ".card")]
            assert shown == [card_name(card, rules) for card in player.hand]
        for row, player in zip(rows[:2], after.round.players, strict=False):
            assert row.one(".muted").text.startswith(f"{player.tricks_won}/{player.bid}")
            assert ("cannonball" in row.text) == bool(player.cannonball)
        if isinstance(action := moves[0].action, Play | Discard):
            row = rows[2 if moves[0].seat == CHANCE else moves[0].seat]
            assert labels(row, ".dimmed") == [f"{card_name(action.card.in_hand, rules)}, chosen"]
            assert card_name(action.card, rules) in page.one(".headline").text
            trick = len(before.round.tricks) + isinstance(action, Play)
            assert page.one(".status").text == f"Round {before.round.number} · Trick {trick}"
        if before.round.ability == "juanita":
            met["undealt"] += len(page.all(".undealt"))
        else:
            points = [score.total for score in truth[-1].sheet[before.round.number - 1].scores]
            assert list(map(figure, page.texts(".bars strong"))) == points
        assert not tablet.find("do", "try-again")
    dealing = ("* dealer ", "* deal ")
    assert seen == [at for at, entry in enumerate(save.log) if not entry.startswith(dealing)]
    assert met["undealt"]


def test_the_only_person_is_reviewed_at_once_and_it_leads_with_the_three_costliest(tablet):
    page, costs = parse(tablet.html), [verdict.cost for _, verdict in mistakes()]
    assert len(costs) > 3
    assert page.one(".status").text == "Ben"
    title = f"{len(costs)} mistakes: together they score {sum(costs)} less on average"
    assert page.one("h2").text == title
    titles = page.texts(".leads strong")
    assert [int(title.split()[-2]) for title in titles] == costs[:3]


def test_the_strip_counts_each_rounds_mistakes_and_opens_its_costliest_mistake(tablet):
    truth, counts = states(SOLO), Counter()
    for index, _ in mistakes():
        counts[truth[index].round.number] += 1
    marks = parse(tablet.html).all(".round-strip small")
    assert [mark.text for mark in marks] == ["!" * counts[n] for n in (1, 2, 3, 4)]
    assert ["clean" in mark.classes for mark in marks] == [not counts[n] for n in (1, 2, 3, 4)]
    index, _ = mistakes()[0]
    tablet.tap("do", "round", arg=str(truth[index].round.number))
    assert showing(tablet).move_of(1).index == index


def test_next_mistake_goes_through_them_all_costliest_first(tablet):
    open_lead(tablet)
    for rank, (index, verdict) in enumerate(mistakes(), 1):
        assert showing(tablet).move_of(1).index == index
        assert f"Mistake {rank} of {len(mistakes())}" in tablet.text
        assert f"average it scores {verdict.cost} less" in tablet.spoken[-1]
        if tablet.find("do", "open"):
            tablet.tap("do", "open")
    assert not tablet.find("do", "open")


def test_each_decision_shows_its_verdict_and_no_other_move_does(tablet):
    met = 0
    for page in walk(tablet):
        move = showing(tablet).move_of(1)
        verdict = verdicts().get(move and move.index)
        assert bool(tablet.find("do", "try-again")) == bool(verdict)
        if not verdict:
            continue
        met += 1
        rows = page.all(".bars li")
        points = [figure(row.one("strong").text) for row in rows]
        assert points == [each.points for each in verdict.shown]
        (mine,) = (at for at, row in enumerate(rows) if "Played" in row.text)
        assert points[0] - points[mine] == verdict.cost
        assert ("worst" in rows[mine].classes) == verdict.mistake
        glowing = labels(page, ".open-hands .winning")
        if verdict.mistake and isinstance(verdict.best, Play):
            assert glowing == [
                f"{card_name(verdict.best.card.in_hand, verdict.rules)}, the best choice"
            ]
        else:
            assert not glowing
    assert met == len(verdicts())


def test_the_slider_moves_within_the_round_and_back_returns_to_the_summary(tablet):
    tablet.tap("do", "round", arg="2")
    tablet.app.typed("moment", "10")
    assert parse(tablet.html).one(".status").text == "Ben · Round 2 · Trick 3"
    tablet.tap("do", "step", arg="1")
    assert parse(tablet.html).one(".status").text == "Ben · Round 3 · The bids"
    tablet.back()
    assert (tablet.screen, len(parse(tablet.html).all("#summary"))) == ("review", 1)


def test_among_people_it_asks_whose_and_a_clean_game_gets_a_good_word():
    table = open_table(fresh_save("skull-king", 3, schedule=(1,)))
    for seat in range(3):
        view = table.view(seat)
        table.play(seat, finish(judge(Decision(table.moves, view, view.legal[0]))).best)
    tablet = at_review(played(table.save))
    assert parse(tablet.html).one("h2").text == "Whose game?"
    assert parse(tablet.html).texts(".whose button") == list(NAMES[:3])
    tablet.tap("do", "whose", arg="2")
    assert parse(tablet.html).one("h2").text == "A clean game"
    assert "The best choice in 1 of 1 decision." in tablet.text


def test_results_show_as_they_come_and_the_work_stops_when_the_player_leaves():
    tablet = at_review(replace(SOLO, people=(0, 1)))
    clock = tablet.clock

    def slowly():
        clock.time += 1
        return clock.time

    clock.now = slowly
    tablet.touch(tablet.find("do", "whose")[1])
    found = tablet.app.screen.findings
    while len(found.verdicts) < 2:
        tablet.wait(5)
    tablet.wait(20)
    assert 0 < int(tablet.find("judged")[0]["data-judged"]) < len(verdicts())
    assert f"of {len(verdicts())} so far" in tablet.text
    assert "Round 4: no mistake" not in tablet.html

    tablet.touch(tablet.find("do", "round")[-1])
    assert "Weighing this decision" in tablet.text
    while "Weighing this decision" in tablet.text:
        tablet.wait(5)
    assert 3 not in found.judged_rounds, "the round that is showing comes first"

    tablet.tap("do", "done")
    judged = len(found.verdicts)
    tablet.wait(60_000)
    assert tablet.screen == "game-over"
    assert len(found.verdicts) == judged < len(verdicts())


def test_the_cards_are_named_as_in_the_box_that_was_played():
    save = played(fresh_save("skull-king", 3, RULESETS["2013"], bots=(0, 2), schedule=(4,)))
    tablet = at_review(save)
    pages = " ".join(tablet.html for _ in walk(tablet))
    assert "Blue " in pages
    assert not any(name in pages for name in ("Parrots", "Maps", "Chests", "Flags", "Tigress"))
