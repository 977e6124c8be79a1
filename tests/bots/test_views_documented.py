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
    """A row with an empty first cell belongs to the class of the row above."""
    owner = None
    for named, cell in re.findall(r"^\| (?:`(\w+)` )?\| (`.*?) \|", text, re.MULTILINE):
        owner = named or owner
        yield from (f"{owner}.{name}" for name in re.findall(r"`(\w+)`", cell))


def readable(class_):
    properties = [name for name, each in vars(class_).items() if isinstance(each, property)]
    names = [each.name for each in fields(class_)] + properties
    return [f"{class_.__name__}.{name}" for name in names]


@pytest.mark.parametrize(("package", "title"), [(skull, "Skull"), (skull_king, "Skull King")])
def test_every_field_of_a_view_is_documented(package, title):
    covered_elsewhere = (package.Rules, Refusal, *get_args(package.actions.Action))
    classes = filter(is_dataclass, classes_within([package.GAME.view_type]))
    actual = {name for each in classes if each not in covered_elsewhere for name in readable(each)}
    assert set(documented(section("In both games") + section(f"In {title}"))) == actual
