"""What surrounds the review: the top bar, the progress, the strip of rounds and the steps."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, footer, h1, header, input, nav, p, small, span, strong
from markupsafe import Markup

from ....ui.text import cached_text, isolated, say, say_n
from ....ui.widgets.bindings import Label, bind_tap
from ....ui.widgets.controls import bare_button, control, text_field
from ....ui.widgets.icons import icon
from ....ui.widgets.practice import practice_button
from .findings import Findings, Mistake

MOST_MARKS = 3


class Taps(NamedTuple):
    whose: Callable[[int], None]
    summary: Callable[[], None]
    open: Callable[[int], None]
    round: Callable[[int], None]
    step: Callable[[int], None]
    slide: Callable[[str], None]
    try_again: Callable[[], None]
    practise: Callable[[], None]
    done: Callable[[], None]


def render(
    findings: Findings, at: int | None, taps: Taps, body: Node, *, may_practise: bool = False
) -> Node:
    """`at` is the moment that is showing, or None for the summary."""
    mistakes = findings.mistakes
    summary = control(taps.summary, look=".tool")[icon("scroll"), span[say("Summary")]]
    practice = practice_button(taps.practise, look=".tool")
    done = control(taps.done, look=".tool")[icon("laurels"), span[say("Result")]]
    if not findings.save.is_over:
        done = control(taps.done, look=".tool", data_next=True)[
            icon("undo"), span[say("Back to the game")]
        ]
    return div("#review", class_=f"review theme-{findings.save.game}")[
        header(".bar")[
            h1[say("Review")],
            p(".status")[_status(findings, at)],
            nav(aria_label=say("Review"))[
                at is not None and summary, may_practise and practice, done
            ],
        ],
        _progress(findings),
        body,
        footer[
            _strip(findings, at, mistakes, taps),
            _from_the_start(taps) if at is None else _steps(findings, at, taps),
        ],
    ]


def where(findings: Findings, at: int) -> str:
    moment = findings.moments[at]
    return f"{say('Round {number}', number=moment.round)} · {findings.review.stage(moment)}"


def _status(findings: Findings, at: int | None) -> str:
    name = "" if findings.seat is None else isolated(findings.save.seats[findings.seat].name)
    whole = say("Round {number}", number=min(findings.rounds)) if findings.is_one_round else ""
    return " · ".join(filter(None, (name, whole if at is None else where(findings, at))))


def _progress(findings: Findings) -> Node:
    analysis = findings.analysis
    if analysis is None or analysis.is_done:
        return div("#progress.progress", data_judged="all" if analysis else None)
    judged, of = len(analysis.verdicts), len(analysis.decisions or ()) or 1
    return div(
        "#progress.progress.meter",
        style=f"--share:{100 * judged // of}%",
        role="progressbar",
        aria_label=say("Decisions weighed"),
        aria_valuenow=str(judged),
        aria_valuemax=str(of),
        data_judged=str(judged),
    )


def _strip(findings: Findings, at: int | None, mistakes: list[Mistake], taps: Taps) -> Node:
    judged, showing = findings.judged_rounds, None if at is None else findings.moments[at].round
    stood_in = findings.stood_in_rounds
    return nav(".round-strip", aria_label=say("Round by round"))[
        (
            _round(
                bind_tap(taps.round, each, steady=at is not None),
                each,
                sum(mistake.round == each for mistake in mistakes),
                judged=each in judged,
                stood_in=each in stood_in,
                showing=each == showing,
            )
            for each in findings.rounds
        )
    ]


@cached_text
def _round(
    tap: Label, round_: int, mistakes: int, *, judged: bool, stood_in: bool, showing: bool
) -> Markup:
    """It counts the mistakes: their cost would read as points that the round had lost."""
    if mistakes:
        mark = small(".fault")["!" * min(mistakes, MOST_MARKS)]
        label = say_n(
            "Round {number}: {n} mistake", "Round {number}: {n} mistakes", mistakes, number=round_
        )
    elif stood_in:
        mark = small(".muted")[icon("computer")]
        label = say("Round {number}: a computer stood in", number=round_)
    elif judged:
        mark, label = small(".clean"), say("Round {number}: no mistake", number=round_)
    else:
        mark, label = small, say("Round {number}", number=round_)
    button = bare_button(tap, ".button", aria_current=showing and "true")
    return Markup(button[span(aria_hidden="true")[strong[round_], mark], span(".sr-only")[label]])


def _from_the_start(taps: Taps) -> Node:
    return control(taps.step, 0, look=".from-the-start")[
        icon("look"), say("Step through, hands open")
    ]


def _steps(findings: Findings, at: int, taps: Taps) -> Node:
    places = findings.rounds[findings.moments[at].round]

    def step(steps: int, label: str, key: str) -> Node:
        return control(
            taps.step,
            steps,
            look=".square",
            steady=True,
            disabled=not 0 <= at + steps < len(findings.moments),
            aria_label=label,
            aria_keyshortcuts=key,
        )[span(".chevron")]

    slider = input(
        id=f"slider-{places.start}",
        type="range",
        min="1",
        max=str(len(places)),
        value=str(places.index(at) + 1),
        aria_label=say("Move of this round"),
        data_field=text_field(taps.slide),
    )
    return div(".steps")[
        step(-1, say("Previous move"), "ArrowLeft"), slider, step(1, say("Next move"), "ArrowRight")
    ]
