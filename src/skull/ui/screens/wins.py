"""The table of each player's wins."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, span, table, tbody, td, th, thead, tr

from ...games import GAMES
from ...people.crew import Crew, Member
from ...people.likeness import members_at
from ...people.looks import Look
from ...people.names import name_key
from ...people.seats import Seat
from ...storage.saves import Save
from ..registry import blurb
from ..text import say
from ..widgets.crest import crest
from .computers import crest_named

_name_key = lru_cache(maxsize=1024)(name_key)


def wins_table(finished: Sequence[Save], crew: Crew) -> Node:
    """The crew are counted by who they are; computers and unnamed players, by name."""
    players: dict[tuple[bool, str], Member | Seat] = {}
    played: Counter[tuple[bool, str]] = Counter()
    wins: Counter[tuple[tuple[bool, str], str]] = Counter()
    for save in finished:
        keys = []
        for seat, member in zip(save.seats, members_at(crew, save.seats, save.people), strict=True):
            keys.append((True, member.id) if member else (False, _name_key(seat.name)))
            players.setdefault(keys[-1], member or seat)
        # As sets, since an older game may have two seats with what now counts as one name.
        played.update(set(keys))
        wins.update({(keys[seat], save.game) for seat in save.winners})
    order = sorted(
        players,
        key=lambda key: (-sum(wins[key, game] for game in GAMES), _name_key(players[key].name)),
    )
    titles = (say("Name"), *(blurb(game).title() for game in GAMES), say("Played"))
    return table(".wins")[
        thead[tr[(th(scope="col")[title] for title in titles)]],
        tbody[
            (
                tr[
                    th(scope="row")[span[crest(_look(players[key])), players[key].name]],
                    (td[wins[key, game]] for game in GAMES),
                    td[played[key]],
                ]
                for key in order
            )
        ],
    ]


def _look(player: Member | Seat) -> Look:
    if isinstance(player, Member):
        return player.look
    return Look("mist", (crest_named(player.name) or "computer") if player.bot else "person")
