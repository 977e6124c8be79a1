"""The styles use nothing that the oldest supported browsers lack, by MDN's own data.

Put a newer style inside `@supports`, or add it to `HARMLESS` with what happens without it.
Features are found by name, so new syntax for an old property needs a line in `paths_in`.
"""

import json
import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLDEST = {
    name.lower(): float(version)
    for name, version in json.loads((ROOT / "static/browsers.json").read_text()).items()
}
OLDEST["safari_ios"] = OLDEST["safari"]

HARMLESS = {
    "at-rules.property": "A total jumps, where it would count up",
    "properties.box-decoration-break": "A tag that wraps has square ends there",
    "properties.cursor": "A touch screen has no pointer",
    "properties.forced-color-adjust": "Safari forces no colours",
    "properties.resize": "iOS has no handle to hide",
    "properties.scrollbar-width": "A scroll bar shows",
    "properties.text-wrap": "Lines are less even",
    "properties.user-select": "The build adds Safari's prefix",
}
"""What some of them lack, and why the app does without."""

SHORTHANDS = {
    "place-content": "align-content",
    "place-items": "align-items",
    "place-self": "align-self",
}


@cache
def features():
    """Each feature's support, by its path, such as `properties.content.alt_text`."""

    def walk(node, path):
        for key, child in node.items():
            if key == "__compat":
                yield ".".join(path), child["support"]
            else:
                yield from walk(child, (*path, key))

    data = (ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes()
    return dict(walk(json.loads(data)["css"], ()))


def paths_in(css):
    """Where MDN would list each thing that `css` uses outside `@supports`."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"@supports[^{]*{([^{}]*{[^{}]*})*\s*}", "", css)
    css = re.sub(r'"[^"]*"', '""', css)
    types = {
        path.rpartition(".")[2]: path
        for path in sorted(features(), key=len, reverse=True)
        if path.startswith("types.")
    }
    for prelude in re.findall(r"([^{};]+){", css):
        if rule := re.match(r"\s*@([\w-]+)", prelude):
            yield f"at-rules.{rule[1]}"
            yield from (f"at-rules.{rule[1]}.{word}" for word in re.findall(r"\(([\w-]+)", prelude))
        else:
            yield from (f"selectors.{name}" for name in re.findall(r":([\w-]+)", prelude))
            yield from ["selectors.nesting"] * ("&" in prelude)
    for name, value in re.findall(r"([\w-]+)\s*:([^{};]+)(?=[;}])", css):
        yield f"properties.{name}"
        for word in re.findall(r"(?<![\w#-])[a-z][\w-]*", value):
            yield f"properties.{SHORTHANDS.get(name, name)}.{word}"
        yield from (types.get(function) for function in re.findall(r"([\w-]+)\(", value))
        yield from (f"types.length.{unit}" for unit in re.findall(r"\d([a-z]+)", value))
        yield from ["properties.content.alt_text"] * (name == "content" and "/" in value)


def is_there(support, version):
    """A prefix or a flag does not count. Partial support does."""

    def has_come(release):
        return release not in (None, False, "preview") and float(release.lstrip("≤")) <= version

    return any(
        has_come(each["version_added"])
        and not has_come(each.get("version_removed"))
        and not each.keys() & {"prefix", "alternative_name", "flags"}
        for each in (support if isinstance(support, list) else [support])
    )


def too_new(css):
    """Leaves out what is named for one browser, such as `-webkit-touch-callout`."""
    return {
        path
        for path in set(paths_in(css)) & features().keys()
        if ".-" not in path
        and not all(is_there(features()[path][name], oldest) for name, oldest in OLDEST.items())
    }


def test_the_styles_need_nothing_newer_than_the_oldest_browsers():
    needed = {
        f"{sheet.name}: {path}"
        for sheet in (ROOT / "static/css").rglob("*.css")
        for path in too_new(sheet.read_text(encoding="utf-8"))
        if ".".join(path.split(".")[:2]) not in HARMLESS
    }
    assert needed == set()


@pytest.mark.parametrize(
    "css",
    [
        'a::after { content: "✓" / ""; }',
        "a { place-content: safe center }",
        "a { field-sizing: content; }",
        "a { color: light-dark(red, blue); }",
        "a { width: 2rcap; }",
        "a:popover-open { color: red; }",
        "@starting-style { a { opacity: 0; } }",
    ],
)
def test_each_kind_of_newer_style_is_noticed(css):
    assert too_new(css)
