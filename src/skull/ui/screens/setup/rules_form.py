"""The part of set-up that chooses a ruleset, changes it, and says how long the game is."""

from collections.abc import Callable, Mapping, Sequence

from htpy import Node, div, h2, h3, input, label, p, section, small, span, strong

from ....games.game import with_changes
from ....games.registry import REGISTRY, opaque_game
from ....people.seats import Seat
from ...table.game_screens import Length, OpaqueScreens, Option
from ...text import say
from ...widgets.bindings import bind_tap
from ...widgets.controls import (
    bare_button,
    chooser,
    control,
    pressed,
    segment,
    setting,
    switch,
    text_field,
)

SECONDS_PASSING = 8
"""For a person's move, with the hand-over before it."""
SECONDS_ALONE = 4
SECONDS_FOR_A_COMPUTER = 1.3
"""At the usual pace, with its longer wait after a trick."""
SECONDS_FOR_A_SOLO_COMPUTER = 0.8


class RulesForm:
    def __init__(
        self,
        game: str,
        screens: OpaqueScreens,
        ruleset: str,
        rules: object,
        changed: Callable[[], None],
    ) -> None:
        self._spec, self._screens, self._changed = REGISTRY[game], screens, changed
        self._rulesets = opaque_game(game).rulesets
        self.ruleset = ruleset if ruleset in self._rulesets else "standard"
        self.rules = rules
        self._unfolded = False

    def on_ruleset(self, name: str) -> None:
        dropped = self._add_on_fields(on=False) if name != self.ruleset else {}
        chosen, self.ruleset = vars(self._rulesets[name]), name
        self._change(dropped | {field: chosen[field] for field in self._spec.ruleset_fields()})

    def set_add_on(self, _field: str, on: object) -> None:
        self._change(self._add_on_fields(on=bool(on)))

    def set_rule(self, field: str, value: object) -> None:
        self._change({field: value})

    def on_house_rules(self) -> None:
        self._unfolded = not self._unfolded

    def rulesets(self) -> Node:
        return section(aria_labelledby="rules-title")[
            h2("#rules-title")[say("Which rules?")],
            div(".rulesets")[map(self._ruleset, self._rulesets)],
        ]

    def house_rules(self, how_to_play: Node) -> Node:
        house_rules = self._screens.house_rules(self.rules)
        now, base = vars(self.rules), vars(self._rulesets[self.ruleset])
        add_on = self._add_on_fields(on=True)  # Its switch is no house rule.
        base = base | add_on if any(now[field] for field in add_on) else base
        fields = (option.field for group in house_rules for option in group.options)
        changed = sum(now[field] != base[field] for field in fields)
        return div("#house-rules.house-rules", data_reveal=self._unfolded)[
            div(".row")[
                control(self.on_house_rules, aria_expanded=pressed(self._unfolded))[
                    say("Advanced ({n} changed)", n=changed) if changed else say("Advanced")
                ],
                how_to_play,
            ],
            self._unfolded
            and [
                h2[say("House rules")],
                [(h3[group.heading], map(self._option, group.options)) for group in house_rules],
            ],
        ]

    def _change(self, changes: Mapping[str, object]) -> None:
        self.rules = with_changes(self.rules, changes)
        self._changed()

    def _ruleset(self, name: str) -> Node:
        about, tap = self._screens.rulesets[name], bind_tap(self.on_ruleset, name)
        button = bare_button(tap, ".ruleset", aria_pressed=pressed(name == self.ruleset))[
            about.art(), span(".ruleset-text")[strong[about.title()], span[about.tagline()]]
        ]
        return button, name == self.ruleset and self._add_on()

    def _add_on(self) -> Node:
        if (add_on := self._screens.rulesets[self.ruleset].add_on) is None:
            return None
        field = add_on.fields[0]
        on_off = switch(self.set_add_on, field, on=vars(self.rules)[field])
        return div(".add-on")[setting(add_on.title(), add_on.tagline(), on_off, f"option-{field}")]

    def _add_on_fields(self, *, on: bool) -> dict[str, object]:
        add_on = self._screens.rulesets[self.ruleset].add_on
        return dict.fromkeys(add_on.fields if add_on else (), on)

    def _option(self, option: Option) -> Node:
        value: object = vars(self.rules)[option.field]
        field = (
            chooser(self.set_rule, option.field, choices=option.choices, chosen=value)
            if option.choices
            else switch(self.set_rule, option.field, on=bool(value))
        )
        return setting(option.label, option.help, field, f"option-{option.field}")


class LengthForm:
    def __init__(
        self, length: Length[object], rules: RulesForm, minutes: Callable[[object], int | None]
    ) -> None:
        """`minutes` is given rules, and says None if this table cannot play them."""
        self._length, self._rules, self._minutes = length, rules, minutes
        self._is_other = all(value != self._value for _, value in length.usual.values())
        self._typed: str | None = None

    @property
    def fault(self) -> str:
        unclear = self._typed is not None and self._length.read(self._typed) is None
        return self._length.own_help() if unclear else ""

    @property
    def _value(self) -> object:
        return vars(self._rules.rules)[self._length.field]

    def render(self, players: int) -> Node:
        other = segment(self.on_other_length, chosen=self._is_other)
        return section(aria_labelledby="length-title")[
            h2("#length-title")[say("How long?")],
            div(".segments")[map(self._usual, self._length.usual), other[say("Other")]],
            self._is_other and self._others(players),
            p("#rounds.muted")[self._length.describe(self._rules.rules, players)],
        ]

    def _usual(self, key: str) -> Node:
        title, value = self._length.usual[key]
        minutes = self._minutes(with_changes(self._rules.rules, {self._length.field: value}))
        chosen = not self._is_other and value == self._value
        return segment(self.on_length, key, chosen=chosen)[
            title(), " ", minutes and small[say("{n} min", n=minutes)]
        ]

    def _others(self, players: int) -> Node:
        length, rules = self._length, self._rules.rules
        choices = length.others(rules, players)
        return [
            label("#length-others.field")[
                say("Rounds"),
                chooser(self.set_rule, length.field, choices=choices, chosen=self._value),
            ],
            label(".field")[
                length.own_label(),
                input(
                    "#own-length",
                    data_field=text_field(self.set_own_length),
                    value=length.write(rules) if self._typed is None else self._typed,
                    inputmode="decimal",
                    autocomplete="off",
                    aria_invalid="true" if self.fault else None,
                    aria_describedby="verdict",
                ),
            ],
        ]

    def on_length(self, key: str) -> None:
        self._is_other = False
        self.set_rule(self._length.field, self._length.usual[key][1])

    def on_other_length(self) -> None:
        self._is_other = True

    def set_rule(self, field: str, value: object) -> None:
        self._typed = None
        self._rules.set_rule(field, value)

    def set_own_length(self, text: str) -> None:
        self._typed = text
        if (value := self._length.read(text)) is not None:
            self._rules.set_rule(self._length.field, value)


def minutes(moves_each: int, seats: Sequence[Seat]) -> int:
    people = sum(not seat.bot for seat in seats)
    theirs = people * (SECONDS_PASSING if people > 1 else SECONDS_ALONE)
    computer = SECONDS_FOR_A_SOLO_COMPUTER if people == 1 else SECONDS_FOR_A_COMPUTER
    exact = moves_each * (theirs + (len(seats) - people) * computer) / 60
    return max(1, round(exact)) if exact < 15 else 5 * round(exact / 5)
