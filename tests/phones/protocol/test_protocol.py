"""The table and its phones, over a channel that drops, repeats and delays."""

import json
import random
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from hashlib import sha256
from typing import get_args

import pytest

from skull.games import GAMES, game_named
from skull.games.game import Pause
from skull.phones.protocol.connection import BEAT_MS, QUIET_BEATS, TABLE_END
from skull.phones.protocol.messages import VERSION, FromPhone, FromTable, StandbyCause
from skull.storage.format.codec import encode
from skull.storage.format.saves import write_save
from skull.table.table import Table
from tests.games.support import disguise
from tests.phones.network import InvitedTo, Party, Peer
from tests.saves import EVERYTHING, fresh_save, open_table, played, random_move

SILENCE = BEAT_MS * (QUIET_BEATS + 1)
SAVES = {
    "skull": fresh_save("skull", 4),
    "skull-king": fresh_save("skull-king", 4, EVERYTHING, schedule=(2, 5)),
}
KING = fresh_save("skull-king", 3, schedule=(3, 3))


def turn_of(seat, save=SAVES["skull"], phase="lay"):
    return played(save, lambda view: view.turn.seats == (seat,) and view.phase.value == phase)


def move(party, seat, action, /, **changes):
    return ["Move", {"ticket": party.last_update(seat)["ticket"], "action": action, **changes}]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_in_a_storm_a_game_ends_with_each_move_made_once_where_it_was_meant(game, seed):
    party, rng = Party(replace(SAVES[game], seed=str(seed)), (1, 2, 3), seed), random.Random(seed)
    table, meant = party.table, {1: [], 2: [], 3: []}
    party.network.storm()
    while not table.view(None).winners:
        if table.view(0).legal:
            table.play(0, rng.choice(table.view(0).legal))
        for seat, phone in party.phones.items():
            board = phone.state
            if board.ready and board.view(seat).legal:
                meant[seat].append(action := rng.choice(board.view(seat).legal))
                board.play(seat, action)
            elif board.view(None).turn.pause is Pause.TAP:
                board.move_on()
        party.wait(700)
    party.wait(60_000)
    for seat, phone in party.phones.items():
        made = [entry for entry in table.save.log if entry.startswith(f"{seat} ")]
        assert made == [f"{seat} {action}" for action in meant[seat]]
        assert phone.state.view(seat) == table.view(seat)
        assert phone.state.view(None) == table.view(None)


@pytest.mark.parametrize("game", GAMES)
def test_what_a_seat_cannot_know_changes_nothing_that_its_phone_is_sent(game):
    table, rng = open_table(SAVES[game]), random.Random(1)

    def sent(save, state):
        party = Party(save, seats=())
        party.table._state, party.table._views = state, {}
        return party.join(1, "phone").peer.received

    while not table.view(None).winners:
        other = disguise(table.game, table._state, 1, rng)
        assert sent(replace(table.save, seed="other"), other) == sent(table.save, table._state)
        for _ in range(3):
            if not table.view(None).winners:
                random_move(table, rng)


def test_no_phone_learns_what_identifies_another():
    party = Party(KING)
    assert party.table.seats[2].guest
    assert party.table.seats[2].guest not in "".join(party.phones[1].peer.received)
    assert "phone-" not in write_save(party.table.save)


@pytest.mark.parametrize("game", GAMES)
def test_sealed_choices_made_at_the_same_moment_all_count(game):
    party = Party(SAVES[game], (0, 1, 2, 3))
    before = party.table.moves
    for seat, phone in party.phones.items():
        phone.state.play(seat, phone.state.view(seat).legal[0])
    party.wait()
    assert sorted(entry[0] for entry in party.table.save.log[before:]) == list("0123")


def test_a_sealed_bid_outlives_somebody_elses_take_back():
    party = Party(KING)
    party.table.play(0, party.table.view(0).legal[0])
    party.wait()
    bid = move(party, 1, "bid 2")
    party.table.take_back()
    party.say(1, bid)
    assert party.table.save.log[-1] == "1 bid 2"


def test_a_move_that_answers_one_since_taken_back_is_dropped():
    party = Party(turn_of(0))
    table = party.table
    table.play(0, table.game.parse_action("bid 1"))
    party.wait()
    late = move(party, 1, "pass")
    table.take_back()
    table.play(0, table.game.parse_action("bid 2"))
    party.say(1, late)
    assert table.save.log[-1] == "0 bid 2"
    party.say(1, move(party, 1, "pass"))
    assert table.save.log[-1] == "1 pass"


