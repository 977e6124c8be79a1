"""An old day keeps only its scores, so that years of them fit the store."""

import json
from dataclasses import replace

import pytest

from skull.features.daily.dates import streak
from skull.games.steps import finish
from skull.storage.format.days import Day, ShortDay, id_for, shortened, write_day
from skull.storage.stores import days as day_store
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.daily.playing import TODAY, days_ago, finished, halfway, stored, visit
from tests.features.practice.practising import backup_of, imported

KEY = f"day:daily-{TODAY}"


@pytest.fixture(scope="module")
def today():
    return stored(finished())


def earlier(day, ago, *, begun_ago=None):
    """As far as the store can tell, another date's."""
    save = replace(day.save, id=id_for(str(days_ago(ago))))
    return replace(day, save=save, began_at=day.began_at - (begun_ago or ago))


def holding(*kept):
    return MemoryStorage({f"day:{day.id}": write_day(day) for day in kept})


def days_of(tablet):
    return tablet.app.stores.store.days


def test_a_result_shortens_the_days_begun_longest_ago_and_keeps_the_streak(today, monkeypatch):
    monkeypatch.setattr(day_store, "KEPT_WHOLE", 2)
    unfinished = earlier(stored(halfway()), 9)
    kept = [earlier(today, 1, begun_ago=5), earlier(today, 2, begun_ago=4), earlier(today, 3)]
    tablet = Tablet(holding(today, *kept, unfinished), "daily")
    found = [days_of(tablet).find(day.id) for day in (today, *kept, unfinished)]
    assert found == [today, shortened(kept[0]), shortened(kept[1]), kept[2], unfinished]
    assert streak(days_of(tablet), TODAY) == 4


def test_the_day_that_is_open_stays_whole(today, monkeypatch):
    monkeypatch.setattr(day_store, "KEPT_WHOLE", 0)
    assert isinstance(stored(Tablet(holding(today), "daily")), Day)


def test_ten_years_take_under_a_tenth_of_the_store(today):
    named = replace(shortened(today), member="f" * 16, score=-210, captains_score=-210)
    whole, short = (len(f"skull:/games/skull/:{KEY}{write_day(day)}") for day in (today, named))
    assert day_store.KEPT_WHOLE * whole + 3653 * short < 520_000


def test_its_page_has_both_scores_and_gives_no_second_try(today):
    tablet = Tablet(holding(shortened(today)), "daily")
    scores = [text.replace("−", "-") for text in parse(tablet.html).texts("#duel strong")]
    assert list(map(int, scores)) == list(today.summary[1:])
    assert not tablet.find("next")
    assert visit(tablet, f"review/{today.id}").screen != "review"


def test_it_travels_in_a_backup_and_counts_once(today):
    text = backup_of(holding(shortened(today)))
    restored = imported(text)
    assert stored(restored) == shortened(today)
    assert "nothing new" in imported(text, restored.storage).text
    whole = imported(text, holding(today))
    assert ("nothing new" in whole.text, stored(whole)) == (True, today)


def test_it_ends_the_same_try_but_not_an_earlier_one(today):
    short, begun = shortened(today), halfway().storage
    assert stored(imported(backup_of(holding(short)), MemoryStorage(begun))) == short
    later = replace(short, began_at=short.began_at + 1)
    assert isinstance(stored(imported(backup_of(holding(later)), MemoryStorage(begun))), Day)


def test_a_friends_stays_out(today):
    tablet = imported(backup_of(holding(shortened(today))), MemoryStorage(nickname='"Zoe"'))
    tablet.tap("next")
    assert stored(tablet) is None


def test_the_journal_does_not_make_it_whole_again(today):
    days = days_of(Tablet(holding(shortened(today))))
    days.take_in(today.id, write_day(today))
    finish(days.shorten_old(but=""))
    assert isinstance(days.find(today.id), ShortDay)


@pytest.mark.parametrize("damage", [{"id": "x"}, {"score": None}, {"member": "../"}, {"x": 1}])
def test_a_backup_with_a_damaged_one_is_refused(today, damage):
    data = json.loads(backup_of(holding(shortened(today))))
    data["daily"][0] |= damage
    assert "Nothing was imported" in imported(json.dumps(data)).text
