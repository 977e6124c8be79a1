"""A result goes from one device to another, and counts once, for the right people."""

from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from skull.games.tally import Tally
from skull.people.names import YOU
from skull.people.seats import Seat
from skull.storage.deleting import delete_with_result, remove_result
from skull.storage.format.results import Source
from skull.ui.shell.ports import Delivery, Install
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.result.support import (
    HOUR,
    NOW,
    accept,
    backup,
    credited,
    crew,
    forged,
    keep,
    library,
    pass_on,
    play,
    restore,
    share,
    shown_link,
    visit,
    with_people,
)
from tests.features.standings.support import random_results
from tests.pads import pad_save, round_of
from tests.saves import NAMES, fresh_save, open_table, played, random_move
from tests.ui.text.pseudo import NAMES as PSEUDO_NAMES
from tests.ui.text.pseudo import bare_words, pseudo_locale

TABLE = ["Ana", "Ben", "Chidi"]
PAD = [*round_of(1, (0, 0), (1, 0), (1, 1)), "end"]


@pytest.fixture
def host():
    return play(Tablet())


@pytest.fixture
def link(host):
    return share(host)


def names(tablet):
    return [each.name for each in crew(tablet).crew.people]


def named(tablet, name):
    return crew(tablet).crew.named(name)


def rename(tablet, old, new):
    crew(tablet).edit(replace(named(tablet, old), name=new), is_owner=False)


def ranking(tablet):
    page = parse(tablet.html)
    return list(zip(page.texts(".placed .who"), page.texts(".placed strong"), strict=True))


def answer(tablet, host, stranger, ours):
    tablet.app.typed(f"same-as/{named(host, stranger).id}", ours and named(tablet, ours).id)


def test_an_empty_device_shows_the_result_and_stores_nothing_before_the_yes(host, link):
    guest = Tablet(route=link.partition("#")[2])
    assert ranking(guest) == ranking(host)
    assert (guest.storage.keys(), guest.journal.keys() - {"id"}) == ({"id"}, set())
    guest.tap("next")
    assert "Added 1 result." in guest.text
    assert credited(guest.reloaded()) == [TABLE]
    guest.tap("next")
    assert guest.screen == "standings"


def test_the_qr_code_is_the_link_and_back_closes_the_sheet(host):
    host.tap("share")
    assert parse(host.html).one(".qr")["src"] == f"qr:{shown_link(host)}"
    host.back()
    assert (host.screen, host.find("result-link")) == ("game-over", [])


@pytest.mark.parametrize("delivery", [Delivery.SHARED, Delivery.FAILED])
def test_the_link_is_sent_with_a_line_or_the_refusal_is_told(host, link, delivery):
    host.shares_text, host.delivery = True, delivery
    host.tap("share")
    host.tap("do", "send-link")
    assert host.downloads.get("text", "").endswith(f".\n{link}") == (delivery is Delivery.SHARED)
    assert ("would not share" in host.text) == (delivery is Delivery.FAILED)


def test_share_says_so_if_its_code_cannot_be_fetched(host):
    host.has_parts = False
    host.tap("share")
    assert "did not download" in host.text


def test_a_device_that_keeps_no_result_shares_only_the_picture(host, monkeypatch):
    monkeypatch.setattr(type(host.app.screen), "kept_as", None)
    host.app.refresh()
    host.tap("share")
    assert ("device that kept the game" in host.text, host.find("result-link")) == (True, [])
    host.tap("do", "share-picture")
    assert len(host.downloads) == 1


def test_it_asks_who_is_who_and_shows_whom_each_answer_credits(host, link):
    guest = visit(with_people("Ana", "Benny", "Chidi"), link)
    answer(guest, host, "Ben", "Benny")
    answer(guest, host, "Chidi", "")
    wanted = ["Ana", "Benny", "Chidi 2"]
    assert sorted(name for name, _ in ranking(guest)) == wanted
    guest.tap("next")
    assert credited(guest) == [wanted]
    assert "Somebody new" not in visit(guest, share(play(host, seed="2"))).text


