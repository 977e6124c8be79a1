"""A day's page: before its game, and after."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from htpy import Node, div, h2, header, hgroup, li, main, p, section, span, strong, ul

from ....people.looks import Look, looks_of
from ....people.seats import Seat
from ....storage.format.days import YOU, ShortDay
from ....storage.stores.days import KEPT_WHOLE
from ....ui.shell.navigation import Navigation
from ....ui.shell.routes import PRACTICE, Section, route_to
from ....ui.shell.screen import Screen
from ....ui.skull_king.table.cards import back
from ....ui.skull_king.table.scores import standings
from ....ui.text import isolated, number, say, sentences
from ....ui.widgets.controls import control
from ....ui.widgets.frames import heading
from ....ui.widgets.icons import crest, icon
from ....ui.widgets.practice import practice_button
from ....ui.widgets.ranking import in_order, ranking
from ..challenge import Challenge, route_of
from ..deal import RULES
from ..first_try import FirstTry
from .invitation import Invitation, lines_for
from .rounds import partings, score_table, word_cards
from .week import Week, mood, word_date

CAPTAIN = Look("silver", "pirate")


class Visit(NamedTuple):
    """What both pages show of the day that was opened."""

    day: date
    today: Callable[[], date]
    challenge: Challenge | None
    has_broken_challenge: bool
    week: Week
    navigation: Navigation


class StartPage(Screen):
    name = "daily"

    def __init__(self, visit: Visit, player: Seat, begin: Callable[[], None]) -> None:
        self._visit, self._player, self._begin = visit, player, begin

    def render(self) -> Node:
        visit, (look,) = self._visit, looks_of((self._player,))
        play = control(self.on_begin, look=".primary.large", data_next=True)[say("Deal the cards")]
        felt = [
            h2[say("Can you beat the Captain?")],
            _duel(look, isolated(self._player.name), None, None),
            div(".daily-hands")[map(_hand, RULES.schedule)],
            _challenge(visit, None),
            p(".daily-note")[self._timing()],
            div(".daily-ways")[play],
        ]
        return _page(visit, felt, _how_it_works())

    def _timing(self) -> str:
        day, today = self._visit.day, self._visit.today()
        if day < today:
            return say("This day has gone by, so it will be marked as late.")
        if day > today:
            return say("This is tomorrow’s deal here. Further east, it may already be today’s.")
        return say("Three rounds, in about four minutes.")

    def on_begin(self) -> None:
        self._begin()


class ResultPage(Screen):
    def __init__(
        self, visit: Visit, first_try: FirstTry, seats: tuple[Seat, ...], invitation: Invitation
    ) -> None:
        self._visit, self._try, self._seats, self._invitation = visit, first_try, seats, invitation

    @property
    def name(self) -> str:
        return "game-over" if self._try.rounds else "daily"

    @property
    def game_id(self) -> str:
        return self._try.id

    @property
    def moves(self) -> int:
        return len(self._try.day.save.log)

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._invitation.is_open

    def dismiss(self) -> bool:
        return self._invitation.on_close()

    def render(self) -> Node:
        visit, rounds, summary = self._visit, self._try.rounds, self._try.day.summary
        names, looks = [isolated(seat.name) for seat in self._seats], looks_of(self._seats)
        score, captains = summary.score, summary.captains_score
        assert score is not None
        if not rounds or captains is None:
            waiting = captains is None and h2[say("The Captain is still playing…")]
            felt = [waiting, _duel(looks[YOU], names[YOU], score, captains)]
            return _page(visit, felt, None)
        felt = [
            h2("#verdict")[_verdict(score - captains)],
            _duel(looks[YOU], names[YOU], score, captains),
            score_table(rounds, names[YOU]),
            ranking(in_order(standings([each.yours for each in rounds], names, looks))),
            _challenge(visit, score),
            summary.is_late and p(".daily-note")[say("Played late.")],
            div(".daily-ways")[
                control(self.on_share, look=".primary", data_share=True)[
                    icon("share"), say("Challenge a friend")
                ],
                control(self.on_review, data_review=True)[icon("look"), say("Review")],
            ],
        ]
        beside = partings(rounds, names[YOU])
        practice = practice_button(visit.navigation.go, PRACTICE)
        page = _page(visit, felt, beside, inert=self.has_sheet, action=practice)
        return page, self._invitation.render()

    def on_share(self) -> None:
        day, summary = self._visit.day, self._try.day.summary
        assert summary.score is not None
        lines = lines_for(day, self._try.rounds, is_late=summary.is_late)
        self._invitation.open(lines, route_of(day, Challenge(summary.score, self._seats[YOU].name)))

    def on_review(self) -> None:
        self._visit.navigation.go(route_to(Section.REVIEW, self._try.id))


class ScoresPage(Screen):
    name = "daily"

    def __init__(self, visit: Visit, player: Seat, day: ShortDay) -> None:
        self._visit, self._player, self._day = visit, player, day

    def render(self) -> Node:
        visit, day, (look,) = self._visit, self._day, looks_of((self._player,))
        kept = say(
            "Only the scores are kept of this day. The last {n} that were played keep their cards"
            " too.",
            n=KEPT_WHOLE,
        )
        felt = [
            h2("#verdict")[_verdict(day.score - day.captains_score)],
            _duel(look, isolated(self._player.name), day.score, day.captains_score),
            _challenge(visit, day.score),
            p(".daily-note")[sentences(say("Played late.") * day.is_late, kept)],
        ]
        return _page(visit, felt, _how_it_works())


def _page(
    visit: Visit, felt: Node, beside: Node, *, inert: bool = False, action: Node = None
) -> Node:
    title = say("Today’s deal") if visit.day == visit.today() else say("Daily deal")
    return div("#daily-page.page.daily.theme-skull-king", inert=inert)[
        header(".page-head")[
            control(visit.navigation.go_home)[say("Home")],
            hgroup[heading(title), p(".muted")[word_date(visit.day)]],
            action,
        ],
        main[div(".daily-felt")[felt], div(".daily-beside")[beside, visit.week.render()]],
    ]


def _duel(look: Look, name: str, score: int | None, captains: int | None) -> Node:
    def side(look: Look, name: str, score: int | None) -> Node:
        total = score is not None and strong[number(score)]
        return div(".duel-side")[crest(look), total, span(dir="auto")[name]]

    return div("#duel.duel")[
        side(look, name, score), side(CAPTAIN, say("The Captain, on your cards"), captains)
    ]


def _hand(cards: int) -> Node:
    backs = [span(".card", style=f"--lean:{n - (cards - 1) / 2}")[back()] for n in range(cards)]
    return div[div(".daily-fan", aria_hidden="true")[backs], span[word_cards(cards)]]


def _how_it_works() -> Node:
    same = say("Everyone gets the same cards for this date, and the same three computers.")
    captain = say("The Captain, our best computer, plays your seat too and sees no more than you.")
    first = say("Your first try counts, so there are no hints or take-backs.")
    rules = say(
        "The rules are those of “{ruleset}”, where black is trump.", ruleset=say("Today’s box")
    )
    points = {"tricks": same, "book": rules, "pirate": captain, "target": first}
    return section(".daily-panel.daily-how", aria_labelledby="how-title")[
        h2("#how-title")[say("The same cards for all")],
        ul[[li[icon(picture), span[words]] for picture, words in points.items()]],
    ]


def _verdict(margin: int) -> str:
    if margin > 0:
        return say("You beat the Captain")
    return say("The Captain wins this one") if margin else say("Level with the Captain")


def _challenge(visit: Visit, score: int | None) -> Node:
    if visit.has_broken_challenge:
        return p("#challenge.challenge")[say("The score in that link cannot be read.")]
    if not (challenge := visit.challenge):
        return None
    if challenge.name:
        name = isolated(challenge.name)
        dare = say("{name} challenges you to beat {score}.", name=name, score=challenge.score)
    else:
        dare = say("A friend challenges you to beat {score}.", score=challenge.score)
    if score is None:
        return p("#challenge.challenge")[dare]
    margin = score - challenge.score
    return p("#challenge.challenge")[dare, " ", strong(class_=mood(margin))[_answer(margin)]]


def _answer(margin: int) -> str:
    if margin > 0:
        return say("You did, by {n}.", n=margin)
    return say("You are {n} short.", n=-margin) if margin else say("You scored the same.")
