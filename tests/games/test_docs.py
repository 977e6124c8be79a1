"""The pages about the engines say what the engines do."""

import doctest
from dataclasses import fields
from pathlib import Path

import pytest

from skull.games import skull, skull_king
from skull.games.game import Game

DOCS = Path(__file__).parents[2] / "docs"


def missing_from(page, names):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [name for name in names if f"`{name}`" not in text and f"`{name}(" not in text]


def test_the_examples_in_the_api_page_run_as_shown():
    results = doctest.testfile(
        str(DOCS / "developers/api.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted
    assert not results.failed


def test_the_api_page_covers_every_public_name():
    names = [*skull.__all__, *skull_king.__all__, *(field.name for field in fields(Game))]
    assert missing_from("developers/api.md", names) == []


@pytest.mark.parametrize("package", [skull, skull_king], ids=lambda package: package.GAME.name)
def test_a_games_page_covers_every_ruleset_and_every_field_of_its_rules(package):
    names = [*package.RULESETS, *(field.name for field in fields(package.Rules))]
    assert missing_from(f"players/rules-{package.GAME.name}.md", names) == []
