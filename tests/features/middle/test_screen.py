"""What the tablet in the middle shows, and what it lets people do."""

import random
from dataclasses import replace

import pytest

from skull.games.skull_king import RULESETS
from skull.people.seats import PHONE
from skull.table.holds import HOLD_MS
from skull.ui.shell.ports import Touch
from tests.dom import parse
from tests.fakes import MemoryStorage
from tests.features.middle.sitting import Sitting
from tests.games.scripted import EXPANSION
from tests.saves import EVERYTHING, fresh_save, played


def king(until=lambda view: True, players=3, rules=RULESETS["current"], **more):
    return played(fresh_save("skull-king", players, rules, **{"schedule": (5, 5)} | more), until)


def is_leading(view):
    return view.phase == "play"


def labels(tablet, seat):
    return [each["aria-label"] for each in parse(tablet.html).all(f"#held-{seat} .slip")]


def set_up(size=(1024, 768), game="skull-king"):
    tablet = Sitting(storage=MemoryStorage(), route=f"setup/{game}", size=size)
    assert tablet.find("layout", "passing")[0]["aria-pressed"] == "true"
    assert "Passing is more private" in tablet.text
    tablet.tap("layout", "middle")
    return tablet


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_set_up_lays_a_game_in_the_middle_and_a_reload_finds_it_there_covered(game):
    tablet = set_up(game=game)
    tablet.tap("start")
    tablet.hold(0)
    assert tablet.open_hands == {0}
    again = tablet.reloaded()
    assert len(again.find("hold")) == len(tablet.table.seats)
    assert not again.is_private


def test_a_game_against_the_computer_is_held_whatever_the_group_chose():
    tablet = set_up()
    tablet.tap("solo-setup")
    tablet.tap("start")
    assert tablet.screen == "table"
    assert not tablet.find("hold")


def test_a_phone_says_why_nobody_can_sit_around_it_and_is_passed():
    tablet = set_up((390, 664))
    assert "too small to sit around" in tablet.text
    tablet.tap("start")
    assert "Pass to" in tablet.text


def test_a_small_tablet_says_how_many_fit():
    tablet = set_up((800, 600))
    while len(tablet.find("name")) < 7:
        assert "fit around" not in tablet.text
        tablet.tap("add-player")
    assert "Only 6 players fit around this screen" in tablet.text


def test_the_middle_that_did_not_download_leaves_a_game_to_pass():
    tablet = set_up()
    tablet.has_parts = False
    tablet.tap("start")
    assert "the middle did not download" in tablet.text
    assert "Pass to" in tablet.text


@pytest.mark.parametrize("bots", [(), (1, 2)])
def test_the_menu_switches_in_the_middle_of_a_trick_and_opens_no_hand(bots):
    tablet = Sitting(king(lambda view: view.trick and view.turn.seats == (0,), bots=bots))
    moves = tablet.moves
    for layout, crests in (("passing", 0), ("middle", 3 - len(bots))):
        tablet.tap("menu")
        tablet.tap("layout", layout)
        tablet.app.escape()
        tablet.wait()
        assert (len(tablet.find("hold")), tablet.is_private, tablet.moves) == (crests, False, moves)
        if not crests:
            tablet.tap("next")


def test_a_page_is_the_same_whatever_is_in_the_hands_that_are_not_held():
    pages = set()
    for seed in "123456789":
        tablet = Sitting(fresh_save("skull-king", 3, EVERYTHING, seed=seed, schedule=(10,)))
        pages.add((tablet.table.view(None).dealer, tablet.html))
    assert len(pages) == len(dict(pages)) < 9


def test_everyone_bids_at_once_and_the_row_starts_anywhere():
    tablet, firsts = Sitting(king()), set()
    assert tablet.due == [0, 1, 2]
    for _ in range(25):
        tablet.hold(0)
        bids = [int(each["data-move"].split()[1]) for each in tablet.moves_of(0)]
        assert bids == [(bids[0] + step) % 6 for step in range(6)]
        firsts.add(bids[0])
        tablet.let_go(0)
    assert len(firsts) > 1


def test_skulls_discs_lie_anywhere():
    tablet, places = Sitting(fresh_save("skull")), set()
    for _ in range(25):
        tablet.hold(0)
        places.add(labels(tablet, 0).index("Skull"))
        tablet.let_go(0)
    assert len(places) > 1


