"""The crew, as players meet it: at set-up, on its own page, in the history and in a backup."""

import json
from dataclasses import replace

import pytest

from skull.people.looks import COLOURS, CRESTS, looks_of
from skull.storage.format.codec import to_json
from skull.ui.text.people import COLOUR_NAMES, CREST_NAMES
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played
from tests.storage.backup.test_backup import in_format_1
from tests.ui.screens.test_setup import names, typed_names

FINISHED = played(fresh_save("skull"))
WINNER = FINISHED.seats[FINISHED.winners[0]].name
BEGUN = fresh_save("skull-king", 4, seed="2", names=("Ana", "Ben", "Player 3", "Tar"), bots=(3,))


def released_store(*saves, **settings):
    texts = {f"game:{save.id}": to_json(in_format_1(save)) for save in saves}
    return MemoryStorage(texts | {key: json.dumps(value) for key, value in settings.items()})


def crew_of(storage):
    return parse(Tablet(storage, "crew").html).texts(".crew strong")[:-1]


def owner_of(storage):
    cards = parse(Tablet(storage, "people").html).all(".crew-card")
    return next((each.one("strong").text for each in cards if "This is me" in each.text), None)


def wins(storage):
    """Each name's wins and games."""
    rows = parse(Tablet(storage, "standings").html).all(".figures tbody tr")
    return {row.one("strong").text: " ".join(row.texts("td")[2:0:-1]) for row in rows}


def start(storage, *typed, game="skull"):
    tablet = Tablet(storage, f"setup/{game}")
    for at, name in enumerate(typed):
        tablet.app.typed(f"name/{at}", name)
    tablet.tap("start")
    return tablet


def open_person(tablet, name):
    (card,) = (
        each for each in parse(tablet.html).all(".crew-card") if name in each.texts("strong")
    )
    tablet.tap("do", "person", arg=card["data-arg"])
    return tablet


def edit_person(tablet, name):
    open_person(tablet, name).tap("do", "edit")
    return tablet


def rename(tablet, old, new):
    edit_person(tablet, old).app.typed("person-name", new)
    tablet.tap("do", "save")
    tablet.tap("do", "club")


def remove(tablet, name):
    edit_person(tablet, name).tap("do", "remove-person")
    tablet.tap("do", "really-remove")


def export(storage):
    tablet = Tablet(storage, "history")
    tablet.tap("do", "export-all")
    return tablet.downloads["skull-games.json"].encode()


def import_into(storage, content, *, undelete=False):
    """Accepts whatever the import proposes."""
    tablet = Tablet(storage, "history")
    tablet.choose_file(content)
    tablet.wait()
    if undelete and tablet.find("field", "undelete"):
        tablet.app.typed("undelete", "on")
    if tablet.find("next"):
        tablet.tap("next")
    return tablet.text


def id_of(storage, name):
    return Tablet(storage).app.stores.crew.crew.named(name).id


def test_every_colour_and_crest_has_a_name():
    assert (tuple(COLOUR_NAMES), tuple(CREST_NAMES)) == (COLOURS, CRESTS)


def test_those_named_for_one_game_are_seated_for_the_other_with_a_tap_each_and_the_same_look():
    first = start(MemoryStorage(), "Ana", "", "Ben")
    tablet = Tablet(first.storage, "setup/skull-king")
    for button in reversed(tablet.find("do", "seat")):
        tablet.move(button)
    assert (typed_names(tablet), tablet.find("do", "seat")) == (["Ben", "Ana", "", ""], [])
    tablet.tap("start")
    assert tablet.table.seats[:2] == (first.table.seats[2], first.table.seats[0])


def test_typing_over_somebody_seats_a_new_person_and_typing_their_name_seats_them():
    first = start(MemoryStorage(), "Ana", "Ben")
    second = start(first.storage, "Cleo", "ana")
    assert crew_of(first.storage) == ["Ana", "Ben", "Cleo"]
    assert second.table.seats[1] == first.table.seats[0]
    assert second.table.seats[0].colour not in {seat.colour for seat in first.table.seats[:2]}