def test_a_repeated_bid_is_not_taken_for_the_next_rounds():
    party, rng = Party(KING), random.Random(1)
    bid = move(party, 1, "bid 0")
    party.say(1, bid)
    while party.table.view(None).round_number == 1:
        random_move(party.table, rng)
    before = party.table.save
    party.say(1, bid)
    assert party.table.save == before


def test_a_move_out_of_turn_or_for_another_seat_changes_nothing():
    party = Party(turn_of(2))
    before = party.table.save
    party.say(1, move(party, 1, "bid 1"))
    party.say(1, move(party, 1, "bid 1", seat=2))
    party.say(1, move(party, 2, "bid 1"))
    party.say(1, ["MoveOn", {"ticket": party.last_update(1)["ticket"]}])
    party.say(1, ["Hello", {"id": "", "secret": "phone-2", "name": "Mal", "version": VERSION}])
    party.say(1, ["TakeSeat", {"request": 1, "table": before.id, "seat": 2, "name": ""}])
    party.say(1, move(party, 1, "bid 1"))
    assert party.table.save == before


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "{",
        "[" * 2000,
        "9" * 2000,
        '"\\ud800"',
        '["Move"]',
        '["Move", null]',
        '[["Move"], {}]',
        '["Pong", {}]',
        '["Ping", {"seen": NaN}]',
        '["Move", {"ticket": true, "action": "bid 1"}]',
        '["Move", {"ticket": 1.0, "action": "bid 1"}]',
        '["Move", {"ticket": 1, "action": ["bid 1"]}]',
        '["Move", {"ticket": 1, "action": "bid 99"}]',
        '["Move", {"ticket": 1, "action": "gather"}]',
        '["Move", {"ticket": 1, "action": "bid 1"}]' + " " * TABLE_END.longest,
    ],
    ids=lambda text: text[:45],
)
def test_a_malformed_or_oversized_message_changes_nothing(text):
    party = Party(turn_of(1))
    before = party.table.save
    party.say(1, text)
    assert party.table.save == before
    party.say(1, '["Move", {"ticket": 1, "action": "bid 1"}]')
    assert party.table.save.log[-1] == "1 bid 1"


def test_a_phone_that_has_not_said_hello_is_told_nothing_and_moves_nothing():
    party = Party(turn_of(1), seats=())
    near, far, before = Peer(party.network), Peer(party.network), party.table.save
    near.connect(far)
    party.side.connect(near, InvitedTo(1))
    far.send('["Ping", {"seen": -1}]')
    far.send('["Move", {"ticket": 0, "action": "bid 1"}]')
    party.wait(SILENCE)
    assert (far.received, party.table.save) == ([], before)


def test_a_flood_draws_one_update_and_holds_nobody_up():
    party = Party(KING)
    flooder, before = party.phones[1].peer, party.table.save
    flooder.received.clear()
    for _ in range(5000):
        flooder.send('["Ping", {"seen": 0}]')
    party.wait()
    assert party.table.save == before
    assert len(flooder.received) <= TABLE_END.most_per_beat
    assert sum("Update" in text for text in flooder.received) == 1
    for seat in (1, 2):
        party.phones[seat].state.play(seat, party.table.view(seat).legal[0])
    party.wait()
    assert party.table.save.log[-1] == "2 bid 0"
    party.wait(2 * BEAT_MS)
    assert party.table.save.log[-1] == "1 bid 0"


def test_a_sleeping_phone_is_away_until_it_wakes_and_catches_up():
    party = Party(KING)
    sleeper = party.phones[1]
    sleeper.peer.asleep = True
    sleeper.state.play(1, sleeper.state.view(1).legal[2])
    party.wait(SILENCE)
    assert party.table.away == party.phones[2].state.away == (1,)
    party.table.play(0, party.table.view(0).legal[0])
    sleeper.peer.asleep = False
    party.wait(2 * BEAT_MS)
    assert party.table.away == party.phones[2].state.away == ()
    assert party.table.save.log[-1] == "1 bid 2"
    assert sleeper.state.view(1) == party.table.view(1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"on_phone": False}, StandbyCause.AT_THE_TABLE), ({"bot": "easy"}, StandbyCause.COMPUTER)],
)
def test_a_phone_neither_sees_nor_plays_a_seat_that_was_handed_over(change, reason):
    party = Party(KING)
    table, bid, seat = party.table, move(party, 1, "bid 1"), party.table.seats[1]
    party.phones[1].peer.received.clear()
    table.reseat(1, replace(seat, **change))
    table.play(0, table.view(0).legal[0])
    party.say(1, bid)
    assert party.phones[1].state is reason
    assert not any("Update" in text for text in party.phones[1].peer.received)
    table.reseat(1, seat)
    party.say(1, bid)
    assert table.save.log[-1] == "0 bid 0"
    assert party.phones[1].state.view(1) == table.view(1)