def test_a_slide_marks_the_page_and_does_not_draw_it():
    tablet = Sitting(king(is_leading))
    tablet.hold(seat := tablet.due[0])
    page, card = tablet.html, tablet.moves_of(seat)[0]["id"]
    tablet.rest_on(seat, card)
    assert tablet.surface.marks[card] == "under picked"
    tablet.finger("moved", seat, "felt")
    assert tablet.surface.marks[f"before-{seat}"] == "ready"
    assert tablet.html is page
    tablet.hold((seat + 1) % 3)
    assert parse(tablet.html).one(f"#{card}")["data-state"] == "picked"


def test_a_finished_trick_stays_until_the_next_card_is_led():
    tablet = Sitting(king(lambda view: view.tricks))
    tablet.wait(60_000)
    assert len(parse(tablet.html).all(".before .card")) == 3
    assert not tablet.find("next")
    tablet.play_on(random.Random(1))
    assert len(parse(tablet.html).all(".before .card")) == 1


def test_a_card_that_must_not_be_played_says_why():
    def cannot_play_all(save):
        tablet = Sitting(save)
        tablet.hold(tablet.due[0])
        return parse(tablet.html).all(".barred")

    saves = (king(lambda view: view.suit, seed=seed, schedule=(10,)) for seed in "123")
    card = next(filter(None, map(cannot_play_all, saves)))[0]
    assert "you must follow suit" in card.text
    assert "data-move" not in card.attributes


@pytest.mark.parametrize("ability", ["rosie", "bendt", "rascal", "juanita", "harry"])
def test_each_ability_can_be_used_from_the_crest(ability):
    tablet = Sitting(king(lambda view: view.ability == ability, 4, EVERYTHING, schedule=(8, 8)))
    tablet.hold(seat := tablet.due[0])
    legal, moves = set(map(str, tablet.table.view(seat).legal)), tablet.moves
    assert {each["data-move"] for each in tablet.moves_of(seat)} == legal
    tablet.make(seat, tablet.moves_of(seat)[0])
    assert tablet.moves == moves + 1


def test_juanitas_cards_ask_for_the_tablet_to_be_picked_up_and_are_open_alone():
    tablet = Sitting(king(lambda view: view.ability == "juanita", 3, EVERYTHING))
    seat = tablet.due[0]
    assert "Pick the tablet up, and hold to see the undealt cards." in tablet.text
    for holder in ((seat + 1) % 3, seat, (seat + 2) % 3):
        tablet.hold(holder)
    assert tablet.open_hands == {seat}
    memo = parse(tablet.html).one(".memo").text
    assert memo.startswith("Juanita shows the undealt cards.")
    assert memo.endswith("slide onto “Finish looking” and let go.")


def test_bendts_dock_counts_the_discards_and_says_how():
    tablet = Sitting(king(lambda view: view.ability == "bendt", 3, EVERYTHING))
    for cue in ("Discard 2 cards: hold, rest on one", "Discard 1 card: hold, rest on it"):
        assert parse(tablet.html).one(".cue").text == f"{cue}, slide out."
        tablet.play_on(random.Random(1))
    assert "Discard" not in tablet.text


def test_the_dock_says_how_to_give_up_a_disc():
    save = played(fresh_save("skull"), lambda view: view.phase == "lose" and view.turn.private)
    assert "Give up a disc: hold, rest on it, slide out." in Sitting(save).text


def test_marys_player_draws_from_their_own_hand():
    rules = replace(EVERYTHING, **EXPANSION)
    tablet = Sitting(king(lambda view: view.ability == "mary", 9, rules, schedule=(9, 9)))
    offers = [each["aria-label"] for each in parse(tablet.html).all(".offers .slip")]
    assert [at for at, offer in enumerate(offers) if "your own hand" in offer] == tablet.due


def test_the_scores_tell_the_last_trick_from_the_round():
    tablet = Sitting(king(lambda view: view.sheet))
    assert "Last trick: " in parse(tablet.html).one(".for-near .last-word").text


@pytest.mark.parametrize("until", [lambda view: True, is_leading, lambda view: view.trick])
def test_the_centre_says_each_thing_once_to_each_side(until):
    tablet = Sitting(king(until))
    assert tablet.text.count("Round 1 of 2") == 2
    assert tablet.text.count("bid for 5 tricks") + tablet.text.count("5 cards each") == 2


def test_a_card_can_be_taken_back_though_others_have_looked_and_their_pick_is_forgotten():
    tablet = Sitting(king(is_leading))
    moves, leader = tablet.moves, tablet.due[0]
    tablet.play_on(random.Random(1))
    tablet.hold(seat := tablet.due[0])
    tablet.rest_on(seat, tablet.moves_of(seat)[0]["id"])
    tablet.wait()
    assert "Take back" in parse(tablet.html).one(f"#berth-{leader}").text
    tablet.tap("do", "take-back")
    tablet.hold(leader)
    tablet.make(leader, tablet.moves_of(leader)[-1])
    tablet.let_go(seat, "felt")
    assert tablet.moves == moves + 1


