"""The Club as one place: its tabs, the way back, a person's page, and a result's sheet."""

import pytest

from skull.storage.format.results import Source
from skull.ui.shell.routes import Section
from tests.dom import parse
from tests.fakes import Tablet
from tests.ui.screens.club.test_crew import FINISHED, WINNER, id_of, released_store, wins
from tests.ui.screens.club.test_merging import ask_to_merge, two_spellings
from tests.ui.shell.test_back import way_back

TABS = {"people": "crew", "standings": "standings", "history": "history"}


def at_the_club(tab="standings", storage=None):
    tablet = Tablet(storage or released_store(FINISHED))
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg=tab)
    return tablet


def open_tab(tablet):
    (tab,) = (each for each in tablet.find("do", "tab") if each["aria-pressed"] == "true")
    return tab["data-arg"]


def with_another_result(source):
    """The game's own is deleted, so that History has the one row."""
    tablet = at_the_club()
    library = tablet.app.stores.library
    other = library.result(FINISHED.id)._replace(id="other", source=source)
    library.delete(FINISHED.id, with_result=True)
    library.add_result(other)
    return at_the_club("history", tablet.storage)


@pytest.mark.parametrize(
    ("route", "tab"), [("club", "standings"), ("crew", "people"), *zip(TABS, TABS, strict=True)]
)
def test_each_route_opens_its_tab_in_the_one_frame(route, tab):
    tablet = Tablet(route=route)
    assert (tablet.screen, open_tab(tablet)) == (TABS[tab], tab)
    assert parse(tablet.html).texts("h1") == ["Club"]
    assert tablet.find("do", "add-result")
    assert parse(tablet.html).one(".nothing p").text
    assert bool(tablet.find("import")) == (tab == "history")


@pytest.mark.parametrize("route", [each for each in Section if each])
def test_no_element_has_its_pages_address_for_an_id(route):
    """The browser would scroll to it, and take the focus away."""
    assert f' id="{route}"' not in Tablet(released_store(FINISHED), route).html


def test_switching_tabs_adds_no_step_back_even_after_a_sheet():
    tablet = at_the_club()
    for tab in *TABS, "people":
        tablet.tap("do", "add-result")
        tablet.app.escape()
        tablet.tap("do", "tab", arg=tab)
        assert (tablet.screen, tablet.route) == (TABS[tab], tab)
    tablet.tap("do", "add-result")
    assert way_back(tablet) == ["crew + sheet", "crew", "home"]


def test_people_and_history_are_in_reach_when_the_standings_do_not_download(monkeypatch):
    monkeypatch.setattr(Tablet, "has_parts", False)
    tablet = Tablet(route="club")
    assert "did not download" in tablet.text
    tablet.tap("do", "tab", arg="history")
    assert tablet.find("import")


@pytest.mark.parametrize("tab", ["people", "standings"])
def test_both_tabs_lead_to_one_page_with_figures_and_actions_and_it_leads_back(tab):
    tablet = at_the_club(tab)
    person = id_of(tablet.storage, WINNER)
    tablet.move(next(each for each in tablet.find("arg") if person in (each["data-arg"] or "")))
    assert (tablet.screen, tablet.route) == ("person", f"standings/{person}")
    assert parse(tablet.html).all(".stats")
    tablet.tap("do", "edit")
    tablet.app.typed("person-name", "Captain")
    tablet.tap("do", "save")
    assert parse(tablet.html).texts("h1") == ["Captain"]
    tablet.tap("do", "club")
    assert way_back(tablet) == [TABS[tab], "home"]


def test_after_a_merge_and_its_undoing_the_page_is_the_kept_persons_with_their_games():
    tablet = ask_to_merge(two_spellings(), "Jon", "John")
    tablet.tap("next")
    assert (parse(tablet.html).texts("h1"), "2 games" in tablet.text) == (["John"], True)
    tablet.tap("do", "split")
    assert (parse(tablet.html).texts("h1"), "2 games" in tablet.text) == (["John"], False)
    assert way_back(tablet) == ["person", "crew"]


def test_a_result_shows_its_places_and_is_marked_as_friendly_and_unmarked():
    tablet = at_the_club("history")
    counted = wins(tablet.storage)
    tablet.tap("do", "result")
    assert parse(tablet.html).texts(".ranking .who")[0] == WINNER
    for mark in "on", "":
        tablet.app.typed("friendly", mark)
        assert ("Friendly" in parse(tablet.html).one(".save").text) == bool(mark)
        assert wins(tablet.storage) == ({} if mark else counted)


@pytest.mark.parametrize(
    ("source", "tag", "ways"),
    [
        (Source.PLAYED, "Result only", ["Share"]),
        (Source.ENTERED, "Entered by hand", ["Correct it", "Share"]),
        (Source.LINK, "From a link", ["Share"]),
    ],
)
def test_a_result_without_a_game_says_where_it_came_from_and_can_be_deleted(source, tag, ways):
    tablet = with_another_result(source)
    assert parse(tablet.html).texts(".save-tags") == [tag]
    tablet.tap("do", "result")
    assert parse(tablet.html).texts(".result-sheet button") == ways
    tablet.back()
    tablet.tap("do", "forget")
    tablet.tap("do", "really-forget")
    assert (tablet.find("do", "result"), wins(tablet.storage)) == ([], {})


def test_a_result_is_shared_from_history_and_back_returns_there():
    tablet = at_the_club("history")
    tablet.tap("do", "result")
    tablet.tap("share")
    assert tablet.find("result-link")
    assert way_back(tablet)[-2:] == ["history", "home"]


def test_a_results_sheet_closes_when_another_tab_deletes_it():
    tablet = at_the_club("history")
    tablet.tap("do", "result")
    other = Tablet(tablet.storage, "history")
    other.tap("do", "delete")
    other.tap("do", "delete-both")
    tablet.app.storage_changed()
    tablet.wait()
    assert not tablet.app.screen.has_sheet


@pytest.mark.parametrize("has_results", [False, True])
def test_home_fetches_the_standings_ahead_only_if_there_are_results(monkeypatch, has_results):
    storage, fetched = at_the_club().storage if has_results else None, []
    monkeypatch.setattr(
        Tablet, "load_part", lambda _, part, done: (fetched.append(part), done(False))
    )
    tablet = Tablet(storage)
    tablet.wait()
    assert (tablet.screen, fetched) == ("home", ["standings"] * has_results)
