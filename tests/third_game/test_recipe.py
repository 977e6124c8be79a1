"""One record in the registry is all that shared code needs to know of a game."""

import ast
import random
from importlib.util import resolve_name
from pathlib import Path

import pytest

import skull
from skull.games import REGISTRY
from skull.games.registry import Lazy
from tests.fakes import Tablet
from tests.third_game.high_roll import NAME, SPEC

SOURCE = Path(skull.__file__).parent
FOLDERS = [name.replace("-", "_") for name in REGISTRY]
MAY_NAME_A_GAME = (
    "games/registry.py",
    *("features/pad/", "features/daily/"),  # Skull King's own.
    "storage/format/migrations.py",  # What released versions stored.
    "ui/text/start_up.py",  # The picture that goes with a link shows both.
)


@pytest.fixture
def tablet(monkeypatch):
    monkeypatch.setitem(REGISTRY, NAME, SPEC)
    return Tablet()


def visit(tablet, route):
    return Tablet(tablet.storage, route)


def play_to_the_end(tablet):
    rng = random.Random(1)
    for _ in range(60):
        assert ("Your die" in tablet.text) == tablet.is_private
        if tablet.screen == "game-over":
            return
        tablet.step(rng)
    pytest.fail("The game did not end.")


def test_a_third_game_is_set_up_played_resumed_and_counted(tablet):
    tablet.tap("game", NAME)
    for field, name in zip(tablet.find("name"), ("Ana", "Ben", "Chidi", "Dee"), strict=True):
        tablet.app.typed(field["data-field"], name)
    tablet.tap("start")
    tablet.tap("next")
    tablet.tap("move", "flip")

    tablet = tablet.reloaded()
    assert "Pass to" in tablet.text
    play_to_the_end(tablet)
    (scores,) = tablet.table.save.scores
    totals = {each["data-total"] for each in tablet.find("total")}
    assert totals == {f"{seat}:{die}" for seat, die in enumerate(scores)}

    assert "High Roll" in visit(tablet, "history").text
    standings = visit(tablet, "standings")
    assert all(words in standings.text for words in ("1 game", "Pips a roll", "Chidi"))
    standings.tap("do", "export-results")
    (spreadsheet,) = standings.downloads.values()
    assert spreadsheet.count("High Roll") == 4


def test_its_computers_play_and_give_hints(tablet):
    tablet = visit(tablet, f"solo/{NAME}")
    if not tablet.is_private:
        tablet.tap("next")
    tablet.tap("do", "hint")
    assert "The higher side is the better." in tablet.text
    play_to_the_end(tablet)


def test_the_parts_that_it_lacks_are_not_offered(tablet):
    assert "Play High Roll" in tablet.html
    assert "High Roll" not in visit(tablet, "learn").text
    assert visit(tablet, f"learn/{NAME}").route == "learn/skull"

    tablet = visit(tablet, f"solo/{NAME}")
    play_to_the_end(tablet)
    assert not tablet.find("review")
    assert "This game has no review" in visit(tablet, f"review/{tablet.table.save.id}").text


@pytest.mark.parametrize("spec", REGISTRY.values(), ids=REGISTRY)
def test_every_part_in_the_registry_loads(spec):
    parts = [*vars(spec).values(), *(part for kind in spec.other_kinds.values() for part in kind)]
    assert all(part() is not None for part in parts if isinstance(part, Lazy))


def is_a_games_own(module):
    """Below the package, whose own name is also a game's."""
    words = module.split(".")[1:]
    return any(f"_{folder}_" in f"_{word}_" for word in words for folder in FOLDERS)


def games_named_in(path):
    package = ".".join(path.relative_to(SOURCE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.ImportFrom(module, names, level) if level:
                base = resolve_name("." * level + (module or ""), package)
                yield from filter(is_a_games_own, (f"{base}.{each.name}" for each in names))
            case ast.Constant(str(text)) if text in REGISTRY and text != skull.__name__:
                yield text
            # "skull" is also the package and an icon, so it counts only as a key or in a test.
            case ast.Compare(comparators=keys) | ast.Dict(keys=keys):
                yield from ("skull" for key in keys if getattr(key, "value", None) == "skull")
            case ast.Subscript(slice=ast.Constant("skull")):
                yield "skull"


def test_shared_code_names_no_game():
    paths = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*.py")}
    named = {
        name: found
        for name, path in paths.items()
        if not name.startswith(MAY_NAME_A_GAME)
        and not is_a_games_own("skull." + name.replace("/", "."))
        and (found := list(games_named_in(path)))
    }
    assert named == {}
