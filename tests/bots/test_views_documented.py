"""The manual lists exactly the fields that a bot can read from its view."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import pytest

from skull.games import skull, skull_king
from skull.games.game import Refusal
from tests.surface.describe import classes_within

PAGE = Path(__file__).parents[2] / "docs/developers/bots.md"


def section(heading):
    return PAGE.read_text(encoding="utf-8").partition(f"### {heading}\n")[2].partition("\n#")[0]


def documented(text):
    """A class heads a list whose items start with its fields, or is written as `Name(a, b)`."""
    for owner, items in re.findall(r"^`(\w+)`.*:\n\n((?:- .*\n)+)", text, re.MULTILINE):
        for item in items.splitlines():
            yield from (f"{owner}.{name}" for name in re.findall(r"`(\w+)`", item.split(":")[0]))
    for owner, names in re.findall(r"`(\w+)\(([\w, ]+)\)`", text):
        yield from (f"{owner}.{name}" for name in names.split(", "))


def readable(class_):
    properties = [name for name, each in vars(class_).items() if isinstance(each, property)]
    names = [each.name for each in fields(class_)] + properties
    return [f"{class_.__name__}.{name}" for name in names]


@pytest.mark.parametrize(("package", "title"), [(skull, "Skull"), (skull_king, "Skull King")])
def test_every_field_of_a_view_is_documented(package, title):
    actions = get_args(package.actions.Action)
    covered_elsewhere = (package.Rules, Refusal, *actions)
    classes = filter(is_dataclass, classes_within([package.GAME.view_type]))
    actual = {name for each in classes if each not in covered_elsewhere for name in readable(each)}
    shown = set(documented(section("In both games") + section(f"In {title}")))
    assert shown - {name for each in actions for name in readable(each)} == actual
