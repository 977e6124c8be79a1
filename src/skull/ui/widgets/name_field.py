"""The field for the device owner's name."""

from htpy import Node, input, label, span

from ...people.names import NameFault, clean_name, is_too_long
from ...storage.last_table import set_nickname
from ...storage.settings import Settings
from ..text.people import word_name_fault
from .controls import text_field


class Nickname:
    def __init__(self, settings: Settings, *, blank_clears: bool) -> None:
        self._settings, self._blank_clears = settings, blank_clears
        self.text = self._before = settings.get("nickname", "")

    def set_nickname(self, text: str) -> None:
        """A name that is refused leaves the stored one as it was before any typing."""
        self.text, name = text, clean_name(text)
        usable = (name or self._blank_clears) and not is_too_long(name)
        set_nickname(self._settings, name if usable else self._before)

    def render(self, title: str, placeholder: str) -> Node:
        return name_field(title, placeholder, self.text, text_field(self.set_nickname))


def name_field(title: str, placeholder: str, text: str = "", field: str | None = None) -> Node:
    """With no `field` to report to, it is disabled."""
    too_long = is_too_long(clean_name(text))
    return label(".field")[
        title,
        input(
            "#nickname",
            data_field=field,
            value=text,
            placeholder=placeholder,
            autocomplete="nickname",
            dir="auto",
            disabled=field is None,
            aria_invalid="true" if too_long else None,
        ),
        too_long and span(".fault", role="alert")[word_name_fault(NameFault.TOO_LONG)],
    ]
