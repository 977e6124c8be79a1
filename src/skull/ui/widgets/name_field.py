"""The field for the device owner's name."""

from htpy import Node, input, label, span

from ...people.names import LONGEST_NAME, clean_name, is_too_long
from ...storage.last_table import set_nickname
from ...storage.settings import Settings

TOO_LONG = f"That name is too long: {LONGEST_NAME} letters at most."


class Nickname:
    def __init__(self, settings: Settings, *, blank_clears: bool) -> None:
        self._settings, self._blank_clears = settings, blank_clears
        self.text = self._before = settings.get("nickname", "")

    def typed(self, text: str) -> None:
        """A refused name leaves the one from before, not the last of its beginnings to fit."""
        self.text, name = text, clean_name(text)
        usable = (name or self._blank_clears) and not is_too_long(name)
        set_nickname(self._settings, name if usable else self._before)


def nickname_field(title: str, text: str, placeholder: str, *, disabled: bool = False) -> Node:
    too_long = is_too_long(clean_name(text))
    return label(".field")[
        title,
        input(
            "#nickname",
            data_field="nickname",
            value=text,
            placeholder=placeholder,
            autocomplete="nickname",
            dir="auto",
            disabled=disabled,
            aria_invalid="true" if too_long else None,
        ),
        too_long and span(".fault", role="alert")[TOO_LONG],
    ]
