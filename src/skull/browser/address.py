"""The address's fragment, and the history."""

import js

_SEPARATOR = " "
"""A browser escapes any space in a fragment."""
_MARK = "trail"


class BrowserAddress:
    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#")

    @property
    def trail(self) -> tuple[str, ...]:
        state = js.history.state
        mark, *routes = state.split(_SEPARATOR) if isinstance(state, str) else [""]
        return tuple(routes) if mark == _MARK else ()

    def write(self, trail: tuple[str, ...], *, push: bool) -> None:
        url = js.location.pathname + js.location.search + (f"#{trail[-1]}" if trail[-1] else "")
        write = js.history.pushState if push else js.history.replaceState
        write(_SEPARATOR.join((_MARK, *trail)), "", url)

    def go_back(self, steps: int) -> None:
        js.history.go(-steps)