def test_it_counts_once_at_home_again_in_two_tabs_and_passed_on(host, link):
    guest = visit(Tablet(), link)
    other_tab = guest.second_tab()
    guest.tap("next")
    other_tab.tap("do", "add")
    third = accept(with_people(*TABLE), pass_on(guest))
    for tablet in host, guest, other_tab, third:
        for each in link, pass_on(third):
            before = dict(visit(tablet, "").storage)
            assert "This result is already here." in visit(tablet, each).text
            assert (tablet.find("do", "add"), tablet.storage) == ([], before)
        assert credited(tablet) == [TABLE]


def test_a_link_passed_on_is_recognised_by_either_devices_ids(host, link):
    guest = visit(with_people("Annie", "Ben", "Chidi"), link)
    answer(guest, host, "Ana", "Annie")
    guest.tap("next")
    friends = [restore(Tablet(), backup(each)) for each in (host, guest)]
    for friend, name in zip(friends, ("Ana", "Annie"), strict=True):
        delete_with_result(library(friend), "game-1")
        visit(friend, pass_on(guest)).app.typed("undelete", "on")
        assert "Somebody new" not in friend.text
        friend.tap("next")
        assert credited(friend) == [[name, "Ben", "Chidi"]]


@pytest.mark.parametrize("merged_first", [True, False])
def test_a_backup_takes_over_with_the_same_people_after_renames_and_merges(host, merged_first):
    def merge():
        (tom,) = crew(host).enrol([Seat("Tom")])
        crew(host).merge(tom, named(host, "Chidi"))

    if merged_first:
        merge()
    guest = visit(with_people("Annie", "Ben", "Zoe"), share(host))
    answer(guest, host, "Ana", "Annie")
    answer(guest, host, "Tom" if merged_first else "Chidi", "Zoe")
    guest.tap("next")
    if not merged_first:
        merge()
    rename(guest, "Ben", "Benjamin")
    restore(guest, backup(host))
    assert credited(guest) == [["Annie", "Benjamin", "Zoe"]]
    assert library(guest).results()[0].source is Source.PLAYED
    assert visit(guest, "game/game-1").screen == "game-over"


def test_seats_from_before_there_were_ids_are_credited_alike_by_link_and_backup():
    host = keep(Tablet(), replace(played(fresh_save("skull")), ended_at=NOW))
    guest = visit(with_people("Annie"), share(host))
    answer(guest, host, "Ana", "Annie")
    guest.tap("next")
    assert credited(guest) == credited(restore(guest, backup(host))) == [["Annie", "Ben", "Chidi"]]


def test_it_opens_where_a_chat_has_encoded_its_slashes(link):
    encoded = link.partition("#")[2].replace("/", "%2F")
    assert credited(accept(Tablet(), encoded)) == [TABLE]


def test_after_a_backup_the_link_adds_nothing(host, link):
    assert "already here" in visit(restore(Tablet(), backup(host)), link).text


@pytest.mark.parametrize("game_id", ["game-1", "game-1-0123abcd"])
def test_a_false_link_replaces_nothing_and_keeps_no_real_game_out(host, link, game_id):
    def change(_, games):
        games[0][0], games[0][2], games[0][6] = game_id, NOW + HOUR, 20_000
        games[0][-2].reverse()

    false, before = forged(link, change), dict(visit(host, "").storage)
    assert "has another result for this game" in visit(host, false).text
    assert (host.find("do", "add"), host.storage) == ([], before)
    assert credited(restore(accept(Tablet(), false), backup(host))) == [TABLE]


def test_a_link_never_renames_restyles_or_merges_anybody(host, link):
    def change(merged, games):
        games[0][0] = "another"
        ana, ben, _ = games[0][-2]
        ana[0], ana[2:] = "Loser", ["lemon", "crab"]
        merged[ben[1]] = ana[1]

    before = crew(host).crew.records
    assert "Loser" not in visit(host, forged(link, change)).text
    host.tap("next")
    assert (crew(host).crew.records, credited(host)) == (before, [TABLE, TABLE])


