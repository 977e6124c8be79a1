"""Which language a device speaks, and that nothing it stores or sends depends on it."""

import random

import pytest

from skull.build.i18n.locales import TRANSLATED, read
from skull.ui.text.catalogue import LANGUAGES
from tests.fakes import Tablet
from tests.phones.network import Venue
from tests.saves import EVERYTHING, fresh_save, played

MID_GAME = played(fresh_save("skull-king", 4, EVERYTHING), lambda view: view.tricks)


def word(code, english):
    return english if code == "en" else read(code)[english].string


def choose(tablet, code):
    """In the menu of a game."""
    tablet.app.typed("language", code)
    tablet.wait()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_browsers_language_is_the_default(code):
    tablet = Tablet(language=code)
    assert tablet.lang == code
    assert word(code, "What shall we play?") in tablet.text


def test_a_choice_outlives_a_reload_and_can_be_given_back_to_the_browser():
    tablet = Tablet(route="language", language="fr")
    tablet.tap("do", "set-language", arg="es")
    tablet = tablet.reloaded()
    assert word("es", "Language") in tablet.text
    tablet.tap("do", "set-language", arg="")
    assert (tablet.lang, word("fr", "Language") in tablet.text) == ("fr", True)


@pytest.mark.parametrize("setting", ['"tlh"', "7", "{"])
def test_a_setting_that_names_no_language_leaves_the_browsers(setting):
    tablet = Tablet(language="de")
    tablet.storage["language"] = setting
    assert word("de", "What shall we play?") in tablet.reloaded().text


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_change_in_mid_game_gives_the_screen_of_a_game_opened_in_that_language(code):
    tablet = Tablet(save=MID_GAME)
    english, saved = tablet.text, tablet.storage[f"game:{MID_GAME.id}"]
    tablet.tap("menu")
    choose(tablet, code)
    tablet.app.escape()
    assert (tablet.lang, tablet.storage[f"game:{MID_GAME.id}"]) == (code, saved)
    assert english != tablet.text == tablet.reloaded().text


def test_a_change_is_kept_for_the_tab_when_the_store_is_full():
    tablet = Tablet(route="language")
    tablet.storage.failure = "full"
    tablet.tap("do", "set-language", arg="de")
    assert word("de", "Language") in tablet.reloaded().text


def test_somebody_who_gave_no_name_is_named_in_the_language_of_the_moment():
    tablet = Tablet(route="setup/skull", language="de")
    tablet.tap("start")
    assert tablet.table.save.seats[0].name == "Player 1"
    assert "Player" not in tablet.text
    tablet.tap("menu")
    choose(tablet, "en")
    assert "Player 1" in tablet.text


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_saves_and_messages_are_the_same_in_every_language(game):
    def log_and_messages(code):
        venue, rng = Venue(), random.Random(1)
        host, phone = venue.device(fresh_save(game, bots=(2,))), venue.device()
        host.pair(phone, 1)
        for device in (host, phone):
            device.app.language.set_language(code)
        already = len(host.peers[0].sent)
        for _ in range(20):
            for device in (host, phone):
                device.step(rng)
        save = host.table.save
        return (
            save.log,
            save.rules,
            [seat.name for seat in save.seats],
            host.peers[0].sent[already:],
        )

    english, french = map(log_and_messages, ("en", "fr"))
    assert len(english[0]) > 10
    assert english == french
