"""Opens the review of a saved game, or says why there is none. Or opens practice.

Most imports are made where they are needed, as steps: all together, they would hold the page.
"""

from collections.abc import Generator
from importlib import import_module

from ...games import REGISTRY, opaque_game
from ...storage.format.errors import DecodeError
from ...storage.format.saves import Save
from ...table.slices import in_slices
from ...ui.screens import notices
from ...ui.shell.notifications import LazyText
from ...ui.shell.routes import PRACTICE, Section, practice_route, route_to
from ...ui.shell.screen import Screen
from ...ui.text import Phrase, say
from ...ui.widgets.controls import control
from ...ui.wiring import Services

_NO_REVIEW = Phrase("This game has no review")


def open_screen(services: Services, detail: str) -> None:
    """After the game's id, `detail` may name one scored round of a solo game."""
    game_id, _, round_ = detail.partition("/")
    if route_to(Section.REVIEW, game_id) == PRACTICE:
        _open_practice(services, person=round_)
        return
    from ...ui.host.solo import may_review_round

    library, show = services.library, services.display.show
    entry = library.find(game_id) or library.store.days.game(game_id)
    if not isinstance(entry, Save):
        show(services.cannot_open(entry))
    elif not entry.kind.has_moves:
        text = Phrase("It was played with real cards, and only its scores were kept.")
        show(_no_review(services, entry, _NO_REVIEW, text))
    elif not REGISTRY[entry.game].review:
        show(_no_review(services, entry, _NO_REVIEW, lambda: ""))
    elif not (entry.is_over or may_review_round(entry, round_)):
        text = Phrase("The review shows every hand, so it waits for the end.")
        show(_no_review(services, entry, Phrase("This game is not over yet"), text))
    else:
        show(waiting := notices.Fetching())
        only = int(round_) if may_review_round(entry, round_) else None
        work = _review(services, services.crew.as_today(entry), only)
        in_slices(work, services.loop, show, lambda: services.display.screen is waiting)


def _review(services: Services, save: Save, round_: int | None) -> Generator[None, None, Screen]:
    from ...bots import bots_for
    from ...ui.table.game_screens import screens_for
    from .moments import moments_of
    from .screens.game_review import review_for

    yield
    for load in (opaque_game, screens_for, bots_for):
        load(save.game)
        yield
    from .screens.review import ReviewPorts, ReviewScreen

    yield
    review = review_for(save.game)
    yield
    try:
        moments = yield from moments_of(review.game, save, review.round_of)
    except DecodeError as error:
        return services.cannot_open(services.library.set_aside(save.id, error.cause))
    if round_ is not None:
        moments = tuple(each for each in moments if each.round == round_)
    from ...storage.stores.practice import PracticeStore
    from .practice.collecting import Collector

    yield
    go = services.navigation.go
    keeper = Collector(
        PracticeStore(services.library.store.storage),
        services.crew,
        lambda person: go(practice_route(person)),
    )
    ports = ReviewPorts(services.table_ports, services.display.show, keeper)
    return ReviewScreen(review, save, moments, ports)


def _open_practice(services: Services, person: str) -> None:
    display = services.display
    display.show(waiting := notices.Fetching())
    work = _practice(services, person)
    in_slices(work, services.loop, display.show, lambda: display.screen is waiting)


def _practice(services: Services, person: str) -> Generator[None, None, Screen]:
    for part in ("table.table", "ui.table.game_screens"):
        import_module(f"skull.{part}")
        yield
    table, library = services.table_ports, services.library
    yield
    from ...storage.stores.practice import PracticeStore

    yield
    from .practice.sitting import PracticePorts

    yield
    from .practice.page import practice_page

    yield
    services.crew.gather(())
    store, crew = PracticeStore(library.store.storage), services.crew
    ports = PracticePorts(store, crew, services.settings, table, services.display, notices.Fetching)
    return (yield from practice_page(ports, library, person))


def _no_review(services: Services, save: Save, title: Phrase, text: LazyText) -> Screen:
    navigation, route = services.navigation, route_to(Section.GAME, save.id)
    return notices.Notice(
        navigation,
        title,
        text,
        lambda: control(navigation.go_instead, route, look=".primary", data_next=True)[
            say("Open the game")
        ],
    )