def test_a_seat_with_no_id_is_nobody_here_whatever_its_name():
    def change(_, games):
        games[0][0], games[0][-2] = "another", [["Ana"], ["Ben"], ["Chidi"]]

    host = keep(Tablet(), replace(played(fresh_save("skull")), ended_at=NOW))
    assert [None] * 3 in credited(accept(host, forged(share(host), change)))


def test_the_senders_you_is_not_the_readers():
    save = played(fresh_save("skull", names=(YOU, "Tar", "Keel"), bots=(1, 2)))
    guest = accept(Tablet(), share(keep(Tablet(), replace(save, ended_at=NOW))))
    assert sorted(name for name, _ in ranking(guest)) == ["Keel", "Somebody", "Tar"]


def test_names_stay_text():
    name = "<img src=x>{n}&\"'"
    guest = visit(with_people("Ana"), share(play(Tablet(), [name, "Ben", "Chidi"])))
    pages = [guest.html, accept(guest, guest.route).html]
    pages += [visit(guest, route).html for route in ("history", "people", "result/share/game-1")]
    assert all("&lt;img src=x&gt;{n}" in page and "<img src=x" not in page for page in pages)


def test_undo_leaves_the_club_as_it_was_and_nothing_comes_back_unasked(link):
    guest = with_people("Ana", "Zoe")
    before = crew(guest).crew.records
    accept(guest, link).tap("do", "undo")
    guest = guest.reloaded()
    assert (crew(guest).crew.records, credited(guest)) == (before, [])
    assert "was deleted on this device" in guest.text
    assert not guest.find("do", "add")
    guest.app.typed("undelete", "on")
    guest.tap("next")
    assert credited(guest) == [TABLE]


def test_the_journal_brings_back_nobody_whom_an_undo_removed(link):
    guest = accept(with_people("Zoe"), link)
    on_disk = MemoryStorage(guest.storage)
    guest.touch(*guest.find("do", "undo"))
    assert names(guest.reloaded()) == ["Zoe"]
    guest.wait()
    killed = Tablet(on_disk, journal=guest.journal)
    assert (names(killed), credited(killed)) == (["Zoe"], [])


def test_removed_later_it_takes_only_those_who_have_had_no_other_use(host, link):
    guest = accept(with_people("Zoe"), link)
    accept(guest, share(play(host, ["Ana", "Dana", "Eve", "Flo"], seed="2")))
    rename(guest, "Dana", "Dani")
    play(guest, ["Eve", "Zoe"], seed="3")
    remove_result(library(guest), crew(guest), "game-2")
    assert names(guest) == ["Zoe", *TABLE, "Dani", "Eve"]
    remove_result(library(guest), crew(guest), "game-1")
    guest.wait()
    assert names(guest.reloaded()) == ["Zoe", "Dani", "Eve"]


def test_history_shares_a_result_and_removes_one_with_its_people(link):
    guest = visit(accept(with_people("Zoe"), link), "history")
    guest.tap("do", "result")
    guest.tap("share")
    assert credited(accept(Tablet(), shown_link(guest))) == [TABLE]
    guest.app.escape()
    guest.wait()
    guest.tap("do", "forget")
    guest.tap("do", "really-forget")
    assert (credited(guest), names(guest)) == ([], ["Zoe"])


def test_history_tells_of_a_game_that_was_ended_early_what_its_link_told():
    table, rng = open_table(fresh_save("skull")), Random(1)
    while not table.save.scores:
        random_move(table, rng)
    table.end_now()
    guest = accept(Tablet(), share(keep(Tablet(), replace(table.save, ended_at=NOW))))
    told = ranking(guest)
    visit(guest, "history").tap("do", "result")
    assert ranking(guest) == told
    assert "Ended early, after 1 round." in guest.text


