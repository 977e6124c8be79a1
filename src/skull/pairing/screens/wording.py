"""What pairing says when something is in the way."""

from ..direct.codes import Fault, Kind
from ..protocol.messages import Reason

NO_WEBRTC = (
    "This browser has no WebRTC, which phones need in order to talk to the table, or it is"
    " switched off. Try a current Chrome, Safari or Firefox, or pass one device round."
)
NO_NETWORK = (
    "This device has no network address to offer. Join the same Wi-Fi or hotspot as the other"
    " device (it needs no internet), turn off any VPN, and try again."
)
CAMERA_HELPS = (
    "Browsers hide most network addresses from a page that may not use the camera, so allowing it"
    " can help, above all on a hotspot."
)
NO_CAMERA = "This page cannot use a camera here (that needs HTTPS), so paste the code."
CAMERA_FAILED = "The camera did not start. Allow it for this page, or paste the code."
LOCAL_ADDRESS = (
    "This link’s address works only on this device. On the phone, open the app from its public"
    " address, choose “Join a table”, and scan or paste the invitation there."
)
SERVERS_SILENT = "None of your servers answered, so this invitation works only on this network."
THINGS_TO_TRY = (
    "Put both devices on the same Wi-Fi, or on one phone’s hotspot. Guest and hotel networks often"
    " keep devices apart.",
    "Turn off any VPN, and let the browser use the local network if it asks.",
    "Keep both screens on, with this app in front.",
    "In different places? The table needs its own ICE servers, under “Distant friends”.",
)

_HOW_TO_UPDATE = "open the app’s home screen there while online, and choose “Update now”."
_EITHER = {
    Fault.EMPTY: "There is no code yet: scan or paste one first.",
    Fault.CUT_OFF: "That code is cut off. Copy all of it, and paste it again.",
    Fault.DAMAGED: "That code is damaged: some of its letters are wrong. Copy it again.",
}
FAULTS = {
    Kind.ANSWER: _EITHER
    | {
        Fault.NOT_A_CODE: "That is not an answer from this app. An answer starts with SKA.",
        Fault.OTHER_KIND: "That is an invitation. Open it on the phone, and bring its answer here.",
        Fault.NEWER: f"The phone has a newer version. Update this device: {_HOW_TO_UPDATE}",
        Fault.OLDER: f"The phone has an older version. Update the phone: {_HOW_TO_UPDATE}",
        Fault.USED: "That answer’s invitation is already used. Open this new one on the phone.",
        Fault.OTHER_SEAT: "That is the wrong answer: it is for another seat’s invitation.",
        Fault.UNKNOWN: "That is the wrong answer: it is for an older invitation, or another"
        " table’s. Open this one on the phone.",
    },
    Kind.INVITATION: _EITHER
    | {
        Fault.NOT_A_CODE: "That is not an invitation from this app. Ask for the whole link.",
        Fault.OTHER_KIND: "That is an answer, for the table. This phone needs the invitation.",
        Fault.NEWER: f"The table has a newer version. Update this phone: {_HOW_TO_UPDATE}",
        Fault.OLDER: f"The table has an older version. Update the table’s device: {_HOW_TO_UPDATE}",
        Fault.USED: "That invitation is already used. Ask the table for a new one.",
    },
}

LOST = "The connection to the table has ended. Your seat is kept: ask for a new invitation."
OUT_OF_REACH = "The table is out of reach. Trying again…"
NONSENSE = (
    "The table is not making sense",
    "It sent a game that cannot be shown. If this stays, update both devices and pair again.",
)
_TAKE_IT_BACK = "To have it back here, choose “Own phone” for it in the table’s menu."
STANDBY = {
    Reason.PAUSED: ("The game is paused", "Stay here: it comes back when the table resumes it."),
    Reason.AT_THE_TABLE: ("Your seat is being played on the table’s device", _TAKE_IT_BACK),
    Reason.COMPUTER: ("A computer is playing your seat", _TAKE_IT_BACK),
    Reason.NO_SEAT: ("This phone has no seat in this game", "Ask the table for an invitation."),
}
