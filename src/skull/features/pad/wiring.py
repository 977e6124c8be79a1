"""Makes the pad's screens."""

from ...storage.format.saves import Save
from ...storage.stores.games import Writer
from ...ui.screens.setup.page import SetupPorts
from ...ui.shell.routes import Section, route_to
from ...ui.shell.screen import Screen
from ...ui.widgets.friendly import Friendly
from ...ui.wiring import Services
from .keeper import GAME, Keeper
from .screens.screen import PadPorts, PadScreen
from .screens.setup import PadSetup


def open_screen(services: Services, detail: str) -> None:
    """Set-up, or with an id, that pad."""
    game = route_to(Section.GAME, detail)
    if not detail:
        services.display.show(_setup(services))
    elif services.navigation.route != game:
        services.navigation.go_instead(game)
    else:
        services.display.show(
            services.open_save(detail, lambda save, writer: _pad(services, save, writer))
        )


def _setup(services: Services) -> Screen:
    services.crew.gather(())
    ports = SetupPorts(
        services.begin, services.navigation.go_home, services.announce, has_phone=lambda _: False
    )
    return PadSetup(GAME, services.settings, services.crew, ports)


def _pad(services: Services, save: Save, writer: Writer) -> Screen:
    ports = PadPorts(
        writer=writer,
        crew=services.crew,
        begin=services.play_again,
        export=services.transfers.export_one,
        go_home=services.navigation.go_home,
        announce=services.announce,
        keep_awake=services.device.keep_awake,
        open_share_sheet=services.open_share_sheet,
        language=services.language,
        friendly=Friendly(services.library, save.id),
    )
    return PadScreen(Keeper(save, writer.write, services.loop.now), ports)