def test_a_seat_given_to_a_computer_sends_its_person_back_to_the_crew():
    tablet = Tablet(start(MemoryStorage(), "Ana", "Ben").storage, "setup/skull")
    tablet.app.typed("bot/1", "hard")
    assert [each["aria-label"] for each in tablet.find("do", "seat")] == ["Seat Ben"]
    tablet.tap("start")
    assert names(tablet)[:2] == ["Ana", "Barnacle"]


def test_the_nickname_last_tables_and_games_carry_over_but_not_computers_or_the_unnamed():
    seats = [{"name": name, "bot": None} for name in ("Dana", "", "ben")]
    storage = released_store(FINISHED, BEGUN, nickname="Zoë", **{"table:skull": {"seats": seats}})
    assert crew_of(storage) == ["Dana", "ben", "Ana", "Zoë", "Chidi"]
    assert owner_of(storage) == "Zoë"
    rename(Tablet(storage, "crew"), "Dana", "Dee")
    assert typed_names(Tablet(storage, "setup/skull")) == ["Dee", "", "ben"]
    assert typed_names(Tablet(storage, "setup/skull-king")) == ["Zoë", "", "", ""]


def test_wins_follow_a_renamed_person_and_not_a_newcomer_with_their_old_name():
    storage = released_store(FINISHED)
    rename(Tablet(storage, "crew"), WINNER, "Captain")
    newcomer = start(storage, WINNER, "Captain").table.save
    ended = replace(FINISHED, id="later", seats=newcomer.seats[:3])
    Tablet(storage, save=ended)
    rows = wins(storage)
    assert rows["Captain"] == f"{1 + (ended.winners == (1,))} 2"
    assert rows[WINNER] == f"{int(ended.winners == (0,))} 1"
    assert "Skull: Captain wins" in Tablet(storage, "history").text


def test_a_new_name_and_look_reach_games_in_progress_old_and_new():
    storage = released_store(BEGUN)
    newer = start(storage, "Ben", "", "Ana").table.save
    crew = edit_person(Tablet(storage, "crew"), "Ana")
    crew.app.typed("person-name", "Annie")
    crew.tap("do", "colour", arg=newer.seats[1].colour)
    crew.tap("do", "crest", arg="rabbit")
    crew.tap("do", "save")
    for save, at in (BEGUN, 0), (newer, 2):
        seats = Tablet(storage, f"game/{save.id}").table.seats
        assert (seats[at].name, *looks_of(seats)[at]) == ("Annie", newer.seats[1].colour, "rabbit")
    assert typed_names(Tablet(storage, "setup/skull")) == ["Ben", "", "Annie", ""]


def test_the_name_at_a_seat_is_its_persons_whatever_a_phone_or_a_computer_is_called():
    seats = start(storage := MemoryStorage(), "Ana", "Ben", "Cleo").table.seats
    guests = (replace(seats[1], name="Benji", guest="1"), replace(seats[2], guest="2"))
    save = replace(BEGUN, seats=(seats[0], *guests, BEGUN.seats[3]))
    for old, new in ("Ana", "Tar"), ("Cleo", "Clio"):
        rename(Tablet(storage, "crew"), old, new)
    assert names(Tablet(storage, save=save)) == ["Tar", "Ben", "Clio", "Tar"]


@pytest.mark.parametrize(
    ("name", "why"), [("BEN", "already has"), ("x" * 21, "too long"), (" ", "")]
)
def test_a_bad_name_cannot_be_saved_and_cancelling_changes_nothing(name, why):
    tablet = edit_person(Tablet(released_store(BEGUN), "crew"), "Ana")
    tablet.app.typed("person-name", name)
    assert why in tablet.text
    assert "disabled" in tablet.find("do", "save")[0]
    tablet.back()
    assert (tablet.screen, crew_of(tablet.storage)) == ("person", ["Ana", "Ben"])


def without_the_winner():
    storage = released_store(FINISHED, nickname=WINNER)
    start(storage, WINNER)
    remove(Tablet(storage, "crew"), WINNER)
    return storage


def test_somebody_removed_stays_away_and_keeps_their_wins():
    storage = without_the_winner()
    assert WINNER not in crew_of(storage) + typed_names(Tablet(storage, "setup/skull"))
    assert wins(storage)[WINNER] == "1 1"


def at_set_up(storage, name):
    return start(storage, name)


