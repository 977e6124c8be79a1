"""Shows the people of a saved game as the crew knows them today."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from .crew import Crew, Member, id_for
from .looks import looks_of
from .names import name_key
from .seats import Seat


def members_at(crew: Crew, seats: Sequence[Seat], people: Collection[int]) -> list[Member | None]:
    """By seat. `people` are the seats where a computer only stands in for a person."""
    return [
        crew.person_in(seat) if seat.member or not seat.bot or at in people else None
        for at, seat in enumerate(seats)
    ]


def as_today(crew: Crew, seats: Sequence[Seat], people: Collection[int] = ()) -> tuple[Seat, ...]:
    members = members_at(crew, seats, people)
    # An older game may have two seats with what now counts as one name.
    wanted = [
        _updated(seat, member) if member and member not in members[:at] else seat
        for at, (seat, member) in enumerate(zip(seats, members, strict=True))
    ]
    keys = [name_key(seat.name) for seat in wanted]
    return _giving_way(
        [
            replace(new, name=old.name) if keys.count(key) > 1 else new
            for old, new, key in zip(seats, wanted, keys, strict=True)
        ]
    )


def _updated(seat: Seat, member: Member) -> Seat:
    chosen_on_their_phone = seat.guest and id_for(seat.name) not in member.ids
    return replace(member.seated(seat), name=seat.name if chosen_on_their_phone else member.name)


def _giving_way(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A computer or an unnamed player gives up a colour or a crest that a member has chosen."""
    order = sorted(range(len(seats)), key=lambda at: not seats[at].member)
    looks = dict(zip(order, looks_of(tuple(seats[at] for at in order)), strict=True))
    return tuple(
        replace(seat, colour=looks[at].colour, crest=looks[at].crest)
        if seat.colour and not seat.member
        else seat
        for at, seat in enumerate(seats)
    )
