"""Makes the screens of a result's link, and the sheet that shares one."""

from functools import partial

from ...games.steps import finish
from ...storage.format.results import Result, is_current
from ...storage.format.saves import Save
from ...table.slices import in_slices
from ...ui.screens import notices
from ...ui.shell.ports import Install
from ...ui.shell.routes import SHARE, Section, route_to
from ...ui.shell.sharing import Ending
from ...ui.wiring import Services
from .cards import card
from .link import Link, LinkError, Problem, read_link
from .offer import Offer, OfferPorts
from .pages import Paste, Sharing
from .picture import PictureSharer
from .share_sheet import SharePorts, ShareSheet, address_of, evening_with
from .words import ending_of


def open_screen(services: Services, detail: str) -> None:
    """With no detail, the page for pasting. Otherwise a link's code, or `share/` and an id."""
    if detail.startswith(SHARE):
        _share(services, detail.removeprefix(SHARE))
    elif not detail:
        _paste(services)
    else:
        try:
            link = read_link(f"#{route_to(Section.RESULT, detail)}", services.loop.now())
        except LinkError as error:
            _paste(services, error.problem)
        else:
            _offer(services, link)


def share_sheet(services: Services, ending: Ending) -> ShareSheet:
    device, redraw, crew = services.device, services.loop.redraw, services.crew
    result = _result(services, ending.game_id) if ending.game_id else None
    evening = []
    if result:
        evening = evening_with(result, services.library.results(with_friendly=True))
        crew.gather(evening)  # So that each of its people has an id to travel under.
    picture = PictureSharer(ending, device, services.copier(), services.announce, redraw)
    ports = SharePorts(device, device.camera, services.copier(), services.loop, redraw)
    return ShareSheet(result, evening, crew.crew, picture, ports)


def _result(services: Services, game_id: str) -> Result | None:
    """That of a game that has only just ended, or been corrected, may not be stored yet."""
    library = services.library
    result, save = library.result(game_id), library.find(game_id)
    if isinstance(save, Save) and save.is_over and not is_current(result, save):
        counted = finish(library.result_of(save))
        return counted and counted._replace(friendly=library.is_friendly(game_id))
    return result


def _share(services: Services, game_id: str) -> None:
    if not (result := _result(services, game_id)):
        services.display.show(notices.missing_game(services.navigation))
        return
    crew = services.crew.crew
    sheet = share_sheet(services, ending_of(result, crew))
    under = partial(card, result, crew, has_podium=True)
    services.display.show(Sharing(under, sheet, services.navigation))


def _paste(services: Services, problem: Problem | None = None) -> None:
    def take(text: str) -> None:
        link = read_link(text, services.loop.now())
        services.navigation.go_instead(route_to(Section.RESULT, link.detail))

    camera, redraw = services.device.camera, services.loop.redraw
    services.display.show(Paste(services.navigation, camera, redraw, take, problem))


def _offer(services: Services, link: Link) -> None:
    device, display = services.device, services.display
    is_safari = device.way_to_install is Install.BY_SHARE_MENU
    ports = OfferPorts(
        services.library,
        services.crew,
        services.navigation,
        services.announce,
        device.ask_to_keep_storage,
        services.copier(),
        address_of(device, link.detail) if is_safari else "",
    )
    offer, waiting = Offer(link, ports), display.screen
    in_slices(
        offer.compare(),
        services.loop,
        lambda _: display.show(offer),
        wanted=lambda: display.screen is waiting,
    )