def test_a_corrected_pads_link_replaces_nothing_but_its_backup_does():
    host = keep(Tablet(), replace(pad_save(PAD), ended_at=NOW))
    guest = accept(Tablet(), share(host))
    first = library(guest).results()
    keep(visit(host, ""), replace(pad_save([*PAD, "bid 1 1 0"]), ended_at=NOW))
    assert "keeps its own" in visit(guest, share(host)).text
    assert library(guest).results() == first
    (corrected,) = library(restore(guest, backup(host))).results()
    assert corrected.tallies == library(host).results()[0].tallies != first[0].tallies


def test_a_corrected_link_says_how_to_take_it_but_only_in_place_of_another_link():
    host = keep(Tablet(), replace(pad_save(PAD), ended_at=NOW))
    guest = accept(Tablet(), first := share(host))
    keep(visit(host, ""), replace(pad_save([*PAD, "bid 1 1 0"]), ended_at=NOW))
    second = share(host)
    assert "delete the other in History" in visit(guest, second).text
    assert "delete the other" not in visit(host, first).text
    guest.tap("next")
    guest.tap("do", "forget")
    guest.tap("do", "really-forget")
    visit(guest, second).app.typed("undelete", "on")
    guest.tap("next")
    assert library(guest).results()[0].tallies == library(host).results()[0].tallies


@pytest.mark.parametrize(("game", "scores"), [("skull", (0, 0)), ("skull-king", (0, -10))])
def test_an_entered_result_travels_with_what_is_known_of_it(host, game, scores):
    tallies = tuple(Tally(score, place, 0) for place, score in enumerate(scores, 1))
    result = library(host).result("game-1")._replace(id="by-hand", game=game, tallies=tallies)
    bare = {"rounds": 0, "moves": 1, "terms": None, "source": Source.ENTERED}
    library(host).add_result(result._replace(players=result.players[:2], **bare))
    guest = accept(Tablet(), pass_on(host, "by-hand"))
    assert [score for _, score in ranking(guest)] == (["0", "−10"] if any(scores) else ["", ""])
    assert credited(guest) == [["Ana", "Ben"]]


def test_friendly_travels_and_goes_with_the_result(host):
    library(host).mark_friendly("game-1", True)
    guest = accept(Tablet(), share(host))
    assert "Friendly game" in guest.text
    assert (credited(guest), library(guest).result("game-1").friendly) == ([], True)
    guest.tap("do", "undo")
    assert not library(guest).is_friendly("game-1")


def test_it_says_where_the_link_and_this_device_disagree_about_friendly(host, link):
    guest = accept(Tablet(), link)
    library(host).mark_friendly("game-1", True)
    assert "The link has it as a friendly game" in visit(guest, share(host)).text
    assert credited(guest) == [TABLE]
    assert "friendly here, but not in the link" in visit(host, link).text


def test_a_result_that_comes_back_is_shown_as_friendly_if_it_will_be(link):
    guest = accept(Tablet(), link)
    library(guest).mark_friendly("game-1", True)
    guest.tap("do", "undo")
    guest.app.typed("undelete", "on")
    assert "Friendly game" in guest.text
    guest.tap("next")
    assert library(guest).result("game-1").friendly


def test_a_pad_that_has_been_carried_on_takes_no_older_result():
    save = replace(pad_save(PAD), ended_at=NOW)
    link = pass_on(keep(Tablet(), save), save.id)
    guest = visit(keep(Tablet(), pad_save([*PAD, "resume"])), link)
    assert "has gone on" in guest.text
    assert not guest.find("do", "add")


@pytest.mark.parametrize(("failure", "words"), [("full", "is full"), ("blocked", "is blocking")])
def test_a_store_that_refuses_says_so_and_keeps_nothing(link, failure, words):
    guest = visit(Tablet(), link)
    guest.storage.failure = failure
    guest.tap("next")
    assert words in parse(guest.html).one(".result-foot .fault").text
    guest.storage.failure = None
    assert (credited(guest), names(guest)) == ([], [])