def test_a_hint_is_asked_for_in_the_open_and_read_in_the_hand():
    tablet = Sitting(king(lambda view: is_leading(view) and view.turn.seats == (0,), bots=(1, 2)))
    tablet.tap("do", "hint")
    assert not parse(tablet.html).all(".advice")
    tablet.hold(0)
    assert parse(tablet.html).one("#held-0 .advice").text.startswith("Play ")
    tablet.make(0, tablet.find("advised")[0])
    tablet.hold(0)
    assert not parse(tablet.html).all(".advice")


def test_a_seat_whose_phone_is_away_has_no_crest_to_hold_until_it_is_brought_here():
    save = king(lambda view: is_leading(view) and view.turn.seats == (2,))
    tablet = Sitting(replace(save, seats=(*save.seats[:2], save.seats[2].given_to(PHONE))))
    tablet.hold(2)
    assert not tablet.is_private
    assert "away" in parse(tablet.html).one("#berth-2").text
    tablet.tap("next")
    assert tablet.due == [2]


def test_the_practice_shows_nobodys_hand_moves_nothing_and_is_offered_once():
    tablet = Sitting(king(), taught=False)
    moves = tablet.moves
    tablet.hold(99)
    assert len(labels(tablet, 99)) == 4
    assert not tablet.is_private
    tablet.rest_on(99, "tile-99-1")
    tablet.let_go(99, "felt")
    assert tablet.moves == moves
    assert not tablet.find("practice")
    assert not tablet.reloaded().find("practice")


def test_people_who_ignore_the_practice_are_not_offered_it_in_the_next_round():
    tablet, rng = Sitting(king(schedule=(1, 1)), taught=False), random.Random(1)
    assert tablet.find("practice")
    while tablet.table.view(None).round_number == 1:
        tablet.play_on(rng)
    assert not tablet.find("practice")


def test_a_keyboard_holds_picks_and_moves():
    tablet = Sitting(king())
    tablet.tell_surface("key", " ", "crest-1", down=True)
    tablet.wait(HOLD_MS)
    assert tablet.open_hands == {1}
    tablet.tell_surface("key", "ArrowLeft", "crest-1", down=True)
    (picked,) = [each for each in tablet.moves_of(1) if each["id"] == tablet.surface.focused]
    tablet.tell_surface("key", "Enter", picked["id"], down=True)
    assert tablet.table.save.log[-1] == f"1 {picked['data-move']}"
    assert not tablet.is_private


@pytest.mark.parametrize(("size", "way"), [((1024, 768), (-450, -312)), ((768, 1024), (312, -450))])
def test_a_seat_is_dragged_to_its_chair_and_stays_there(size, way):
    def angle(tablet):
        return parse(tablet.html).one("#berth-0")["style"].split("--turn:")[1].split("deg")[0]

    tablet = Sitting(king(), size=size)
    tablet.tap("menu")
    tablet.tap("do", "move-seats")
    assert not tablet.find("hold")
    for event, at in (("down", (0, 0)), ("moved", way), ("up", way)):
        tablet.tell_surface(event, Touch(1, at, 20, "berth-0"))
    tablet.tap("next")
    assert angle(tablet) == angle(tablet.reloaded()) == "90"
    assert tablet.due == [0, 1, 2]


def test_back_ends_the_moving_of_seats_and_stays_at_the_table():
    tablet = Sitting(king())
    tablet.tap("menu")
    tablet.tap("do", "move-seats")
    tablet.back()
    assert len(tablet.find("hold")) == 3


def test_tips_are_offered_only_where_they_show():
    tablet = Sitting(king())
    tablet.tap("menu")
    assert not tablet.find("field", "tips")
    tablet.tap("layout", "passing")
    assert tablet.find("field", "tips")


def test_a_sheet_faces_whoever_opened_it_and_can_be_turned():
    tablet = Sitting(king())
    tablet.tap("do", "sheet", arg="scores True")
    assert tablet.find("angle", "180")
    tablet.tap("do", "turn-around")
    assert tablet.find("angle", "0")


def test_a_rounds_scores_face_both_sides_with_one_way_on_and_no_id_twice():
    tablet = Sitting(king(lambda view: view.sheet))
    near, far = parse(tablet.html).texts(".round-end")
    ids = [each["id"] for each in tablet.elements.all if "id" in each]
    assert near == far
    assert len(tablet.find("next")) == 1
    assert len(ids) == len(set(ids))
