"""The small pages behind Home: the choice of a language, and whose work is in the app."""

from collections.abc import Callable

from htpy import Node, a, div, h2, li, main, p, ul

from ...shell.language import ONLY_HERE, Language
from ...shell.screen import Screen
from ...text import say
from ...widgets.controls import control, pressed
from ...widgets.frames import page_head


class LanguageScreen(Screen):
    name = "language"

    def __init__(self, language: Language, go_home: Callable[[], None]) -> None:
        self._language, self._go_home = language, go_home

    def render(self) -> Node:
        language = self._language
        choices = (
            control(
                language.set_language,
                code,
                steady=True,
                lang=code or None,
                aria_pressed=pressed(code == language.chosen),
            )[name]
            for code, name in language.choices.items()
        )
        unchecked = say(
            "The translations were written by a language model, and no native speaker has checked"
            " them."
        )
        return div("#language-page.page.about")[
            page_head(say("Language"), self._go_home),
            main[p[ONLY_HERE()], div(".languages")[choices], p(".muted")[unchecked]],
        ]


class About(Screen):
    name = "about"

    def __init__(self, release: str, go_home: Callable[[], None]) -> None:
        self._release, self._go_home = release, go_home

    def render(self) -> Node:
        unofficial = say(
            "An unofficial fan project, not connected with the designers or publishers of either"
            " game. It uses none of their art or text."
        )
        credits_ = (
            say("Icons by Lorc, Delapouite and others at game-icons.net (CC BY 3.0), recoloured."),
            say("Pirata One by Rodrigo Fuenzalida and Nicolas Massi (SIL OFL 1.1)."),
            say("Lexend by the Lexend Project Authors (SIL OFL 1.1)."),
            say("It runs on Python, Pyodide and PyScript, with other open-source libraries."),
            say("Its own code is under the MIT licence."),
        )
        return div("#about-page.page.about")[
            page_head(say("About"), self._go_home),
            main[
                p[say("One tablet, a table of friends, no network needed.")],
                p[unofficial],
                h2[say("Credits")],
                ul[(li[each] for each in credits_)],
                div(".row")[
                    a(".button", href="licences.txt", target="_blank")[say("The licences in full")]
                ],
                p(".muted")[say("Version {id}", id=self._release)],
            ],
        ]