def in_the_crew(storage, name):
    tablet = Tablet(storage, "crew")
    tablet.tap("do", "new")
    tablet.app.typed("person-name", name)
    tablet.tap("do", "save")
    return tablet


def on_a_pad(storage, name):
    tablet = Tablet(storage, "pad")
    tablet.tap("start")
    tablet.tap("menu")
    tablet.tap("add-player")
    tablet.app.typed("newcomer", name)
    tablet.tap("do", "add")
    return tablet


@pytest.mark.parametrize("type_it", [at_set_up, in_the_crew, on_a_pad])
@pytest.mark.parametrize(("answer", "winner"), [("same-person", "Back"), ("new-person", WINNER)])
def test_typing_a_removed_name_asks_whether_they_are_back(type_it, answer, winner):
    storage = without_the_winner()
    tablet = type_it(storage, WINNER.upper() if answer == "same-person" else WINNER)
    assert f"Somebody called {WINNER} was removed" in tablet.text
    assert WINNER not in crew_of(storage)
    tablet.tap("do", answer)
    assert not tablet.app.screen.has_sheet
    rename(
        Tablet(storage, "crew"), next(n for n in crew_of(storage) if n.title() == WINNER), "Back"
    )
    assert [name for name, figures in wins(storage).items() if figures == "1 1"] == [winner]


def test_the_owner_is_chosen_in_the_crew_and_the_nickname_follows_their_name():
    tablet = edit_person(Tablet(released_store(BEGUN), "crew"), "Ben")
    tablet.app.typed("owner", "on")
    tablet.tap("do", "save")
    tablet.back()
    rename(tablet, "Ben", "Benji")
    rename(tablet, "Ana", "Annie")
    assert json.loads(tablet.storage["nickname"]) == "Benji"
    assert names(Tablet(tablet.storage, "solo/skull"))[0] == "Benji"


def test_a_crest_at_set_up_names_somebody_new_for_that_seat():
    tablet = Tablet(route="setup/skull")
    tablet.tap("do", "edit", arg="1")
    tablet.app.typed("person-name", "Oma")
    tablet.tap("do", "crest", arg="owl")
    tablet.tap("do", "save")
    tablet.tap("start")
    assert (names(tablet)[1], tablet.table.seats[1].crest) == ("Oma", "owl")


def test_a_backup_carries_the_crew_and_a_second_import_adds_nobody():
    source, target = released_store(FINISHED), MemoryStorage()
    crew = Tablet(source, "crew")
    rename(crew, WINNER, "Captain")
    remove(crew, crew_of(source)[FINISHED.winners[0] - 1])
    content = export(source)
    assert "2 people joined the Club" in import_into(target, content)
    assert "joined" not in import_into(target, content)
    assert (target["people"], wins(target)) == (source["people"], wins(source))


def test_an_import_proposes_people_of_one_name_and_undoes_no_later_change():
    here, there = released_store(FINISHED), MemoryStorage()
    before = export(here)
    rename(Tablet(here, "crew"), "Ana", "Annie")
    theirs = start(there, "annie", "Dev").table.save
    for content in before, export(there):
        import_into(here, content)
    assert crew_of(here) == ["Annie", "Ben", "Chidi", "Dev"]
    assert names(Tablet(here, f"game/{theirs.id}"))[:2] == ["Annie", "Dev"]


def test_the_backup_of_a_full_store_fits_an_empty_one():
    full, empty = released_store(FINISHED, BEGUN), MemoryStorage()
    Tablet(full, "crew")
    full.quota = empty.quota = full.used
    assert "Imported 2 games" in import_into(empty, export(full))
    assert empty | {"id": ""} == full | {"id": ""}


@pytest.mark.parametrize("failure", [None, "full", "blocked"])
def test_changes_in_two_tabs_add_up_even_if_one_had_to_wait(failure):
    storage = released_store(FINISHED)
    one, other = Tablet(storage, "crew"), Tablet(storage, "crew")
    one.tap("do", "new")
    storage.failure = failure
    one.app.typed("person-name", "Oma")
    one.tap("do", "save")
    one = one.reloaded()
    assert ("Oma" in one.text, "while this tab is open" in one.text) == (True, bool(failure))
    storage.failure = None
    rename(other, "Ben", "Benji")
    one.app.storage_changed()
    one.wait()
    assert crew_of(storage) == ["Ana", "Benji", "Chidi", "Oma"]
    assert "while this tab is open" not in one.text


