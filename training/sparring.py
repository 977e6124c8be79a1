"""The games that the learner trains in.

Whole games are played on the engine, so that scores, lost discs and readings turn up as often as
they do in play. Some seats go to partners with random habits: against copies of itself alone, the
learner would never find out what a reading is worth.
"""

from dataclasses import replace

from skull.bots import decide
from skull.bots.skull.plain import Habits
from skull.bots.skull.player import Player
from skull.bots.skull.position import Position
from skull.games.chance import Stream
from skull.games.game import CHANCE
from skull.games.skull import GAME, RULESETS, Rules
from skull.games.skull.actions import Action, Bid, Lay, Pass
from skull.games.skull.state import Phase
from skull.games.skull.view import Secrets

from .cfr import Learner
from .rounds import Round, round_of

TABLE_SIZES = (3, 4, 4, 4, 5, 6)
PARTNER_SHARES = (0.0, 0.3, 0.6, 1.0)
"""How likely each seat but the first is to go to a partner. One is drawn for each game."""
RECKLESS_SHARE = 0.2
PASSES_PER_ROUND = 10


def train_on_game(learner: Learner, seed: str) -> None:
    stream = Stream(seed, "training")
    table = _table(learner, stream)
    state = GAME.start(_rules(stream), len(table))
    while to_act := GAME.turn(state).seats:
        seat = to_act[0]
        if state.phase is Phase.FIRST_DISCS and not state.on_table:
            _train_on_round(learner, round_of(state), table, stream)
        if seat == CHANCE:
            action = GAME.chance(state, seed)
        else:
            choice = decide(table[seat](GAME.view(state, seat), stream))
            assert isinstance(choice.action, Action)
            action = choice.action
        state, _ = GAME.apply(state, seat, action)


def _train_on_round(learner: Learner, start: Round, table: list[Player], stream: Stream) -> None:
    seats = start.position.seats
    learning = [at for at, each in enumerate(table) if each.style is learner and seats[at].discs]
    for _ in range(PASSES_PER_ROUND if learning else 0):
        learner.explore(start, stream.pick(learning), table, stream)


def _rules(stream: Stream) -> Rules:
    return replace(stream.pick(list(RULESETS.values())), last_chance=stream.random() < 0.25)


def _table(learner: Learner, stream: Stream) -> list[Player]:
    share, partner = stream.pick(PARTNER_SHARES), _partner(stream)
    table = [Player(learner)]
    for _ in range(stream.pick(TABLE_SIZES) - 1):
        table.append(partner if stream.random() < share else Player(learner))
        # Real groups often share a style, so the partners sometimes do too.
        partner = partner if stream.random() < 0.7 else _partner(stream)
    return table


def _partner(stream: Stream) -> Player:
    if stream.random() < RECKLESS_SHARE:
        return Player(_reckless, guesses=True)
    habits = Habits(
        skull=stream.pick((0.0, 0.15, 0.3, 0.5, 1.0)),
        patience=stream.pick((0.0, 0.0, 0.3, 0.6, 1.0)),
        bluff=stream.pick((0.0, 0.0, 0.3, 1.0)),
        caution=stream.pick((0.2, 0.35, 0.5, 0.7, 1.0)),
        haste=stream.pick((0.0, 0.0, 0.5, 1.0)),
    )
    return Player(habits, remembers=stream.random() < 0.5, guesses=stream.random() < 0.3)


def _reckless(position: Position, mine: Secrets, stream: Stream) -> Action:
    """Any legal move."""
    actions: list[Action] = [Pass()] if position.high_bid else [*map(Lay, dict.fromkeys(mine.hand))]
    if mine.stack:
        actions += map(Bid, range(position.high_bid + 1, position.on_table + 1))
    return stream.pick(actions)
