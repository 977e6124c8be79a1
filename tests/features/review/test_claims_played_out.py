"""What hints and verdicts claim comes true when the engine plays the real deals out."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import mean

import pytest

from skull.bots.skull_king import search, winners
from skull.bots.skull_king.facts import about
from skull.bots.skull_king.knowledge import know
from skull.bots.skull_king.model import model_for
from skull.features.review.analysis import Decision
from skull.features.review.skull_king import judge, judging
from skull.features.review.skull_king.contest import Gain
from skull.features.review.skull_king.wording import explanation, headline
from skull.games.skull_king import GAME, RULESETS, Card, Special
from skull.games.skull_king.actions import Bid, Play
from skull.games.skull_king.deck import build_deck
from skull.games.steps import finish
from skull.ui.skull_king.words.hints import explain
from tests.bots.king_positions import EXPANDED, choice_of, looking_ahead, scripted
from tests.saves import NAMES

RULES = replace(RULESETS["current"], tie_break=False)
DUCKS = "escape", "tigress", "stingray", "plank", "locker"
LONE_PIRATE = "green-8 green-14 purple-4 purple-7 purple-11 purple-13 black-1 black-5 escape pirate"


TABLES = {"current": RULES, "expansion": replace(EXPANDED, tie_break=False)}


def dealt(rng, players, size, hand="", rules=RULES):
    """The state before the bids, and the seat that holds `hand`, or any."""
    deck, seat = list(map(str, build_deck(rules))), rng.randrange(players)
    for card in hand.split():
        deck.remove(card)
    rng.shuffle(deck)
    hands = [" ".join(deck[at * size : (at + 1) * size]) for at in range(players)]
    hands[seat] = hand or hands[seat]
    return scripted(hands, "", rules)[0], seat


def played_out(state, seat, action, own=None):
    """To the end of the round, by `normal`, unless `own` makes the seat's moves."""
    state, _ = GAME.apply(state, seat, action)
    while not state.sheet:
        actor = GAME.turn(state).seats[0]
        if own and actor == seat:
            action = own(state, seat)
        else:
            action = choice_of("normal", state, actor).action
        state, _ = GAME.apply(state, actor, action)
    return state


def winners_when_played_to_win(state, seat):
    tricks = played_out(state, seat, Bid(state.hand_size)).round.tricks
    return Counter(each.cards[each.result.winner].in_hand for each in tricks if each.winner == seat)


def holding(state, seat, bid):
    view = GAME.view(state, seat)
    known = know(view, finish(model_for(view.rules, len(view.totals), 1)))
    return finish(about(known, Bid(bid)))[0]


@pytest.mark.parametrize("table", TABLES)
def test_likely_winners_win_and_the_cards_not_named_do_not_whatever_the_bid(table, monkeypatch):
    monkeypatch.setattr(winners, "DEALS", 50)
    rng, held, won = Random(1), Counter(), Counter()
    for size in [2] * 60 + [4] * 110 + [7] * 30:
        state, seat = dealt(rng, rng.randint(3, 5), size, rules=TABLES[table])
        hand, said = Counter(state.round.players[seat].hand), holding(state, seat, rng.randrange(3))
        likely, possible = Counter(said.likely), Counter(said.possible)
        claims = {"likely": likely, "possible": possible, "neither": hand - likely - possible}
        takers = winners_when_played_to_win(state, seat)
        for claim, cards in claims.items():
            held[claim] += cards.total()
            won[claim] += (cards & takers).total()
            takers -= cards
        sure = [card for card in hand if card.special in (Special.PIRATE, Special.SKULL_KING)]
        # With the Expansion, so much can stop a Pirate that one may be only a possible winner.
        unsure = possible.keys() & {Card.parse("pirate")} if TABLES[table].expansion else set()
        assert {*sure} <= {*likely, *unsure}
        assert said.escapes == sum(hand[Card.parse(card)] for card in DUCKS)
    assert min(held.values()) > 80
    rates = {claim: won[claim] / held[claim] for claim in held}
    assert rates["likely"] > 0.7
    assert 0.2 < rates["possible"] < 0.6
    assert rates["neither"] < 0.15


def test_the_pirate_in_a_hand_that_should_bid_zero_is_named_as_the_danger(monkeypatch):
    # With ten cards, one move's deals are too few to find the 0 every time.
    monkeypatch.setattr(search, "WORK_A_MOVE", 4 * search.WORK_A_MOVE)
    rng = Random(1)
    state, seat = dealt(rng, 4, 10, LONE_PIRATE)
    hint = choice_of("hard", state, seat)
    assert hint.action == Bid(0)
    assert explain(hint, GAME.view(state, seat)).startswith(
        "Likely to win, and so the danger: Pirate."
    )
    deals = [dealt(rng, 4, 10, LONE_PIRATE) for _ in range(10)]
    assert sum(winners_when_played_to_win(*each)[Card.parse("pirate")] for each in deals) >= 8


