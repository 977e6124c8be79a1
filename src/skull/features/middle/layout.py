"""The table's screen with the tablet in the middle."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from htpy import Node, button, div, h1, main, p, span, strong

from ...bots import Choice
from ...games.game import View
from ...people.looks import Look
from ...storage.stores.settings import Settings
from ...table.holds import Kind, Spot
from ...table.live_game import Change
from ...ui.host.screen import HostScreen
from ...ui.shell.ports import Surface
from ...ui.table.dock import Extras
from ...ui.table.layouts import Board
from ...ui.table.scene import Scene, SheetName
from ...ui.table.stage import look_of
from ...ui.text import say
from ...ui.widgets.controls import control, pressed
from ...ui.widgets.icons import crest, icon
from . import centre, docks
from .advice import Advice
from .chairs import Chair
from .gestures import PRACTICE, Gestures
from .hands import Held, held_hand, id_of, open_choices, progress_of, with_extras
from .parts import GameMiddle, Hand, Place, Size, Tile, drawn
from .seating import Seating

_TAUGHT = "middle-taught"
_PRACTICE_CHAIR = Chair(angle=0, along=0, out=0, width=292, rows=2, reach=146)
_NOBODY = Look("silver", "wheel")


class MiddlePorts(NamedTuple):
    surface: Surface
    window_size: Callable[[], tuple[float, float]]
    settings: Settings


class Middle:
    def __init__(self, screen: HostScreen, game: GameMiddle[View], ports: MiddlePorts) -> None:
        self._screen, self._game, self._ports = screen, game, ports
        self._table, self._cover, loop = screen.table, screen.turns.cover, screen.ports.loop
        seats, board = game.seats(self._table.view(None)), Board.filling(*ports.window_size())
        self._seating = Seating(seats, board, ports.settings, ports.surface)
        self._advice = Advice(self._table, loop)
        self._gestures = Gestures(
            self._table,
            self._cover,
            self._seating,
            loop,
            ports.surface,
            practised=self._practised,
            resized=self._resized,
            is_oversize=self._is_oversize,
        )
        self._is_taught = ports.settings.get(_TAUGHT, False)
        self._is_opening = game.is_opening(self._table.view(None))
        self._has_practised = self._faces_far = False
        ports.surface.report_to(self._gestures)

    @property
    def fits(self) -> bool:
        return len(self._seating.chairs) <= self._seating.board.room

    @property
    def is_moving_seats(self) -> bool:
        return self._seating.is_changing

    def stop_moving_seats(self) -> None:
        self._seating.on_seats_done()

    def follow(self, change: Change) -> None:
        self._advice.follow(change.actor)
        self._gestures.follow()
        was_opening, self._is_opening = (
            self._is_opening,
            self._game.is_opening(self._table.view(None)),
        )
        if was_opening and not self._is_opening:
            self._has_practised = False
            if not self._is_taught and self._table.here and self.fits:
                self.on_skip_practice()

    def _size(self, seat: int) -> Size:
        return self._game.size(self._table.view(None), seat)

    def _is_oversize(self, seat: int) -> bool:
        return not self._seating.chairs[seat].fits(self._size(seat))

    def let_go(self) -> None:
        self._gestures.holds.cancel_all()

    def leave(self) -> None:
        self.let_go()
        self._advice.follow(None)
        self._ports.surface.report_to(None)

    def _resized(self) -> None:
        board = Board.filling(*self._ports.window_size())
        if board != self._seating.board:
            self._seating.lay(board)
            self._screen.turns.on_hide()  # It may have been passed around while it did not fit.
            self._screen.ports.loop.redraw()

    def _practised(self) -> None:
        self._has_practised = True
        self.on_skip_practice()

    def on_skip_practice(self) -> None:
        self._is_taught = True
        self._gestures.holds.cancel_seat(PRACTICE)
        self._ports.settings.set(_TAUGHT, True)

    def on_sheet(self, name: SheetName, far: bool) -> None:
        self._faces_far = far
        self._screen.sheets.on_sheet(name)

    def on_turn_around(self) -> None:
        self._faces_far = not self._faces_far

    def on_move_seats(self) -> None:
        self._screen.sheets.on_close()
        self.let_go()
        self._seating.is_changing = True

    def menu(self) -> Node:
        scene = self._screen.scene()
        sound = control(
            scene.taps.mute, steady=True, role="switch", aria_checked=pressed(not scene.muted)
        )
        return div(".row")[
            control(self.on_move_seats)[icon("crew"), say("Move the seats")],
            sound[icon("muted" if scene.muted else "sound"), say("Sound")],
        ]

    def facing(self, sheet: Node) -> Node:
        angle = 90 * self._seating.board.is_upright + 180 * self._faces_far
        turn = control(self.on_turn_around, look=".turn-around")[icon("undo"), say("Turn around")]
        return bool(sheet) and div("#facing.facing", data_angle=angle)[sheet, turn]

    def render(self, scene: Scene[View], extras: Extras) -> Node:
        screens, board = self._screen.screens, self._seating.board
        places, names = self._game.places(scene), (*screens.sheets, SheetName.RULES, SheetName.MENU)
        held = {each.seat: each for each in self._held(scene)}
        crests = [Spot(Kind.CREST, seat) for seat in (*scene.here, PRACTICE)]
        tiles = [spot for each in held.values() for spot in each.spots]
        self._gestures.drawn({id_of(spot): spot for spot in (*crests, *tiles)})
        style = f"width:{board.length}px;height:{board.depth}px;--scale:{board.scale:.4f}"
        theme = f"middle theme-{self._table.game_name}"
        inert, moving = self._screen.is_inert, self.is_moving_seats
        return main(id="middle", class_=theme, inert=inert, data_takes_over=moving)[
            h1(".sr-only")[screens.blurb.title()],
            p("#by-keyboard.sr-only")[
                say("Hold Space to look. The arrow keys pick, and Enter makes the move.")
            ],
            div(class_=["tabletop", {"upright": board.is_upright}], style=style)[
                div("#felt.baize", data_spot=True)[
                    list(self._played(scene, places)),
                    self._centre(scene, extras, held.get(PRACTICE)),
                ],
                [self._dock(scene, at, place, held.get(at)) for at, place in enumerate(places)],
                centre.sheet_buttons(names, self.on_sheet),
            ],
        ]

    def _held(self, scene: Scene[View]) -> Sequence[Held]:
        holds, hands = self._gestures.holds, []
        for seat in sorted(self._cover.held):
            if (mine := self._cover.held_view(seat)) and (hold := holds.of(seat)):
                hand = self._game.hand(scene, mine, self._gestures.stream(seat))
                hand = with_extras(hand, self._seating.chairs[seat], self._size(seat))
                hands.append(Held(seat, hand, hold, *self._hint(scene, mine, seat)))
        if (hold := holds.of(PRACTICE)) and hold.is_open:
            tiles = [Tile(face, say("Try it"), True) for face in self._game.practice(scene.view)]
            hands.append(Held(PRACTICE, Hand(tiles), hold))
        return hands

    def _hint(self, scene: Scene[View], mine: View, seat: int) -> tuple[str, object]:
        note, screens = self._advice.notes.get(seat), self._screen.screens
        if not isinstance(note, Choice):
            return say("Thinking…") if note else "", None
        move, why = (
            screens.word_action(note.action, scene),
            screens.word_hint(note, mine, scene.names),
        )
        return say("{headline}. {reason}", headline=move, reason=why), note.action

    def _played(self, scene: Scene[View], places: Sequence[Place]) -> Iterator[Node]:
        """What lies before each dock. Along an edge with a tray of choices, it makes room."""
        chairs, board = self._seating.chairs, self._seating.board
        choosing = [at for at in scene.view.turn.seats if at in scene.here and places[at].choices]
        edges = {chairs[seat].angle for seat in choosing}
        for seat, place in enumerate(places):
            chair, look, name = chairs[seat], look_of(scene, seat), place.plaque.name
            things, state = drawn(place.on_felt), progress_of(self._gestures.holds.of(seat))
            small = chair.angle in edges
            yield docks.before(seat, chair, board, look, name, things, state, small=small)

    def _dock(self, scene: Scene[View], seat: int, place: Place, held: Held | None) -> Node:
        chair, look, name = self._seating.chairs[seat], look_of(scene, seat), place.plaque.name
        is_due, is_here = seat in scene.view.turn.seats, seat in scene.here
        person = scene.seats[seat] if seat < len(scene.seats) else None
        badge = "" if is_here or not person else "computer" if person.bot else "phone"
        is_asked = is_due and is_here and not self._seating.is_changing
        prompt = self._prompt(seat, place) if is_asked else ""
        hints = bool(person and person.hints and not person.bot)
        facts = docks.facts(place.plaque, prompt, badge, away=seat in scene.away, hints=hints)
        if self._seating.is_changing:
            label = say("Move {name} on by one chair", name=name)
            handle = control(
                self._seating.on_next_chair, seat, look=".handle", steady=True, aria_label=label
            )
            return docks.berth(seat, chair, look, drawn(span(".hold")[crest(look)], facts, handle))
        if not is_here:
            return docks.berth(
                seat, chair, look, drawn(span(".hold")[crest(look)], facts), turn=is_due
            )
        on_it: Node
        if held:
            on_it = held_hand(held, chair, self._size(seat), name)
        else:
            offers = is_due and place.choices and open_choices(scene, place.choices, chair)
            on_it = self._tools(scene, seat), offers or None
        grip = docks.crest_to_hold(seat, look, name, turn=is_due)
        return docks.berth(seat, chair, look, drawn(grip, facts, on_it), turn=is_due)

    def _prompt(self, seat: int, place: Place) -> str:
        if self._is_oversize(seat):
            return place.prompt_to_pick_up or say("Pick the tablet up, then hold your crest.")
        return say("Hold your crest for the hint.") if seat in self._advice.notes else place.prompt

    def _tools(self, scene: Scene[View], seat: int) -> Node:
        screen, tools = self._screen, []
        if self._table.may_take_back == seat:
            tools.append(scene.tool(screen.on_take_back, "undo", say("Take back")))
        if seat in scene.view.turn.seats and self._table.may_hint(seat):
            hint = scene.control(self._advice.on_hint, seat, look=".button.tool", steady=True)
            tools.append(hint[icon("hint"), span[say("Hint")]])
        return bool(tools) and div(".own-tools")[tools]

    def _centre(self, scene: Scene[View], extras: Extras, practice: Held | None) -> Node:
        game, screens = self._game, self._screen.screens
        if self._seating.is_changing:
            done = control(
                self._seating.on_seats_done, look=".primary", data_next=True, data_focus=True
            )
            ask = p(".headline")[say("Drag each seat to where its player sits.")]
            return centre.both_ways("news", [div(".words")[ask], done[say("Done")]])
        if not self._is_taught and scene.here and self._is_opening:
            return self._practice(practice)
        way_on = scene.is_resting and centre.way_on(scene, screens)
        if scores := game.scores(scene):
            news = centre.both_ways("news", game.words(scene))
            return news, centre.both_ways("round-scores", [scores, way_on])
        line: Node
        if self._has_practised:
            line = say("That is how. To choose a number, just let go on it.")
        else:
            line = centre.status(scene, *game.status(scene.view))
        buttons = way_on or extras.while_waiting
        below = div(".row")[buttons] if buttons else p(".status")[line]
        return centre.both_ways("news", [game.words(scene), below], game.between(scene))

    def _practice(self, held: Held | None) -> Node:
        """In the open, on the felt, so that one person's try shows everybody."""
        name = say("Try it")
        grip = button(
            id=f"crest-{PRACTICE}",
            type="button",
            class_="hold",
            aria_label=name,
            aria_describedby="by-keyboard",
            data_practice=True,
            data_spot=True,
        )[crest(_NOBODY)]
        skip = control(self.on_skip_practice, look=".tool")[say("We know how")]
        dock = div(".berth.due.tint-silver", data_spot=bool(held))[
            grip,
            div(".seat-facts")[strong[name], skip],
            held and held_hand(held, _PRACTICE_CHAIR, Size(), name, private=False),
        ]
        state = progress_of(held.hold if held else None)
        return div(id=f"before-{PRACTICE}", class_="practice", data_state=state)[
            centre.both_ways("news", centre.practice_steps(), dock)
        ]
