"""What surrounds a game: the top bar, the tip, and the last screen."""

from functools import cache
from typing import TYPE_CHECKING, Any

from htpy import Node, div, h1, header, main, nav, p, span
from markupsafe import Markup

from ..registry import box
from ..text.formats import won_by
from ..widgets.controls import control, icon
from .scene import Scene

if TYPE_CHECKING:
    from .screen import Play


def table_frame(play: "Play", scene: Scene[Any], dock: Node) -> Node:
    game, face = play.board.game.name, play.face
    tip = play.wants_tips and face.tip(scene.view)
    return div(id="table", class_=f"table theme-{game}", inert=bool(play.sheet))[
        header(".bar")[
            h1[box(game).TITLE],
            p(".status")[face.status(scene.view)],
            _buttons(*face.sheets),
        ],
        main(".play")[
            face.stage(scene),
            tip and div("#tip.tip")[span[tip], control("no-tips")["Hide tips"]],
            dock,
        ],
    ]


@cache
def _buttons(*sheets: str) -> Markup:
    return Markup(
        nav(aria_label="Table")[
            (control("sheet", title)[title] for title in (*sheets, "Rules")),
            control("sheet", "Menu", data_menu=True)["Menu"],
        ]
    )


def game_over(play: "Play", scene: Scene[Any]) -> Node:
    winners = [scene.names[seat] for seat in scene.view.winners]
    return main(
        id="over", class_=f"page over theme-{play.board.game.name}", inert=bool(play.sheet)
    )[
        icon("crown"),
        h1(tabindex="-1", data_focus=True)[won_by(winners)],
        div(".row")[play.afterwards(), control("home", disabled=scene.guarded)["Home"]],
        play.face.standings(scene, play.detail),
    ]
