"""Searches for a better `Style` for Skull King's rules of thumb, one number at a time.

    python benchmarks/bots_tune.py [--deals 400] [--passes 3] [--seed 1] [--judgement RULESET]

Every style plays the same deals in the fast model, with four players: under `current` and
`standard`, against random players and against the style that the pass started with.

`--judgement` tunes that ruleset's `Judgement` instead, against `normal`. Its numbers are near their
best, so it takes thousands of deals to tell a gain from luck.
"""

import argparse
from dataclasses import asdict, replace
from functools import partial
from statistics import fmean

from skull.bots import decide
from skull.bots.skull_king.judgement import judgement_for
from skull.bots.skull_king.lookahead import Lookahead
from skull.bots.skull_king.model import Model, model_for
from skull.bots.skull_king.playout import RoundSoFar, play_out, scores
from skull.bots.skull_king.strength import Style
from skull.games.chance import Stream
from skull.games.sequences import clockwise
from skull.games.skull_king import RULESETS

SEATS = 4
ORDERS = [list(clockwise(leader, SEATS)) for leader in range(SEATS)]
SMALL_STEPS = {
    "zero_per_card": 2,
    "lead_low_to": 2,
    "escape": 6,
    "table_strength": 5,
    "fear_of_suit": 40,
}
STEP = 15


def random_policy(stream):
    def choose(hand, trick, *_):
        legal = hand & (trick.allowed if hand & trick.suit else trick.free)
        for _ in range(stream.below(legal.bit_count())):
            legal &= legal - 1
        return (legal & -legal).bit_length() - 1

    return choose


def deal(model, stream):
    deck = stream.shuffled(model.deck.physical)
    return [deck[seat * model.size : (seat + 1) * model.size] for seat in range(SEATS)]


def round_start(model, number, bids):
    leader, zeros = number % SEATS, (0,) * SEATS
    return RoundSoFar(
        ORDERS, leader, leader, model.size, (), bids, zeros, zeros, zeros, (), zeros, zeros
    )


def points(mine, theirs, cards, number, at_random):
    """Seat 0's score for one deal."""
    models = [mine, theirs, theirs, theirs]
    hands = [sum(mine.deck.bits[card] for card in hand) for hand in cards]
    strengths = [sum(m.strengths[c] for c in hand) for m, hand in zip(models, cards, strict=True)]
    bids = [model.bid(*held) for model, *held in zip(models, hands, strengths, strict=True)]
    policies = [model.policy for model in models]
    if at_random:
        policies[1:] = [random_policy(Stream(number))] * (SEATS - 1)
    # The playout counts every hand down by seat 0's strengths, so all must start from them.
    strengths = [sum(mine.strengths[card] for card in hand) for hand in cards]
    start = round_start(mine, number, bids)
    return scores(mine, start, play_out(mine, start, hands, strengths, policies))[0]


def make_rounds(deals, seed):
    rounds = []
    for name, at_random in (("current", True), ("current", False), ("standard", False)):
        for number in range(1, 11):
            model = decide(model_for(RULESETS[name].for_players(SEATS), SEATS, number))
            stream = Stream(seed, name, number, at_random)
            rounds.append((model, at_random, [deal(model, stream) for _ in range(deals)]))
    return rounds


def points_a_game(style, rival, rounds):
    """For each of the three matches."""
    means = []
    for model, at_random, deals in rounds:
        mine, theirs = (
            Model(model.deck, model.tricks, SEATS, model.size, each) for each in (style, rival)
        )
        total = sum(points(mine, theirs, cards, n, at_random) for n, cards in enumerate(deals))
        means.append(total / len(deals))
    return [round(sum(means[at : at + 10]), 1) for at in range(0, len(means), 10)]


def lead_a_game(judgement, rounds):
    """Seat 0's points less the others' mean, when it looks ahead and they play as `normal`."""
    lead = 0
    for model, deals in rounds:
        own = 0, Lookahead(model, 0, judgement).choose
        for number, cards in enumerate(deals):
            hands = [sum(model.deck.bits[card] for card in hand) for hand in cards]
            strengths = list(map(model.strength, hands))
            # `hard` bids about half a trick less than `normal`, give or take.
            bid = model.bid(hands[0], strengths[0] - 60 + number % 71)
            start = round_start(model, number, (bid, None, None, None))
            outcome = play_out(model, start, hands, strengths, [model.policy] * SEATS, own)
            mine, *theirs = scores(model, start, outcome)
            lead += (mine - fmean(theirs)) / len(deals)
    return [round(lead, 1)]


def tune_judgement(ruleset, deals, passes, seed):
    rules = RULESETS[ruleset].for_players(SEATS)
    judgement, stream = judgement_for(rules), Stream(seed)
    models = [decide(model_for(rules, SEATS, number)) for number in range(3, 11)]
    for _ in range(passes):
        rounds = [(model, [deal(model, stream) for _ in range(deals)]) for model in models]
        steps = {name: abs(value) // 5 + 1 for name, value in asdict(judgement).items()}
        judgement = improve(judgement, steps, partial(lead_a_game, rounds=rounds))
        print(judgement, flush=True)


def tune_style(deals, passes, seed):
    style = Style()
    steps = dict.fromkeys(asdict(style), STEP) | SMALL_STEPS
    for number in range(passes):
        rounds = make_rounds(deals, f"{seed}/{number}")
        style = improve(style, steps, partial(points_a_game, rival=style, rounds=rounds))
        print(style, flush=True)


def improve(numbers, steps, measure):
    """`numbers` is a `Style` or a `Judgement`."""
    best = measure(numbers)
    for name, size in steps.items():
        for step in (size, -size):
            before = numbers
            while True:
                trial = replace(numbers, **{name: getattr(numbers, name) + step})
                result = measure(trial)
                if sum(result) <= sum(best):
                    break
                numbers, best = trial, result
            if numbers != before:
                print(name, getattr(numbers, name), best, flush=True)
                break
    return numbers


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=400, help="for each round of each match")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--judgement", choices=RULESETS)
    args = parser.parse_args()
    if args.judgement:
        tune_judgement(args.judgement, args.deals, args.passes, args.seed)
    else:
        tune_style(args.deals, args.passes, args.seed)


if __name__ == "__main__":
    main()
