"""Skull King's judge: what it compares, what it may know, and what it calls a mistake."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from skull.bots.skull_king.trials import TrialRunner
from skull.features.review.analysis import Decision, decisions
from skull.features.review.skull_king import Grade, contest, judge, judging
from skull.features.review.skull_king.contest import is_beyond_noise
from skull.features.review.skull_king.judging import undealt_cards
from skull.features.review.skull_king.wording import explanation, headline
from skull.games.skull_king import GAME, RULESETS
from skull.games.steps import finish
from tests.bots.king_positions import scripted, turns
from tests.games.scripted import dealt
from tests.games.support import disguise
from tests.saves import EVERYTHING, NAMES, fresh_save, played
from tests.truth import states_of

RIVALS = ["green-9 yellow-3", "green-5 yellow-4"]
ON_THE_TABLE = "play green-9, play green-5"


def verdict_on(move, state, seat):
    return finish(judge(Decision(0, GAME.view(state, seat), GAME.parse_action(str(move)))))


def playing_last(hand, bid):
    return scripted([*RIVALS, hand], f"bid 1, bid 0, bid {bid}, {ON_THE_TABLE}")


def test_a_bid_far_from_any_that_hard_would_try_meets_the_same_deals_as_its_rivals(monkeypatch):
    met = defaultdict(list)

    class Watched(TrialRunner):
        def try_out(self, option, deal):
            met[str(option.action)].append(tuple(deal.hands))
            return super().try_out(option, deal)

    monkeypatch.setattr(contest, "TrialRunner", Watched)
    hands = [" ".join(f"{suit}-{n}" for n in range(1, 7)) for suit in ("green", "yellow", "purple")]
    verdict = verdict_on("bid 6", *scripted(hands, ""))
    assert "bid 6" in [str(each.action) for each in verdict.shown]
    assert len(met["bid 6"]) == verdict.deals
    assert len(set(met["bid 6"])) > verdict.deals / 2
    assert all(met[str(each.action)] == met["bid 6"] for each in verdict.options)
    assert all(deals == met["bid 6"][: len(deals)] for deals in met.values())
    assert (verdict.mistake, str(verdict.best)) == (True, "bid 0")


def test_every_move_gets_a_verdict_that_the_hidden_cards_do_not_change(monkeypatch):
    monkeypatch.setattr(judging, "WORK_A_HEAT", 0)
    rng, rules = Random(1), replace(EVERYTHING, schedule=(4,))
    for state, seat in turns(rules, 3, seed=3):
        move = rng.choice(GAME.legal_actions(state, seat))
        verdict = verdict_on(move, state, seat)
        assert verdict == verdict_on(move, disguise(GAME, state, seat, rng), seat)
        assert verdict.cost == verdict.tried(verdict.best).points - verdict.tried(move).points >= 0
        assert {each.action for each in verdict.options} <= {*GAME.legal_actions(state, seat)}


def test_a_decision_holds_only_its_seats_own_views_and_remembers_what_juanita_showed():
    rules = replace(EVERYTHING, ghost=True, schedule=(8, 3))
    save = played(fresh_save("skull-king", 2, rules, seed="796"))
    states, recalled = states_of(GAME, rules, save), 0
    for seat in range(2):
        for decision in finish(decisions(GAME, save, seat)):
            state = states[decision.index]
            assert decision.view == GAME.view(state, seat)
            assert {view.seat for view in decision.earlier} <= {seat}
            if cards := undealt_cards(decision):
                recalled += 1
                assert f"{seat} seen" in save.log[: decision.index]
                assert sorted(map(str, cards)) == sorted(map(str, state.round.undealt))
    assert recalled


@pytest.mark.parametrize("drawer", [0, 1])
def test_what_juanita_showed_is_forgotten_only_if_a_rival_has_drawn_with_bendt(drawer):
    bendt = ["green-2", "green-2"]
    bendt[drawer] = "pirate:bendt"
    hands = f"pirate:juanita {bendt[0]} yellow-1 yellow-2", f"purple-1 {bendt[1]} yellow-3 yellow-4"
    table = dealt(*hands, under="black-1 black-2", abilities=True, specials_any_time=True)
    looking = table.bid(1, 1).play("pirate:juanita purple-1").view(0)
    table.do("seen").play(" ".join(bendt)).do("discard black-1, discard black-2")
    view = (table.play("yellow-3") if drawer else table).view(0)
    recalled = undealt_cards(Decision(0, view, view.legal[0], (looking,)))
    assert Counter(recalled) == Counter(() if drawer else table.state.round.undealt)


def test_a_needed_trick_thrown_is_a_mistake_with_its_reasons():
    verdict = verdict_on("play green-2", *playing_last("green-2 green-13", bid=1))
    assert (verdict.grade, str(verdict.best)) == (Grade.MISTAKE, "play green-13")
    assert headline(verdict) == f"On average it scores {verdict.cost} less"
    assert explanation(verdict, NAMES).startswith(
        "The bid needs 1 of the 2 tricks left. 2 of Parrots cannot win this trick."
        " Best: 13 of Parrots. It is sure to take this trick."
    )


def test_no_harm_to_a_rival_excuses_throwing_away_ones_own_bid(monkeypatch):
    def always(*_):
        yield
        return True

    monkeypatch.setattr(judging, "_betters_the_prospects", always)
    # The others have bid 0, so their last cards may well let the 2 win.
    needing_both = scripted([*RIVALS, "green-2 pirate"], f"bid 0, bid 0, bid 2, {ON_THE_TABLE}")
    assert verdict_on("play green-2", *needing_both).mistake
    assert verdict_on("play black-1", *playing_last("black-1 purple-2", 0)).mistake


def test_a_zero_sunk_by_choice_is_a_mistake():
    verdict = verdict_on("play black-1", *playing_last("black-1 purple-2", bid=0))
    assert (verdict.grade, str(verdict.best)) == (Grade.MISTAKE, "play purple-2")


def test_a_card_that_does_the_same_as_the_best_costs_nothing():
    for card in ("green-1", "green-2"):
        verdict = verdict_on(f"play {card}", *playing_last("green-1 green-2", bid=0))
        assert (verdict.grade, verdict.cost) == (Grade.BEST, 0)


def test_a_sure_loss_too_small_to_matter_is_no_mistake():
    rules = replace(RULESETS["current"], trick_points=1, miss_points=1)
    position = scripted(
        [*RIVALS, "green-2 green-13"], f"bid 1, bid 0, bid 1, {ON_THE_TABLE}", rules
    )
    verdict = verdict_on("play green-2", *position)
    assert (verdict.grade, verdict.cost > 0) == (Grade.CLOSE, True)


@pytest.mark.parametrize(("lead", "fewest", "most"), [(0, 0, 10), (20, 190, 200)])
def test_luck_alone_seldom_passes_for_a_lead(lead, fewest, most):
    rng = Random(1)
    samples = ([lead + rng.choice((-40, 0, 40)) for _ in range(100)] for _ in range(200))
    assert fewest <= sum(is_beyond_noise(gaps, rivals=1) for gaps in samples) <= most
