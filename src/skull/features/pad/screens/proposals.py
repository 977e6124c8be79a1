"""The sheets that change a hand size, add a round or change the rules. Each shows the effects."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from htpy import Node, div, label, li, p, ul

from ....games.game import Refusal
from ....games.skull_king.pad import Pad, Round, apply, check
from ....games.skull_king.pad.checks import EARLIER_ROUND, MORE_TRICKS
from ....games.skull_king.pad.entries import Cards, Change, Extra, NewRules
from ....games.skull_king.rules import RULESET_FIELDS, RULESETS, Rules, Scoring, one_to
from ....games.skull_king.scoring import RASCAL_POINTS
from ....ui.screens.setup.rules_form import RulesForm
from ....ui.skull_king.setup import options
from ....ui.table.game_screens import Option, screens_for
from ....ui.text import say, say_as, say_n
from ....ui.widgets.controls import chooser, control, pressed
from ....ui.widgets.frames import fault
from ..keeper import GAME
from .effects import difference, effects
from .scene import Scene


class Proposal:
    """Nothing is entered until the table accepts it."""

    def __init__(self, pad: Pad, accept: Callable[[Change], None]) -> None:
        self._pad, self._accept = pad, accept

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def focus_key(self) -> str:
        return "proposal"

    def render(self, scene: Scene) -> Node:
        raise NotImplementedError

    def step_back(self) -> bool:
        """Says whether it had an earlier page to return to."""
        return False

    def on_accept(self, change: Change) -> None:
        self._accept(change)

    def _outcome(self, scene: Scene, change: Change, words: str, *others: Node) -> Node:
        refusal = check(self._pad, change)
        after = self._pad if refusal else apply(self._pad, change)
        accept = control(
            self.on_accept, change, look=".primary", data_next=True, disabled=after == self._pad
        )
        return (
            div(".pad-effects", role="status")[
                fault(_word_refusal(refusal)) if refusal else effects(scene, after)
            ],
            div(".person-foot")[others, accept[words]],
        )


class _OfAHandSize(Proposal):
    def __init__(self, pad: Pad, round_: Round, accept: Callable[[Change], None]) -> None:
        super().__init__(pad, accept)
        self._round, self._cards = round_, round_.cards

    def on_cards(self, cards: int) -> None:
        self._cards = cards

    def _sizes(self) -> Node:
        def size(n: int) -> Node:
            chosen = pressed(n == self._cards)
            return control(self.on_cards, n, look=".square", steady=True, aria_pressed=chosen)[n]

        most, question = self._round.most_cards, say("How many cards for each player?")
        return (
            p[question],
            div(".pad-numbers", role="group", aria_label=question)[map(size, one_to(most))],
            p(".muted")[_word_worth(self._round.rules, self._cards)],
        )


class HandSize(_OfAHandSize):
    @property
    def title(self) -> str:
        return say("Cards in round {number}", number=self._round.number)

    def render(self, scene: Scene) -> Node:
        words = say_n("Score it with {n} card", "Score it with {n} cards", self._cards)
        if not scene.is_correction:
            words = say_n("Deal {n} card", "Deal {n} cards", self._cards)
        change = Cards(self._round.number, self._cards)
        return div(".person-form.pad-proposal")[self._sizes(), self._outcome(scene, change, words)]


class ExtraRound(_OfAHandSize):
    def __init__(self, pad: Pad, accept: Callable[[Change], None]) -> None:
        super().__init__(pad, pad.open, accept)
        if pad.open.number < (last := pad.last_round):
            planned = dict(pad.extra).get(last, pad.rules.hand_size(last, len(pad.open.lines)))
            self._cards = min(planned, pad.open.most_cards)

    @property
    def title(self) -> str:
        return say("Add a round")

    def render(self, scene: Scene) -> Node:
        words = say("Add round {number}", number=self._pad.last_round + 1)
        return div(".person-form.pad-proposal")[
            self._sizes(), self._outcome(scene, Extra(self._cards), words)
        ]


class OtherRules(Proposal):
    """Set-up's own form, and then what it would do."""

    def __init__(self, pad: Pad, accept: Callable[[Change], None]) -> None:
        super().__init__(pad, accept)
        self._form = RulesForm(
            GAME, screens_for(GAME), _nearest(pad.rules), pad.rules, lambda: None
        )
        self._first = 1 if pad.is_over else pad.open.number
        self._is_chosen = False

    @property
    def title(self) -> str:
        return say("Change the rules")

    @property
    def focus_key(self) -> str:
        return f"rules {self._is_chosen}"

    def step_back(self) -> bool:
        was_chosen, self._is_chosen = self._is_chosen, False
        return was_chosen

    def on_preview(self) -> None:
        self._is_chosen = True

    def set_first_round(self, number: int) -> None:
        self._first = number

    def render(self, scene: Scene) -> Node:
        if self._is_chosen:
            return div("#preview.person-form.pad-proposal")[self._preview(scene)]
        preview = control(self.on_preview, look=".primary", data_next=True)
        return div("#other-rules.person-form.pad-proposal.theme-skull-king")[
            self._form.rulesets(),
            self._form.house_rules(None),
            div(".person-foot")[preview[say("See what changes")]],
        ]

    def _preview(self, scene: Scene) -> Node:
        pad, rules = self._pad, cast(Rules, self._form.rules)
        change = NewRules.between(pad.rules, rules, self._first)
        rounds = [
            (n, say("From round {number} on", number=n) if n > 1 else say("In every round"))
            for n in reversed(one_to(pad.open.number))
            if pad.has_round(n)
        ]
        # A round before an earlier change takes all of today's rules, and not only the new ones.
        earlier = (each.table_rules for each in pad.scored[self._first - 1 :])
        differences = list(_differences([pad.rules, *earlier], rules))
        return (
            ul(".pad-differences")[differences] if differences else p[say("No rule is changed.")],
            len(rounds) > 1
            and label(".option")[
                say("The rules apply"),
                chooser(self.set_first_round, choices=rounds, chosen=self._first),
            ],
            self._hand_size(change),
            self._outcome(
                scene, change, say("Use these rules"), control(self.step_back)[say("Back")]
            ),
        )

    def _hand_size(self, change: Change) -> Node:
        """Eight players hold more with the Expansion than without."""
        pad = self._pad
        cards = (
            pad.open.cards if pad.is_over or check(pad, change) else apply(pad, change).open.cards
        )
        words = say_n("This round then has {n} card.", "This round then has {n} cards.", cards)
        return cards != pad.open.cards and p[words]


