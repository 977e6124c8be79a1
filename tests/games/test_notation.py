"""One spelling for each card and action, and the same draws on every Python."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skull.games import GAMES, game_named
from skull.games.chance import Stream
from skull.games.skull_king import Card, Rank, Special, Suit

SPECIALS = "escape pirate mermaid skull-king kraken white-whale loot tigress"
DETAILED = "tigress:pirate tigress:escape pirate:rosie pirate:harry"


@pytest.mark.parametrize("name", GAMES)
def test_each_game_is_found_by_its_name(name):
    assert game_named(name).name == name


def test_a_card_is_read_from_its_text():
    assert Card.parse("green-7") == Card(Suit.GREEN, Rank.SEVEN)
    assert Card.parse("tigress:pirate").role is Special.PIRATE


@pytest.mark.parametrize("text", f"green-1 black-14 {SPECIALS} {DETAILED}".split())
def test_a_card_is_written_as_it_was_read(text):
    assert str(Card.parse(text)) == text


@pytest.mark.parametrize("text", ["", "green-0", "green-15", "red-1", "Pirate", "tigress:mermaid"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "text",
    ["", "bid", "bid 03", "bid +3", "bid  3", "bid 3 ", "pass 1", "load x", "play x", "lay x"],
)
def test_an_action_has_one_spelling(name, text):
    with pytest.raises(ValueError, match="is not an action"):
        game_named(name).parse_action(text)


@pytest.mark.parametrize("name", GAMES)
@settings(derandomize=True, deadline=None)
@given(verb=st.sampled_from(["", "bid ", "turn ", "lay ", "deal ", "play "]), rest=st.text())
def test_any_text_is_read_exactly_or_refused_with_a_value_error(name, verb, rest):
    text = verb + rest
    try:
        outcome = str(game_named(name).parse_action(text))
    except ValueError as error:
        outcome = str(error)
    assert outcome in (text, f"{text[:40]!r} is not an action")


def test_every_order_of_a_shuffle_is_equally_likely():
    orders = ["".join(Stream(seed).shuffled("abc")) for seed in range(6000)]
    # 100 is more than three standard deviations.
    assert [orders.count(order) for order in set(orders)] == pytest.approx([1000] * 6, abs=100)
