"""The question before a game is ended early."""

from collections.abc import Callable

from htpy import Node, div, h2, main, p

from ...games.game import Pause
from ...table.table import Table
from ..table.sheets import Panel
from ..text import say, say_n, sentences
from ..widgets.controls import control


class EndQuestion(Panel):
    """Phones play on while it is open, so it reads the table at each draw."""

    focus_key = "end-game"

    def __init__(
        self,
        table: Table,
        end_now: Callable[[], None],
        close: Callable[[], None],
        announce: Callable[[str], None],
    ) -> None:
        self._table, self._end_now, self._close, self._announce = table, end_now, close, announce

    def render(self) -> Node:
        save = self._table.save
        end = control(self._end_now, look=".danger", data_next=True)
        one_more = control(self.on_last_round, data_last_round=True)
        return main("#end-question.end-question")[
            h2(tabindex="-1", data_focus=True)[say("End the game?")],
            p[self._what_counts()],
            p(".muted")[self._who_wins()],
            div(".row")[
                end[say("End it now") if save.scores else say("Delete it")],
                not save.last_round
                and one_more[say("End it after round {number}", number=len(save.scores) + 1)],
                control(self._close)[say("Play on")],
            ],
        ]

    def _what_counts(self) -> str:
        rounds = len(self._table.save.scores)
        if not rounds:
            return say("No round has been finished, so there is no result to keep.")
        finished = say_n("{n} finished round counts.", "{n} finished rounds count.", rounds)
        is_between_rounds = self._table.view(None).turn.pause is Pause.TAP
        unfinished = say("Round {number} will not count.", number=rounds + 1)
        return sentences(finished, "" if is_between_rounds else unfinished)

    def _who_wins(self) -> str:
        if not self._table.has_winner_if_ended:
            return say("When this game ends early, nobody wins.")
        if not self._table.save.scores:
            return say("If it ends after round 1, the leader then wins, and a tie is shared.")
        return say("When a game ends early, the leader wins, and a tie is shared.")

    def on_last_round(self) -> None:
        self._table.set_last_round(True)
        self._announce(say("Round {number} is the last", number=self._table.save.last_round))
        self._close()