def _nearest(rules: Rules) -> str:
    def distance(name: str) -> int:
        return sum(getattr(rules, each) != getattr(RULESETS[name], each) for each in RULESET_FIELDS)

    return min(RULESETS, key=distance)


def _differences(olds: Sequence[Rules], new: Rules) -> Iterator[Node]:
    groups = (group for each in dict.fromkeys([*olds, new]) for group in options.house_rules(each))
    known = {"expansion": Option("expansion", say("The Expansion"), "")}
    known |= {each.field: each for group in groups for each in group.options}
    for field, option in known.items():
        value = getattr(new, field)
        was = dict.fromkeys(getattr(old, field) for old in olds)
        if others := [_word_value(option, each) for each in was if each != value]:
            yield li[difference(option.label, " / ".join(others), _word_value(option, value))]


def _word_value(option: Option, value: object) -> str:
    if isinstance(value, bool):
        return say_as("a rule is in use", "on") if value else say_as("a rule is not in use", "off")
    return dict(option.choices).get(value, str(value))


def _word_worth(rules: Rules, cards: int) -> str:
    if rules.scoring is Scoring.RASCAL:
        return say("An exact bid is then worth {points}.", points=RASCAL_POINTS * cards)
    points = rules.zero_bid_points * cards
    return say("A bid of 0 then wins or loses {points}.", points=points) if rules.zero_bids else ""


def _word_refusal(refusal: Refusal) -> str:
    match refusal:
        case Refusal(MORE_TRICKS.code):
            return say("Somebody bid or won more tricks than that. Correct those first.")
        case Refusal(code, (number,)) if code == EARLIER_ROUND:
            return say(
                "Round {number} had more players or cards than these rules allow.", number=number
            )
        case Refusal("players", (_, most)):
            return say("These rules seat {most} at most.", most=most)
        case Refusal("deck-too-small", (needed, _)):
            return say("That deck cannot deal {needed} cards to this table.", needed=needed)
    return options.word_setup_refusal(refusal)
