"""The pictures named in `static/icons.json`."""

from functools import cache

from htpy import Element, svg
from markupsafe import Markup


@cache
def icon(name: str) -> Markup:
    return Markup(svg(".icon", aria_hidden="true")[Element("use")(href=f"#i-{name}")])
