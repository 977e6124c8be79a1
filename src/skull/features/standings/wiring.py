"""Makes the page of the standings that a route names."""

from ...ui.screens.club.frame import Club
from ...ui.wiring import Services
from .scope import Standings
from .screens.page import PagePorts
from .screens.table import TablePage


def open_screen(services: Services, person_id: str) -> None:
    standings = Standings(services.library, services.crew, services.settings, services.loop)
    ports = PagePorts(services.navigation, services.loop)
    if person_id:  # Imported late, since the Club opens at the table.
        from ...ui.screens.club.person import PersonPorts, PersonScreen
        from .screens.person import PersonPage

        figures = PersonPage(standings, ports, lambda: services.crew.crew.find(person_id))
        own = PersonPorts(services.navigation, lambda: standings.results, services.announce)
        services.display.show(PersonScreen(person_id, figures, services.crew, own))
    else:
        table = TablePage(standings, ports, services.transfers.deliver)
        services.display.show(Club(table, services.navigation))
