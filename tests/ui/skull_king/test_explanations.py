"""The rules page and the sentences follow the rules in force."""

from dataclasses import replace

import pytest
from htpy import fragment

from skull.games import GAMES, game_named
from skull.games.skull_king import Scoring, Suit, resolve_trick
from skull.games.skull_king.deck import build_deck
from skull.ui.skull_king.words.names import card_name
from skull.ui.skull_king.words.outcomes import trick_outcome
from skull.ui.skull_king.words.points import explain
from skull.ui.table.game_screens import screens_for
from tests.dom import parse
from tests.fakes import Tablet
from tests.games.scripted import EXPANSION, dealt
from tests.saves import EVERYTHING, fresh_save, played


def rulebook(rules, players, game="skull-king"):
    return parse(str(screens_for(game).rulebook(rules, players)))


def scene_of(save):
    return Tablet(save=save).app.screen.scene()


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_changes_the_rulebook(game):
    screens = screens_for(game)
    classic = replace(EVERYTHING, scoring=Scoring.CLASSIC, king_wins_three_way=True)
    expanded = replace(EVERYTHING, **EXPANSION)
    bases = (
        [classic, EVERYTHING, expanded]
        if game == "skull-king"
        else game_named(game).rulesets.values()
    )

    def pages(rules, players, option):
        values = dict(option.choices) or (True, False)
        each = (screens.rulebook(replace(rules, **{option.field: v}), players) for v in values)
        return len({str(fragment[page]) for page in each}) == len(values)

    groups = screens.house_rules(game_named(game).rulesets["standard"])
    groups = (*groups, *screens.house_rules(expanded))
    for option in {option for group in groups for option in group.options}:
        changes = (pages(rules, players, option) for rules in bases for players in (2, 5))
        assert option.field == "max_players" or any(changes), option.field


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("skull-king green-9 white-whale", "Ben’s 9 of Parrots wins. Under the White Whale"),
        (
            "green-2 green-9 kraken",
            "Nobody wins. The Kraken destroys the trick. The lead goes to Ben.",
        ),
        ("pirate white-whale escape", "only a number can win, and none was played"),
        ("kraken green-2 white-whale", "The earlier Kraken is only an Escape."),
        (
            "pirate skull-king mermaid",
            "Chidi’s Mermaid wins. A Mermaid takes the Skull King. Bonus +40 if the bid is made.",
        ),
        (
            "green-14 black-1 loot",
            "The highest trump. Bonus +10 if the bid is made. Loot allies Chidi with the winner.",
        ),
        ("escape loot tigress:escape", "Ana’s Escape wins. Everyone escaped"),
    ],
)
def test_a_trick_explains_itself(cards, words):
    hands = [
        f"{card.removesuffix(':escape')} purple-{n}" for n, card in enumerate(cards.split(), 1)
    ]
    table = dealt(*hands, ruleset="current", kraken=True, white_whale=True, loot=True)
    scene = replace(scene_of(fresh_save("skull-king")), view=table.bid(1, 1, 1).play(cards).view())
    assert words in ". ".join(trick_outcome(scene, 0))


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("seed", "123")
def test_the_explained_points_add_up_to_each_score(scoring, seed):
    rules = replace(EVERYTHING, scoring=scoring, cannonball=scoring is Scoring.RASCAL)
    scene = scene_of(played(fresh_save("skull-king", 6, rules, seed=seed, schedule=(2, 3) * 6)))
    for line in scene.view.sheet:
        for seat, score in enumerate(line.scores):
            parts = explain(line, seat, scene.names, scene.view.rules)
            assert sum(points for points, _ in parts) == score.total


def test_no_next_leader_is_named_after_a_rounds_last_trick():
    save = fresh_save("skull-king", 6, kraken=True, schedule=(1,))
    scene = scene_of(played(save, lambda view: view.tricks and view.tricks[0].winner is None))
    assert trick_outcome(scene, 0)[1] == "The Kraken destroys the trick."


@pytest.mark.parametrize(
    ("changes", "untrue"),
    [({"winner_leads": False}, "ghost wins it leads"), ({"top_rank": 13}, "14s pay")],
)
def test_the_rules_page_leaves_out_what_cannot_happen(changes, untrue):
    assert untrue in rulebook(EVERYTHING, 2).text
    assert untrue not in rulebook(replace(EVERYTHING, **changes), 2).text


@pytest.mark.parametrize("players", range(2, 9))
def test_the_rules_page_has_only_what_is_in_force_for_so_many_players(players):
    text = rulebook(EVERYTHING, players).text
    assert ("ghost" in text) == (players == 2)
    assert ("allies" in text) == (players > 2)
    assert ("no hand is larger" in text) == ("8-8-8" in text) == (players == 8)
    assert f"a deck of {72 if players == 2 else 74}." in text


@pytest.mark.parametrize("trump", [None, *Suit])
def test_the_rules_page_begins_with_a_trick_that_the_engine_agrees_with(trump):
    rules = replace(EVERYTHING, trump=trump)
    page = rulebook(rules, 5)
    assert page.texts("h3")[:2] == ["What a trick is", "Following suit"]
    by_name = {card_name(card, rules): card for card in build_deck(rules)}
    shown = page.all(".strip")[0].all(".card")
    cards = [by_name[each["aria-label"]] for each in shown]
    winner = resolve_trick(cards, cards[0].suit, rules).winner
    assert "winning" in shown[winner].classes
    assert f"Here the {cards[winner].rank} wins" in page.text


def test_skulls_rules_page_explains_bluffing():
    assert "Bluffing" in rulebook(game_named("skull").rulesets["standard"], 4, "skull").texts("h3")
