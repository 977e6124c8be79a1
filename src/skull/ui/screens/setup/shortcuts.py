"""Games that begin with no set-up: one against computers, and the same table at either game."""

from dataclasses import replace

from ....games import REGISTRY, opaque_game
from ....people.crew import Crew, members_at
from ....people.names import SOMEBODY, YOU
from ....people.seats import HERE, Seat
from ....storage.format.codec import encode_fields
from ....storage.format.saves import Save
from ....storage.stores.crew import CrewStore
from ....storage.stores.settings import LastTable, Settings, keep_table, last_table
from ....table.table import new_save
from .lineup import COMPUTER, EMPTY, USUAL_PLAYERS, Lineup


def solo_table(game: str, settings: Settings, crew: CrewStore) -> LastTable:
    """As solo play was last set up, or else for three computers by the last table's rules.

    The one person is the device's owner, if it has one.
    """
    kept, sizes = last_table(settings, solo_key(game)), REGISTRY[game].players
    if not kept.seats:
        kept = replace(last_table(settings, game), seats=(EMPTY, *[COMPUTER] * (USUAL_PLAYERS - 1)))
    seats = Lineup.as_left(kept.seats, sizes, crew).seats
    own, first = next(((at, seat) for at, seat in enumerate(seats) if not seat.bot), (0, EMPTY))
    person = owner.seated(EMPTY) if (owner := crew.owner) else first.given_to(HERE)
    seats = [seat if seat.bot else COMPUTER for seat in seats]
    seats[own] = person
    return replace(kept, seats=tuple(seats))


def solo_key(game: str) -> str:
    """The name under which its solo table is remembered."""
    return f"solo:{game}"


def keep_solo(settings: Settings, save: Save) -> None:
    keep_table(settings, solo_key(save.game), as_set_up(save, save.seats))


def keep_solo_level(game: str, level: str, settings: Settings, crew: CrewStore) -> None:
    table = solo_table(game, settings, crew)
    seats = tuple(seat.given_to(level) if seat.bot else seat for seat in table.seats)
    keep_table(settings, solo_key(game), replace(table, seats=seats))


def solo_game(game: str, settings: Settings, crew: CrewStore, rules: object = None) -> Save:
    """Without `rules`, it takes the solo table's. Any that cannot be played give way."""
    table, engine = solo_table(game, settings, crew), opaque_game(game)
    rules, lineup = rules or table.read_rules(game), Lineup(table.seats, crew)
    if engine.check_setup(rules, len(table.seats)):
        rules = engine.rulesets["standard"]
    if any(lineup.faults):
        lineup = Lineup([Seat("", seat.bot) for seat in table.seats], crew)
    return new_save(game, rules, lineup.begin())


def seats_again(crew: Crew, save: Save) -> tuple[Seat, ...]:
    """Each person once, none who was removed, and no computer under a person's name."""
    seats: list[Seat] = []
    members = members_at(crew, save.seats, save.people)
    for at, (seat, member) in enumerate(zip(save.seats, members, strict=True)):
        if member and (member.removed or member in members[:at]):
            continue
        own = replace(seat, bot=None) if member or at in save.people else seat
        if own.name == SOMEBODY:  # That game was played elsewhere, and the next is played here.
            own = replace(own, name=YOU)
        seats.append(member.seated(own) if member else own)
    return tuple(seats)


def is_the_same_table(save: Save, seats: tuple[Seat, ...]) -> bool:
    return [seat.bot for seat in seats] == [seat.bot for seat in save.seats]


def as_set_up(save: Save, seats: tuple[Seat, ...]) -> LastTable:
    """For a table that has changed, and that its players should see first."""
    rulesets = opaque_game(save.game).rulesets

    def differences(name: str) -> int:
        rules = encode_fields(rulesets[name])
        return sum(value != save.rules.get(rule, value) for rule, value in rules.items())

    return LastTable(_as_typed(save.game, seats), min(rulesets, key=differences), save.rules)


def other_game(game: str, save: Save, settings: Settings, crew: Crew) -> Save | None:
    """For the same table, by that game's last rules. If they must see its set-up first, that is
    left with their seats, and there is no game yet.
    """
    last, seats = last_table(settings, game), seats_again(crew, save)
    rules = last.read_rules(game)
    if is_the_same_table(save, seats) and not opaque_game(game).check_setup(rules, len(seats)):
        return new_save(game, rules, seats)
    keep_table(settings, game, replace(last, seats=_as_typed(game, seats)))
    return None


def _as_typed(game: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    typed = (
        replace(each, name="" if _is_unnamed(each) else each.name, hints=False) for each in seats
    )
    return *typed, *[EMPTY] * (REGISTRY[game].players[0] - len(seats))


def _is_unnamed(seat: Seat) -> bool:
    return not seat.bot and not seat.member
