"""Why a save or a file cannot be read, in a sentence."""

from ...storage.format.errors import Cause, Fault
from .catalogue import Phrase

DAMAGED_CREW = Phrase(
    "A record of the Club’s people could not be read whole. It is kept as it was."
)
_SENTENCES = {
    Fault.UNREADABLE_FILE: Phrase("The browser could not read it."),
    Fault.FILE_TOO_LARGE: Phrase("It is larger than {detail} MB."),
    Fault.EMPTY: Phrase("It is empty."),
    Fault.UNKNOWN_ENCODING: Phrase("It is not text in UTF-8 or UTF-16."),
    Fault.NOT_JSON: Phrase("It is cut off or is not JSON (line {detail})."),
    Fault.TOO_DEEP: Phrase("It is nested too deeply."),
    Fault.TEXT_AROUND: Phrase("It has other text around it, such as a mail’s greeting."),
    Fault.NUMBER_TOO_LONG: Phrase("It holds a number that is far too long."),
    Fault.FROM_ANOTHER_APP: Phrase("It is not a file of games from this app."),
    Fault.A_PICTURE: Phrase("It is a picture."),
    Fault.AN_ARCHIVE: Phrase("It is a zip archive, or a document that is packed as one."),
    Fault.A_DOCUMENT: Phrase("It is a formatted document, such as RTF, PDF or a web page."),
    Fault.A_SPREADSHEET: Phrase("It is a spreadsheet (CSV), which holds no games."),
    Fault.NEWER_FORMAT: Phrase("It was written by a newer version of this app."),
    Fault.BAD_MEMBER: Phrase("A person’s name or id is not valid."),
    Fault.DAMAGED: Phrase("It is damaged."),
    Fault.NOT_A_NUMBER: Phrase("“{detail}” is not a whole number."),
    Fault.NOT_TEXT: Phrase("“{detail}” is not text."),
    Fault.NOT_A_BOOLEAN: Phrase("“{detail}” is not true or false."),
    Fault.NOT_NULL: Phrase("“{detail}” is not null."),
    Fault.NOT_A_LIST: Phrase("“{detail}” is not a list."),
    Fault.NOT_AN_OBJECT: Phrase("“{detail}” is not an object."),
    Fault.WRONG_LENGTH: Phrase("“{detail}” has the wrong length."),
    Fault.UNKNOWN_VALUE: Phrase("“{detail}” has an unknown value."),
    Fault.MISSING_FIELD: Phrase("It has no “{detail}”."),
    Fault.UNKNOWN_FIELD: Phrase("It has an unknown field, “{detail}”."),
    Fault.PAST_LIMIT: Phrase("“{detail}” is past its limit of {limit}."),
    Fault.UNKNOWN_FORMAT: Phrase("Its format is unknown."),
    Fault.UNKNOWN_GAME: Phrase("It is for an unknown game."),
    Fault.BAD_ID: Phrase("Its id is not valid."),
    Fault.BAD_SEED: Phrase("Its seed is not valid."),
    Fault.BAD_DATE: Phrase("Its date is not valid."),
    Fault.BAD_SEAT: Phrase("A seat is not valid."),
    Fault.BAD_WINNER: Phrase("Its winner is not at the table."),
    Fault.POINTS_TOO_LARGE: Phrase("Its point values are far too large."),
    Fault.SCORES_MISFIT: Phrase("Its scores do not fit its seats."),
    Fault.SCORES_DIFFER: Phrase("Its scores do not match its moves."),
    Fault.UNPLAYABLE_RULES: Phrase("Its rules cannot be played by its seats."),
    Fault.ILLEGAL_MOVE: Phrase("Its move {detail} breaks the rules."),
}


def word_cause(cause: Cause) -> str:
    return _SENTENCES[cause.fault](detail=cause.detail, limit=cause.limit)
