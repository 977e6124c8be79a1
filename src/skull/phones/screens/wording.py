"""What pairing says when something is in the way."""

from typing import NamedTuple

from ...ui.text import Phrase, isolated, say
from ..direct.servers import LONGEST_TEXT, MOST_SERVERS, ServersError, ServersProblem
from ..protocol.envelope import CodeKind, CodeProblem
from ..protocol.messages import StandbyCause
from ..protocol.phone_game import MoveOutcome
from ..protocol.seating import usable_name

NO_WEBRTC = Phrase(
    "This browser has no WebRTC, which phones need in order to talk to the table, or it is"
    " switched off. Try a current Chrome, Safari or Firefox, or pass one device around."
)
NO_NETWORK = Phrase(
    "This device has no network address to offer. Join the same Wi-Fi or hotspot as the other"
    " device (it needs no internet), turn off any VPN, and try again."
)
THINGS_TO_TRY = (
    Phrase(
        "Put both devices on the same Wi-Fi, or on one phone’s hotspot. Guest and hotel networks"
        " often keep devices apart."
    ),
    Phrase("Turn off any VPN, and let the browser use the local network if it asks."),
    Phrase("Keep both screens on, with this app in front."),
    Phrase("In different places? The table needs its own ICE servers, under “Distant friends”."),
)


class Explanation(NamedTuple):
    title: Phrase
    text: Phrase


_TAKE_IT_BACK = Phrase("To have it back here, choose “Own phone” for it in the table’s menu.")
STANDBY = {
    StandbyCause.PAUSED: Explanation(
        Phrase("The table is between games"),
        Phrase("Stay here: this phone follows when it resumes one, or starts the next."),
    ),
    StandbyCause.AT_THE_TABLE: Explanation(
        Phrase("Your seat is being played on the table’s device"), _TAKE_IT_BACK
    ),
    StandbyCause.COMPUTER: Explanation(Phrase("A computer is playing your seat"), _TAKE_IT_BACK),
    StandbyCause.LOCKED: Explanation(
        Phrase("The table is closed to newcomers"),
        Phrase("Ask it to let you in. This page will notice."),
    ),
    StandbyCause.REMOVED: Explanation(
        Phrase("The table has removed this phone"),
        Phrase("You can ask for a seat again, and the table decides."),
    ),
    StandbyCause.ENDED: Explanation(
        Phrase("The room has ended"), Phrase("To play on, ask the table for a new invitation.")
    ),
}
FAREWELLS = (StandbyCause.REMOVED, StandbyCause.ENDED)

LAST_MOVE = {
    MoveOutcome.UNCONFIRMED: Phrase(
        "The table did not confirm your last move. It may have been lost."
    ),
    MoveOutcome.NOT_MADE: Phrase(
        "Your last move was not made: it did not reach the table in time."
    ),
    MoveOutcome.PLAYED_ON: Phrase("Your seat was played on while this phone was out of reach."),
}

_EITHER_CODE = {
    CodeProblem.EMPTY: Phrase("There is no code yet: scan or paste one first."),
    CodeProblem.CUT_OFF: Phrase("That code is cut off. Copy all of it, and paste it again."),
    CodeProblem.DAMAGED: Phrase(
        "That code is damaged: some of its letters are wrong. Copy it again."
    ),
}
_ANSWER = {
    CodeProblem.NOT_A_CODE: Phrase(
        "That is not an answer from this app. An answer starts with SKA."
    ),
    CodeProblem.OTHER_KIND: Phrase(
        "That is an invitation. Open it on the phone, and bring its answer here."
    ),
    CodeProblem.NEWER: Phrase(
        "The phone has a newer version. Update this device: go to Home there while online, and"
        " choose “Update now”."
    ),
    CodeProblem.OLDER: Phrase(
        "The phone has an older version. Update the phone: go to Home there while online, and"
        " choose “Update now”."
    ),
    CodeProblem.USED: Phrase(
        "That answer’s invitation is already used, and each works once. Scan the one that is"
        " showing now with that phone, and bring its new answer."
    ),
    CodeProblem.UNKNOWN: Phrase(
        "That answer is for another table, or from before this page was reloaded. Scan the"
        " invitation that is showing now with that phone, and bring its new answer."
    ),
}
_INVITATION = {
    CodeProblem.NOT_A_CODE: Phrase(
        "That is not an invitation from this app. Ask for the whole link."
    ),
    CodeProblem.OTHER_KIND: Phrase(
        "That is an answer, for the table. This phone needs the invitation."
    ),
    CodeProblem.NEWER: Phrase(
        "The table has a newer version. Update this phone: go to Home there while online, and"
        " choose “Update now”."
    ),
    CodeProblem.OLDER: Phrase(
        "The table has an older version. Update the table’s device: go to Home there while online,"
        " and choose “Update now”."
    ),
    CodeProblem.USED: Phrase("That invitation is already used. Ask the table for a new one."),
    CodeProblem.NO_ROOMS: Phrase(
        "That is a link to a room, which this page cannot enter. Open the link itself in a browser."
    ),
}
CODE_PROBLEMS = {
    CodeKind.ANSWER: _EITHER_CODE | _ANSWER,
    CodeKind.INVITATION: _EITHER_CODE | _INVITATION,
}

_SERVER_LINES = {
    ServersProblem.NO_ADDRESS: Phrase("Line {line} does not start with a stun: or turn: address."),
    ServersProblem.STUN_WITH_LOGIN: Phrase(
        "Line {line}: a STUN server takes nothing after its address."
    ),
    ServersProblem.TURN_WITHOUT_LOGIN: Phrase(
        "Line {line}: a TURN server needs a user name and a password."
    ),
    ServersProblem.NOT_ASCII: Phrase(
        "Line {line}: the user name and password must be plain ASCII."
    ),
}


def guest_label(name: str, number: int) -> str:
    """The number is the table's own, so no two phones look alike, whatever they call themselves."""
    if name := usable_name(name):
        return say("{name} (guest {number})", name=isolated(name), number=number)
    return say("Guest {number}", number=number)


def word_servers_error(error: ServersError) -> str:
    if error.problem is ServersProblem.TOO_MANY:
        return say(
            "An invitation has room for {servers} servers, in {characters} characters.",
            servers=MOST_SERVERS,
            characters=LONGEST_TEXT,
        )
    return _SERVER_LINES[error.problem](line=error.line)
