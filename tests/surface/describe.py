"""Describes the public Python names and the `skull` command, as one entry for each promise.

`released.json` is what this prints with the first release's `src` on PYTHONPATH. Entries may be
added to that file, but never changed or removed.
"""

import argparse
import inspect
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from typing import get_args, get_type_hints
from unittest.mock import patch

PUBLIC = {
    "skull.games": "GAMES game_named",
    "skull.games.chance": "Stream",
    "skull.games.game": "AnyGame CHANCE Event Game NOT_NOW OUT_OF_TURN Pause Refusal RefusedError"
    " Turn View require",
    "skull.games.skull": "Disc GAME GameState RULESETS Rules",
    "skull.games.skull.actions": "Action Bid Flip Gather Lay Lose NameStarter Pass parse_action",
    "skull.games.skull_king": "Card GAME GameState Player RULESETS Rank RoundState Rules Scoring"
    " Special Suit TrickState deal_hands get_legal_moves lead_suit resolve_trick score_round"
    " shuffle_deck",
    "skull.games.skull_king.actions": "Action Bid Deal Discard DoneLooking FirstDealer Load"
    " NameLeader Play Stake parse_action",
    "skull.bots": "Bot Choice Thinking bots_for decide",
    "skull.bots.skull": "BOTS",
    "skull.bots.skull_king": "BOTS",
}


def describe():
    return dict(sorted([*_python(), *_command()]))


def _python():
    public = dict(_public_names())
    for name, value in public.items():
        yield from _entries(name, value)
    for class_ in classes_within(public.values()):
        if class_ not in public.values():
            # Its module is not public, so it goes by its game and may move within that.
            package = ".".join(class_.__module__.split(".")[:3])
            yield from _class(f"{package}: {class_.__name__}", class_)


def _public_names():
    for path, names in PUBLIC.items():
        with suppress(ModuleNotFoundError):
            module = import_module(path)
            for name in names.split():
                if hasattr(module, name) and name in getattr(module, "__all__", [name]):
                    yield f"{path}.{name}", getattr(module, name)


def classes_within(roots):
    """The project's classes that `roots` hold, take or return, however deeply."""
    found, waiting = [], list(roots)
    while waiting:
        each = waiting.pop(0)
        if inspect.isfunction(each):
            waiting += get_type_hints(each).values()
        elif not isinstance(each, type):
            waiting += each if isinstance(each, tuple) else get_args(each)
            waiting += vars(each).values() if is_dataclass(each) and not get_args(each) else ()
        elif each.__module__.startswith("skull.games") and each not in found:
            found.append(each)
            waiting += get_type_hints(each).values()
    return found


def _entries(name, value):
    if isinstance(value, type):
        yield from _class(name, value)
    elif inspect.isfunction(value):
        yield f"{name}()", _parameters(value)
    elif isinstance(value, Mapping):
        for key, each in value.items():
            if callable(each):
                yield f"{name}[{key!r}]", "callable"
            else:
                yield from _entries(f"{name}[{key!r}]", each)
    elif get_args(value):
        yield name, "type"
    elif is_dataclass(value):
        yield from _instance(name, value)
    else:
        yield name, _text(value)


def _instance(name, value):
    for field, each in vars(value).items():
        if field == "event_types":
            yield from ((f"{name}.{field} has {kind.__name__}", "class") for kind in each)
        elif field == "rulesets":
            yield from ((f"{name}.{field} has {ruleset!r}", "ruleset") for ruleset in each)
        elif isinstance(each, type):
            yield f"{name}.{field}", "class"
        else:
            yield from _entries(f"{name}.{field}", each)


