"""The rules page and the sentences follow the rules in force."""

from dataclasses import replace

import pytest
from htpy import fragment

from skull.games import GAMES, game_named
from skull.games.skull_king import Scoring
from skull.ui.registry import screens_for
from skull.ui.skull_king.outcomes import trick_outcome
from skull.ui.skull_king.points import explain
from tests.fakes import Tablet
from tests.games.scripted import dealt
from tests.saves import EVERYTHING, fresh_save, played


def scene_of(save):
    return Tablet(save=save).app.screen.scene()


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_changes_the_rulebook(game):
    screens = screens_for(game)
    classic = replace(EVERYTHING, scoring=Scoring.CLASSIC, king_wins_three_way=True)
    bases = [classic, EVERYTHING] if game == "skull-king" else game_named(game).rulesets.values()

    def pages(rules, option):
        values = dict(option.choices) or (True, False)
        each = (screens.rulebook(replace(rules, **{option.field: value})) for value in values)
        return len({str(fragment[page]) for page in each}) == len(values)

    for group in screens.house_rules():
        for option in group.options:
            assert any(pages(rules, option) for rules in bases), option.field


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
    page = screens_for("skull-king").rulebook
    assert untrue in str(fragment[page(EVERYTHING)])
    assert untrue not in str(fragment[page(replace(EVERYTHING, **changes))])
