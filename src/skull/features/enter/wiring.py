"""Makes the form for a new result, or for the entered one whose id the route has."""

from ...storage.format.results import Source
from ...ui.screens.club.frame import back_to_club
from ...ui.shell.routes import HISTORY
from ...ui.wiring import Services
from .page import EnterPage, EnterPorts


def open_screen(services: Services, result_id: str) -> None:
    library, result = services.library, services.library.result(result_id)
    if result_id and not (result and result.source is Source.ENTERED):
        back_to_club(services.navigation, HISTORY)
        return
    services.crew.gather([*library.in_progress(), *filter(None, [result])])
    ports = EnterPorts(
        library,
        services.crew,
        services.settings,
        services.loop,
        services.navigation,
        services.announce,
        services.device.ask_to_keep_storage,
    )
    services.display.show(EnterPage(ports, result))