def test_after_the_table_reloads_a_phone_gets_its_own_seat_from_any_invitation():
    party = Party(Party(KING).table.save, seats=())
    assert party.table.away == (1, 2)
    assert party.join(1, "phone-2").state.here == (2,)
    assert party.table.away == (1,)


def test_a_phone_that_shows_anothers_digest_gets_only_the_seat_that_it_was_invited_to():
    party = Party(KING)
    assert party.join(0, party.table.seats[2].guest).state.here == (0,)
    assert party.phones[2].state.here == (2,)


def test_a_seat_paired_with_a_new_phone_is_lost_to_the_old_one():
    party = Party(KING)
    bid, before = move(party, 1, "bid 1"), party.table.moves
    assert party.join(1, "borrowed").state.here == (1,)
    party.say(1, bid)
    assert (party.phones[1].state.seats, party.table.moves) == ((), before)


@pytest.mark.parametrize("change", [{"on_phone": False}, {"bot": "easy"}])
def test_a_phone_gets_its_own_seat_back_whoever_plays_it_now(change):
    party = Party(KING, seats=(1,))
    party.table.reseat(1, replace(party.table.seats[1], **change))
    assert party.join(2, "phone-1").state.here == (1,)
    assert party.phones[1].connection.closed
    assert party.table.here == (0, 2)


@pytest.mark.parametrize(
    ("offered", "name"),
    [
        (" Zoë\n", "Zoë"),
        *((name, "Player 2") for name in ("", "ANA", "x" * 21, "\u202e\ud800", "Player 7")),
    ],
)
def test_a_nickname_names_a_seat_that_has_no_name_if_set_up_would_take_it(offered, name):
    party = Party(fresh_save("skull", names=("Ana", "Player 2", "Chidi")), seats=())
    party.join(1, "phone", name=offered)
    seat = party.table.seats[1]
    assert (seat.name, bool(seat.member)) == (name, name == "Zoë")


def test_a_phones_move_is_saved_before_any_phone_hears_of_it():
    party, order = Party(KING), []
    party.side.serve(Table(party.table.save, write=lambda _: order.append("saved")))
    party.wait()
    party.phones[2].peer.other.send = lambda _: order.append("sent")
    party.say(1, move(party, 1, "bid 1"))
    assert order == ["saved", "sent"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda update: update.update(game="chess"),
        lambda update: update.update(seat=7),
        lambda update: update.update(serial=1),
        lambda update: update.update(seats=update["seats"] * 9),
        lambda update: update.update(events=[["Exploded", {}]]),
        lambda update: update["seats"][0].update(name="x" * 500),
        lambda update: update["own"].update(seat=2),
        lambda update: update["own"].update(log=[]),
        lambda update: update["public"].update(winners=[9]),
        lambda update: update["public"].update(phase="<b>"),
        lambda update: update["public"]["players"][0].update(cards=10**9),
    ],
)
def test_a_phone_ignores_a_stale_or_impossible_update(spoil):
    party = Party(KING)
    phone, update = party.phones[1], party.last_update(1) | {"serial": 99, "moves": 77}
    sound = json.dumps(["Update", update])
    spoil(update)
    phone.peer.receive(json.dumps(["Update", update]))
    assert phone.state.moves == party.table.moves
    phone.peer.receive(sound)
    assert phone.state.moves == 77


def shape(hint):
    if is_dataclass(hint):
        return [hint.__name__, {each.name: shape(each.type) for each in fields(hint)}]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [encode(member) for member in hint]
    return list(map(shape, get_args(hint))) or str(hint)


def test_the_version_goes_up_whenever_the_messages_change_shape():
    games = map(game_named, GAMES)
    sent = [
        FromPhone,
        FromTable,
        *(t for game in games for t in (game.view_type, *game.event_types)),
    ]
    digest = sha256(json.dumps(list(map(shape, sent))).encode()).hexdigest()[:12]
    assert (VERSION, digest) == (5, "615651a26211"), "raise VERSION, and pin the new pair here"