def test_a_tigress_is_a_way_to_duck_and_no_danger_to_a_zero():
    state, seat = dealt(Random(1), 4, 10, LONE_PIRATE.replace("pirate", "tigress"))
    said = explain(choice_of("hard", state, seat), GAME.view(state, seat))
    assert said.startswith("The only safe winner can also escape: Tigress.")
    assert "2 cards can duck tricks." in said


@pytest.fixture(scope="module", params=TABLES)
def mistakes(request):
    """Random moves in `normal`'s rounds: the verdict, and the true score of each move."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judging, "WORK_A_HEAT", 0)
        patch.setattr(judging, "EXTRA_HEATS", 0)
        patch.setattr(search, "WORK_A_MOVE", 0)
        patch.setattr(winners, "DEALS", 10)
        return list(islice(random_mistakes(Random(1), TABLES[request.param]), 200))


def random_mistakes(rng, rules):
    while True:
        state, _ = dealt(rng, 3, 4, rules=rules)
        while not state.sheet:
            seat = GAME.turn(state).seats[0]
            view, usual = GAME.view(state, seat), choice_of("normal", state, seat).action
            move = rng.choice(view.legal)
            if move != usual and (verdict := finish(judge(Decision(0, view, move)))).mistake:
                ends = (
                    played_out(state, seat, each, looking_ahead) for each in (verdict.best, move)
                )
                yield verdict, *(end.sheet[0].scores[seat] for end in ends)
            state, _ = GAME.apply(state, seat, usual)


def test_the_better_move_gains_the_cost_and_makes_the_bid_as_often_as_is_said(mistakes):
    gain = mean(best.total - played.total for _, best, played in mistakes)
    assert gain == pytest.approx(mean(verdict.cost for verdict, *_ in mistakes), rel=0.2)
    said = mean(verdict.options[0].made / verdict.deals for verdict, *_ in mistakes)
    assert mean(best.bid == best.tricks for _, best, _ in mistakes) == pytest.approx(said, abs=0.07)


CLAIMS = {
    "more often ends with too many tricks": lambda score: score.tricks <= score.bid,
    "more often ends with too few tricks": lambda score: score.tricks >= score.bid,
    "With it, the bid is made about": lambda score: score.tricks == score.bid,
    "It keeps the stronger card for a later trick": lambda score: score.tricks,
    "which could take a trick too many later": lambda score: -score.tricks,
    "a made bid pays more": lambda score: score.total,
}
"""For each reason, what the better move must have more of."""


@pytest.mark.parametrize("claim", CLAIMS)
def test_the_better_move_does_better_in_the_way_that_its_reason_says(mistakes, claim):
    measure = CLAIMS[claim]
    gains = [
        measure(best) - measure(played)
        for verdict, best, played in mistakes
        if claim in explanation(verdict, NAMES)
    ]
    assert len(gains) >= 5
    assert mean(gains) > 0.1


def test_every_mistake_has_a_reason_for_the_better_move_and_an_average_cost(mistakes):
    kinds = defaultdict(set)
    for verdict, *_ in mistakes:
        edge, said = verdict.reasons.edge, explanation(verdict, NAMES)
        assert edge.best > edge.played
        assert "With it, " in said
        assert headline(verdict).lower().endswith(f"on average it scores {verdict.cost} less")
        of_played = said.partition("Best: ")[0]
        if edge.gain is Gain.FEWER_SHORT:
            assert "sure to take" not in of_played
            assert "It cannot win" not in said
        else:
            assert "cannot win" not in of_played
        kinds[type(verdict.played)].add(edge.gain)
    assert kinds[Bid] & kinds[Play] >= {Gain.FEWER_OVER, Gain.FEWER_SHORT}


def test_a_zero_that_seldom_comes_off_is_called_risky():
    state, seat = dealt(
        Random(1), 4, 8, "pirate pirate escape green-2 green-3 yellow-1 yellow-3 purple-2"
    )
    verdict = finish(judge(Decision(0, GAME.view(state, seat), Bid(0))))
    assert headline(verdict) == f"Risky: on average it scores {verdict.cost} less"
    assert explanation(verdict, NAMES).startswith("Likely to win: Pirate")
    assert f"Best: Bid {verdict.best.tricks}. With it," in explanation(verdict, NAMES)
