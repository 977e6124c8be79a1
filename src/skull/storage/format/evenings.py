"""Which games belong to one evening. It may run past midnight, so it ends in the morning."""

from datetime import date, datetime, time, timedelta

ENDS_AT = time(6)


def evening_of(at: float) -> date:
    """The day on which that moment's evening began, by the device's own clock."""
    moment = datetime.fromtimestamp(at / 1000)
    return moment.date() - timedelta(days=moment.time() < ENDS_AT)


def start_of(evening: date) -> int:
    return int(1000 * datetime.combine(evening, ENDS_AT).timestamp())


def evening_span(at: float) -> tuple[int, int]:
    """When that moment's evening begins, and when the next does."""
    evening = evening_of(at)
    return start_of(evening), start_of(evening + timedelta(days=1))
