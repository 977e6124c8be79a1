"""What the page says before Python runs. The build writes it into the page and its scripts."""

from collections.abc import Iterable

from .catalogue import say, say_as
from .formats import either


def title() -> str:
    return say("Skull & Skull King")


def page_words() -> dict[str, str]:
    """By their names in `index.html` and the manifest."""
    return {
        "title": title(),
        "short_title": say_as("the app, under its icon", "Skull"),
        "description": say(
            "Play Skull and Skull King on one tablet, offline. An unofficial fan project."
        ),
        "preview": say("A skull between two flowers, and the Skull King between two other cards."),
        "start_up": say("Start-up"),
        "no_script": say("These games need JavaScript. Turn it on for this page, then reload."),
        "retry": say("Retry"),
    }


def preview_words() -> dict[str, str]:
    """For the picture that a chat app shows with a link."""
    return {
        "title": title(),
        "skull": say("Bluff with flowers"),
        "skull_king": say("Bid your tricks"),
    }


def check_words(oldest_browsers: Iterable[str]) -> dict[str, str]:
    """For `browser-check.js`."""
    return {
        "tooOld": say(
            "This browser is too old for the games. They need at least {browsers}. On an iPad or"
            " iPhone, every browser is updated with the system, in Settings.",
            browsers=either(oldest_browsers),
        ),
        "noWebAssembly": say(
            "The games need WebAssembly, which is turned off in this browser. If Lockdown Mode is"
            " on, turn it off for this site."
        ),
    }


def loader_words() -> dict[str, str]:
    """For `loader.js`, which fills in the placeholders itself."""
    file, status, reason = "{file}", "{status}", "{reason}"
    return {
        "downloading": say("Downloading the games…"),
        "starting": say("Starting…"),
        "damaged": say(
            "Could not load the games: {file} arrived incomplete or damaged. Check the connection,"
            " then retry.",
            file=file,
        ),
        "refused": say(
            "Could not load the games: the server answered {status} for {file}. Check the"
            " connection, then retry.",
            status=status,
            file=file,
        ),
        "cutOff": say(
            "Could not load the games: the download of {file} was cut off. Check the connection,"
            " then retry.",
            file=file,
        ),
        "noPython": say(
            "Could not start the games: this browser could not run Python ({reason})", reason=reason
        ),
        "crashed": say("Could not start the games: {reason}", reason=reason),
    }