def test_a_name_typed_while_storage_was_blocked_does_not_undo_a_renaming():
    storage = released_store(FINISHED)
    rename(Tablet(storage, "crew"), "Ben", "Benji")
    storage.failure = "blocked"
    tablet = start(storage, "Ben")
    storage.failure = None
    tablet.reloaded()
    assert crew_of(storage) == ["Ana", "Benji", "Chidi", "Ben"]


def test_an_open_set_up_follows_a_change_in_another_tab():
    setup = Tablet(start(MemoryStorage(), "Ana", "Ben").storage, "setup/skull")
    crew = Tablet(setup.storage, "crew")
    rename(crew, "Ana", "Annie")
    remove(crew, "Ben")
    setup.app.storage_changed()
    setup.wait()
    assert typed_names(setup) == ["Annie", "", "", ""]


def test_a_named_seat_that_becomes_a_computers_and_then_a_persons_again_has_its_name_back():
    tablet = Tablet(start(MemoryStorage(), "Ana", "Ben").storage, "setup/skull")
    tablet.app.typed("name/2", "Cy")
    for player in "hard", "easy", "here":
        for at in 1, 2:
            tablet.app.typed(f"bot/{at}", player)
    assert typed_names(tablet) == ["Ana", "Ben", "Cy", ""]


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_the_owner_plays_solo_from_a_set_up_that_was_left_blank(game):
    storage = start(MemoryStorage(), game=game).storage
    storage["nickname"] = '"Ann"'
    tablet = Tablet(storage, f"setup/{game}")
    tablet.tap("solo-setup")
    tablet.tap("start")
    again = Tablet(storage, f"solo/{game}")
    assert names(tablet)[0] == names(again)[0] == "Ann"


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_somebody_who_plays_solo_with_no_nickname_is_you(game):
    tablet = Tablet(route=f"solo/{game}")
    assert ("You" in tablet.text, "Player" in tablet.text) == (True, False)
    assert crew_of(tablet.storage) == []


@pytest.mark.parametrize("key", ["people", "crew"])
@pytest.mark.parametrize("text", ["{", "3", '[3, {"id": "<", "name": "X"}, {"id": "a"}]'])
def test_a_damaged_crew_is_kept_and_reported_and_its_people_come_from_the_games(key, text):
    storage = released_store(FINISHED)
    storage[key] = text
    assert "could not be read whole" in Tablet(storage).text
    assert crew_of(storage) == ["Ana", "Ben", "Chidi"]
    tablet = Tablet(storage, "crew")
    tablet.tap("do", "export-damaged-crew")
    assert tablet.downloads == {"skull-crew.json": text}
    tablet.tap("do", "delete-damage")
    assert "could not be read" not in Tablet(storage).text + Tablet(storage, "crew").text


def test_a_record_with_an_unknown_field_is_still_its_person_and_is_kept_as_it_was():
    storage = released_store(FINISHED)
    rename(Tablet(storage, "crew"), WINNER, "Captain")
    storage["people"] = text = storage["people"].replace('"Captain"', '"Captain","hat":1')
    tablet = Tablet(storage, "crew")
    rename(tablet, "Captain", "Admiral")
    assert "unknown field, “hat”" in tablet.text
    assert (wins(storage)["Admiral"], storage["people-damaged"]) == ("1 1", text)


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_card_that_was_left_open_does_not_undo_another_tabs_rename(is_removed):
    storage = start(MemoryStorage(), "Tom", "Ben").storage
    storage["nickname"], tom = '"Tom"', id_of(storage, "Tom")
    tablet = edit_person(Tablet(storage, "crew"), "Tom")
    rename(Tablet(storage, "crew"), "Tom", "Thomas")
    if is_removed:
        tablet.tap("do", "remove-person")
        tablet.tap("do", "really-remove")
    else:
        tablet.tap("do", "colour", arg="silver")
        tablet.tap("do", "save")
    now = tablet.app.stores.crew.crew.find(tom)
    assert (now.name, now.removed, now.colour == "silver") == ("Thomas", is_removed, not is_removed)
    assert owner_of(storage) == (None if is_removed else "Thomas")
