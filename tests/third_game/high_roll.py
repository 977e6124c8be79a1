"""High Roll: the smallest game with chance and a secret, made by the manual's recipe.

Everybody rolls a die under a cup. In turn, each keeps it or turns it over. The highest wins.
"""

from dataclasses import dataclass, replace

from htpy import p, span
from markupsafe import Markup

from skull.bots import Choice
from skull.features.standings.screens.figures import GameFigures, Rate
from skull.games import game
from skull.games.chance import Stream
from skull.games.game import CHANCE, OUT_OF_TURN, Game, Notated, Refusal, Turn, require
from skull.games.registry import GameSpec, Lazy
from skull.games.sequences import put
from skull.games.tally import Tally, Terms, places
from skull.ui.table.blurb import Blurb
from skull.ui.table.game_screens import Dock, GameScreens, Ruleset
from skull.ui.table.stage import Plaque, stage
from skull.ui.text import Phrase
from skull.ui.widgets.last_screen import LastScreen
from skull.ui.widgets.ranking import Standing

NAME, PLAYERS, RULESET_FIELDS = "high-roll", range(2, 5), ()

SPEC = GameSpec(
    players=PLAYERS,
    engine=Lazy(__name__, "GAME"),
    ruleset_fields=Lazy(__name__, "RULESET_FIELDS"),
    tallier=Lazy(__name__),
    bots=Lazy(__name__, "BOTS"),
    blurb=Lazy(__name__, "BLURB"),
    screens=Lazy(__name__, "SCREENS"),
    figures=Lazy(__name__, "FIGURES"),
)


@dataclass(frozen=True)
class Rules:
    pass


@dataclass(frozen=True)
class Roll(Notated):
    verb = "roll"
    faces: str


@dataclass(frozen=True)
class Keep(Notated):
    verb = "keep"


@dataclass(frozen=True)
class Flip(Notated):
    verb = "flip"


@dataclass(frozen=True)
class Chose(game.Event):
    seat: int


@dataclass(frozen=True)
class State:
    seats: int
    dice: tuple[int, ...] = ()
    chosen: int = 0


@dataclass(frozen=True)
class View:
    seat: int | None
    turn: Turn
    legal: tuple[Keep | Flip, ...]
    winners: tuple[int, ...]
    rules: Rules
    dice: tuple[int | None, ...]


def turn(state):
    if not state.dice:
        return Turn((CHANCE,))
    return Turn((state.chosen,), private=True) if state.chosen < state.seats else Turn()


def legal_actions(state, seat):
    return (Keep(), Flip()) if state.dice and seat in turn(state).seats else ()


def check(state, seat, action):
    is_due = seat in turn(state).seats and isinstance(action, Roll) == (seat == CHANCE)
    return None if is_due else OUT_OF_TURN


def apply(state, seat, action):
    require(check(state, seat, action))
    if isinstance(action, Roll):
        return replace(state, dice=tuple(map(int, action.faces))), ()
    die = 7 - state.dice[seat] if action == Flip() else state.dice[seat]
    return State(state.seats, put(state.dice, seat, die), seat + 1), (Chose(seat),)


def chance(state, seed):
    stream = Stream(seed, "roll")
    return Roll("".join(stream.pick("123456") for _ in range(state.seats)))


def winners(state):
    if turn(state).seats:
        return ()
    return tuple(seat for seat, die in enumerate(state.dice) if die == max(state.dice))


def view(state, seat):
    won = winners(state)
    dice = tuple(die if won or at == seat else None for at, die in enumerate(state.dice))
    return View(seat, turn(state), legal_actions(state, seat), won, Rules(), dice)


GAME = Game(
    name=NAME,
    rulesets={"standard": Rules()},
    view_type=View,
    event_types=(Chose,),
    check_setup=lambda _rules, seats: None if seats in PLAYERS else Refusal("players"),
    start=lambda _rules, seats: State(seats),
    turn=turn,
    legal_actions=legal_actions,
    check=check,
    apply=apply,
    chance=chance,
    view=view,
    winners=winners,
    round_scores=lambda state: (state.dice,) if winners(state) else (),
    parse_action=lambda text: game.parse(
        text, {"roll": Roll, "keep": lambda _: Keep(), "flip": lambda _: Flip()}
    ),
)


def tallies(state, _log):
    ranks = places([(die,) for die in state.dice])
    return tuple(Tally(die, place, rounds=1) for die, place in zip(state.dice, ranks, strict=True))


def terms(_state):
    return Terms()


def sensible(view, _stream):
    yield
    return Choice(Keep() if view.dice[view.seat] > 3 else Flip())


BOTS = dict.fromkeys(("easy", "normal", "hard"), sensible)

FIGURES = GameFigures(rates=(Rate(Phrase("Pips a roll"), "score", "rounds"),), columns={})

BLURB = Blurb(
    title=Phrase("High Roll"),
    tagline=Phrase("Keep it or turn it"),
    minutes=1,
    art=lambda: None,
    word_round=lambda title, _number, _rules: title,
    word_lead=lambda _names, _points: "",
)


def felt(scene):
    plaques = [(Plaque(name, "", Markup(), Markup()), None) for name in scene.names]
    return stage(scene, plaques, None)


def private_dock(scene, mine):
    moves = [scene.move(action, ".button")[str(action)] for action in scene.legal]
    return Dock("Keep it?", cards=span("#held")[f"Your die: {mine.dice[mine.seat]}"], choices=moves)


def result(scene):
    seats = zip(scene.names, scene.looks, scene.view.dice, strict=True)
    by_seat = [Standing(name, look, (die,), str(die), total=die) for name, look, die in seats]
    return LastScreen(by_seat, awards=(), recap_title="", recap=None)


SCREENS = GameScreens(
    blurb=BLURB,
    rulesets={"standard": Ruleset(Phrase("Simple"), BLURB.tagline, lambda: None)},
    length=None,
    house_rules=lambda _rules: (),
    moves_each=lambda _rules, _players: 1,
    word_setup_refusal=lambda _refusal: "Two to four play.",
    rulebook=lambda _rules, _players: p["The highest die wins."],
    status=lambda _view: "",
    stage=felt,
    public_dock=lambda _scene: Dock(),
    private_dock=private_dock,
    show_hand=Phrase("I’m {name}: lift my cup"),
    hands_outlast_a_round=False,
    has_hand=lambda _view, _seat: True,
    next_round=lambda _view: "",
    sheets={},
    result=result,
    tip=lambda _view: "",
    cue=lambda _event: None,
    word_event=lambda event, scene: f"{scene.names[event.seat]} has chosen.",
    word_action=lambda action, _scene: str(action),
    word_hint=lambda _choice, _view, _names: "The higher side is the better.",
)
