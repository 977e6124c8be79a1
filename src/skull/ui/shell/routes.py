"""The addresses of the app's screens, as they stand after the `#`."""

from enum import StrEnum
from typing import NewType

Route = NewType("Route", str)


class Section(StrEnum):
    HOME = ""
    SETUP = "setup"
    """Followed by the game's name."""
    SOLO = "solo"
    """Followed by the game's name. The game that it begins takes its place."""
    GAME = "game"
    """Followed by the save's id."""
    CLUB = "club"
    """It opens at the standings."""
    PEOPLE = "people"
    CREW = "crew"
    """An earlier release's name for `PEOPLE`."""
    HISTORY = "history"
    ABOUT = "about"
    LANGUAGE = "language"
    JOIN = "join"
    """Followed by an invitation, or by nothing."""
    LEARN = "learn"
    """Followed by a game's name and then a lesson's, or by less."""
    REVIEW = "review"
    """Followed by the id of a finished game, or by `practice`."""
    PAD = "pad"
    """Set-up for the score pad. One that is begun is at `GAME`."""
    STANDINGS = "standings"
    """Followed by a person's id, or by nothing."""
    ENTER = "enter"
    """The form for a result from a night without the app."""
    RESULT = "result"
    """Followed by a result that travels as a link, or by nothing, to paste or scan one."""
    DAILY = "daily"
    """Followed by a date and then a friend's score and name, or by less."""


FEATURES = (
    Section.LEARN,
    Section.REVIEW,
    Section.PAD,
    Section.STANDINGS,
    Section.ENTER,
    Section.RESULT,
    Section.DAILY,
)
"""Those whose screens are the folder of that name in `features/`, fetched when first opened."""


def route_to(place: Section, detail: str = "") -> Route:
    return Route(f"{place}/{detail}" if detail else str(place))


def read_route(route: Route) -> tuple[Section | None, str]:
    # Some chats encode the slashes of a link that they open.
    first, _, detail = (route if "/" in route else route.replace("%2F", "/")).partition("/")
    return next((place for place in Section if place == first), None), detail


HOME, HISTORY, JOIN = map(route_to, (Section.HOME, Section.HISTORY, Section.JOIN))
CLUB, PEOPLE, LEARN = map(route_to, (Section.CLUB, Section.PEOPLE, Section.LEARN))
ABOUT, LANGUAGE = map(route_to, (Section.ABOUT, Section.LANGUAGE))
ENTER, RESULT = map(route_to, (Section.ENTER, Section.RESULT))
PAD, STANDINGS, DAILY = map(route_to, (Section.PAD, Section.STANDINGS, Section.DAILY))
PRACTICE = route_to(Section.REVIEW, "practice")
"""It needs the review's judges, and so is fetched with them."""
SHARE = "share/"
"""After `result/`, and before the id of the result to share."""


def share_route(game_id: str) -> Route:
    return route_to(Section.RESULT, SHARE + game_id)


def practice_route(person: str) -> Route:
    return Route(f"{PRACTICE}/{person}")