def _class(name, class_):
    if issubclass(class_, Enum):
        for member in class_:
            # Members of a StrEnum or an IntEnum stand in for their values, and callers rely on it.
            plain = "" if member == member.value else " (as .value only)"
            yield f"{name}.{member.name}", f"{member.value!r}{plain}"
        return
    yield name, "frozen class" if _is_frozen(class_) else "class"
    if issubclass(class_, Exception):
        yield f"{name} is a ValueError", str(issubclass(class_, ValueError))
    field_names = [each.name for each in fields(class_)] if is_dataclass(class_) else []
    if class_.__name__ == "Rules":
        # Rules are set by name, so a new one may go beside those that it belongs with.
        parameters = inspect.signature(class_).parameters.values()
        yield from ((f"{name}.{each.name}", _parameter(each)) for each in parameters)
        yield f"{name} needs", " ".join(p.name for p in parameters if p.default is p.empty)
    elif not getattr(class_, "_is_protocol", False):
        yield f"{name}()", _parameters(class_)
    inherited = dir(Exception)
    for member in dir(class_):
        if not (member.startswith("_") or member in field_names or member in inherited):
            value = getattr(class_, member)
            if inspect.isfunction(value):
                yield f"{name}.{member}()", _parameters(value)
            else:
                yield f"{name}.{member}", "attribute"


def _is_frozen(class_):
    return is_dataclass(class_) and class_.__dataclass_params__.frozen


def _parameters(function):
    return [_parameter(each) for each in inspect.signature(function).parameters.values()]


def _parameter(parameter):
    form = {
        parameter.POSITIONAL_ONLY: "positional {}",
        parameter.POSITIONAL_OR_KEYWORD: "{}",
        parameter.VAR_POSITIONAL: "*{}",
        parameter.KEYWORD_ONLY: "keyword {}",
        parameter.VAR_KEYWORD: "**{}",
    }[parameter.kind]
    default = "" if parameter.default is parameter.empty else f"={_text(parameter.default)}"
    # An underscore only marks a parameter as unused; the docs name it without.
    return form.format(parameter.name.removeprefix("_")) + default


def _text(value):
    """As `repr`, but without a dataclass's defaults, so that a new field changes nothing."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_text, value))})"
    if is_dataclass(value):
        changed = (each.name for each in fields(value) if getattr(value, each.name) != each.default)
        settings = (f"{name}={_text(getattr(value, name))}" for name in changed)
        return f"{type(value).__name__}({', '.join(settings)})"
    return repr(value)


class _ParsingError(Exception):
    """Stops the command as it is about to parse its words, and carries the parser and the words."""


def _about_to_parse(words):
    def stop(parser, args=None, namespace=None):
        raise _ParsingError(parser, args)

    with patch.object(argparse.ArgumentParser, "parse_known_args", stop):
        try:
            import_module("skull.cli.main").main(words)
        except _ParsingError as stopped:
            return stopped.args
    raise AssertionError("the command parsed nothing")


def _command():
    for words in [], ["--no-open"]:
        parser, meant = _about_to_parse(words)
        yield " ".join(["$ skull", *words, "means"]), " ".join(["skull", *meant])
    (commands,) = (each for each in parser._actions if not each.option_strings)
    for command, its_parser in commands.choices.items():
        name, actions = f"$ skull {command}", its_parser._actions
        needed = (each.option_strings or ["WORD"] for each in actions if each.required)
        yield f"{name} needs", " ".join(flags[0] for flags in needed)
        for action in actions:
            for flag in action.option_strings or ["WORD"]:
                yield f"{name} {flag}", _argument(flag, action)
                yield from ((f"{name} {flag} {each}", "choice") for each in action.choices or ())


def _argument(flag, action):
    if action.nargs == 0:
        return "a switch, on at first" if action.default is True else "a switch"
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    default = "every core" if (flag, action.default) == ("--jobs", cores) else repr(action.default)
    values = "one value" if action.nargs is None else f"{action.nargs} values"
    repeats = ", may be repeated" if isinstance(action, argparse._AppendAction) else ""
    return f"{values}{repeats}, default {default}"


if __name__ == "__main__":
    lines = (f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in describe().items())
    print("{", ",\n".join(lines), "}", sep="\n")
