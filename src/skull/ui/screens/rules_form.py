"""The half of set-up that chooses a ruleset and changes it."""

from dataclasses import fields, replace
from itertools import chain
from typing import Any

from htpy import Node, button, div, h2, h3, input, label, section, small, span, strong

from ...games.game import AnyGame
from ..table.game_screens import Face, Option
from ..widgets.controls import chooser, control


class RulesForm:
    def __init__(self, game: AnyGame, face: Face[Any, Any], ruleset: str, rules: Any) -> None:
        self._rulesets, self._face = game.rulesets, face
        self.ruleset = ruleset if ruleset in game.rulesets else "standard"
        self.rules = rules
        self.unfolded = False

    def choose(self, ruleset: str) -> None:
        """Sets the fields on which rulesets differ, and leaves the table's other choices be."""
        names = (each.name for each in fields(self.rules))
        differing = (n for n in names if len({getattr(r, n) for r in self._rulesets.values()}) > 1)
        chosen = self._rulesets[ruleset]
        self.ruleset = ruleset
        self.rules = replace(self.rules, **{name: getattr(chosen, name) for name in differing})

    def change(self, field: str, text: str, players: int) -> None:
        options = chain(self._face.main_options(self.rules, players), self._house_rules())
        option = next(each for each in options if each.field == field)
        values = {str(value): value for value, _ in option.choices}
        self.rules = replace(self.rules, **{field: values[text] if values else bool(text)})

    def render(self, players: int) -> Node:
        base = self._rulesets[self.ruleset]
        changed = sum(
            getattr(self.rules, each.field) != getattr(base, each.field)
            for each in self._house_rules()
        )
        return section(aria_labelledby="rules-title")[
            h2("#rules-title")["Rules"],
            div(".rulesets")[map(self._ruleset, self._rulesets)],
            map(self._option, self._face.main_options(self.rules, players)),
            div(".row")[
                control("house-rules", aria_expanded="true" if self.unfolded else "false")[
                    "House rules", bool(changed) and f" ({changed} changed)"
                ],
                control("read")["How to play"],
            ],
            self.unfolded
            and [
                (h3[heading], map(self._option, options))
                for heading, options in self._face.house_rules.items()
            ],
        ]

    def _house_rules(self) -> list[Option]:
        return list(chain.from_iterable(self._face.house_rules.values()))

    def _ruleset(self, name: str) -> Node:
        title, line = self._face.rulesets[name]
        pressed = "true" if name == self.ruleset else "false"
        return button(
            ".ruleset", type="button", data_do="ruleset", data_arg=name, aria_pressed=pressed
        )[strong[title], span[line]]

    def _option(self, option: Option) -> Node:
        value, field = getattr(self.rules, option.field), f"rule/{option.field}"
        choices = [(str(each), text) for each, text in option.choices]
        return label(".option", id=f"option-{option.field}")[
            span[strong[option.label], small[option.help]],
            chooser(field, choices, str(value))
            if choices
            else input(".switch", type="checkbox", role="switch", data_field=field, checked=value),
        ]