def test_an_evening_runs_past_midnight_and_adds_only_what_is_new():
    host, midnight = Tablet(), int(datetime(2027, 1, 10).timestamp() * 1000)
    play(host, seed="0", at=midnight - 20 * HOUR)
    guest = accept(Tablet(), share(play(host, seed="1", at=midnight - HOUR)))
    keep(host, replace(played(fresh_save("skull", seed="solo", bots=(1, 2))), ended_at=midnight))
    play(host, NAMES[:4], "skull", seed="2", at=midnight + HOUR)
    visit(guest, share(host, evening=True))
    assert (guest.text.count("already here"), "Add 1 result" in guest.text) == (1, True)
    guest.tap("next")
    assert credited(guest) == [list(NAMES[:4]), TABLE]


def test_an_evening_too_large_for_a_qr_code_or_a_link_says_so(host):
    for result in random_results(35, NAMES):
        tallies = tuple(each._replace(zeros_made=0) for each in result.tallies)
        library(host).add_result(result._replace(ended_at=NOW - 2000, tallies=tallies))
    host.tap("share")
    host.tap("do", "what", arg="True")
    assert "too much for a QR code" in host.text
    assert "room for only the last 30" in host.text
    assert "Add 30 results" in visit(Tablet(), shown_link(host)).text


def test_the_club_takes_a_pasted_link_after_refusing_half_of_it(link):
    guest = Tablet(route="result")
    for text in link[:200], f"Here you are: {link}!":
        guest.app.typed("link", text)
        guest.tap("next")
        assert ("cut off" in guest.text) == (text in link)
    guest.tap("next")
    assert credited(guest) == [TABLE]


def test_a_scan_opens_it_and_a_refused_camera_says_so(link):
    guest = Tablet(route="result")
    guest.tap("scan")
    guest.app.loop.run(guest.camera.viewer.camera_failed)
    assert "The camera did not start" in guest.text
    guest.tap("scan")
    guest.app.loop.run(lambda: guest.camera.viewer.camera_saw(link))
    guest.wait()
    assert (guest.screen, guest.camera.viewer) == ("result", None)


def test_each_link_that_is_refused_has_its_own_message_and_changes_nothing(link):
    def late(_, games):
        games[0][2] = NOW + 48 * HOUR

    def all_win(_, games):
        games[0][-1] = [[score, 1, 2] for score in (10, 20, 30)]

    guest = with_people("Ana")
    before = dict(guest.storage)
    for words, bad in {
        "cut off": link[:-9],
        "damaged": link[:-1] + "x",
        "at most 30 results, in 8,000 characters": link + "x" * 40_000,
        "newer version": link.replace("/1/", "/2/"),
        "in the future": forged(link, late),
        "do not add up": forged(link, all_win),
    }.items():
        assert words in parse(visit(guest, bad).html).one(".fault").text
    assert guest.storage == before


def test_only_safari_outside_the_home_screen_says_how_to_reach_the_app(link):
    guest = visit(Tablet(), link)
    assert "home screen" not in guest.text
    guest.way_to_install = Install.BY_SHARE_MENU
    assert parse(visit(visit(guest, ""), link).html).one("#to-the-app input")["value"] == link


def test_every_word_comes_from_the_catalogue():
    with pseudo_locale():
        host = play(play(Tablet(), PSEUDO_NAMES[:3]), PSEUDO_NAMES[:3], "skull", seed="2")
        link = share(host, evening=True)
        host.tap("share")
        guest = with_people(PSEUDO_NAMES[0])
        guest.way_to_install = Install.BY_SHARE_MENU
        pages = [visit(guest, each).html for each in (link[:-1], link)]
        pages.append(accept(guest, link).html)
        assert bare_words("".join([host.html, *pages])) == []
