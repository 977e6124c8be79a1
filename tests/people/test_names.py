import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skull.people.names import NameFault, clean_name, name_faults, settle_names


def settled(typed):
    return settle_names(typed, str)


def test_spaces_are_trimmed_and_a_blank_gets_a_default():
    assert settled(["  Ana \t Lu ", " ", "\u200b"]) == ["Ana Lu", "Player 2", "Player 3"]


def test_a_default_steps_round_a_name_that_is_taken():
    assert settled(["", "player 1", ""]) == ["Player 2", "player 1", "Player 3"]


@pytest.mark.parametrize("pair", [("Ana", "ANA"), ("Émile", "E\u0301mile"), ("Straße", "STRASSE")])
def test_names_that_differ_only_in_case_or_encoding_are_duplicates(pair):
    assert name_faults(settled(pair)) == [None, NameFault.TAKEN]


@pytest.mark.parametrize("name", ["山田太郎", "فاطمة", "श्रीमती लक्ष्मी कृष्णमूर्ति", "👩‍👩‍👧", "x" * 20])
def test_names_in_any_script_are_kept(name):
    assert (settled([name]), name_faults([name])) == ([name], [None])


@pytest.mark.parametrize("name", ["x" * 21, "x" + "\u0301" * 200, "👍🏽" * 21, "🇫🇷" * 21])
def test_an_overlong_name_is_a_fault(name):
    assert name_faults([name]) == [NameFault.TOO_LONG]


@pytest.mark.parametrize("unseen", ["\u200b", "\u200e", "\xad", "\ufe0f", " \u3164", "\u2060"])
def test_what_cannot_be_seen_makes_no_new_name(unseen):
    assert name_faults(settled(["Ben", f"Ben{unseen}"])) == [None, NameFault.TAKEN]


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\uffa0 \u115f", "\ufe0f", "\u0301 \u0301"])
def test_a_name_with_nothing_to_see_is_blank(name):
    assert settled([name]) == ["Player 1"]


@pytest.mark.parametrize("emoji", ["👍🏽", "👨‍👩‍👧‍👦", "🇫🇷", "1️⃣", "🏳️‍🌈", "👩🏻‍❤️‍💋‍👨🏿"])
def test_an_emoji_is_one_letter(emoji):
    assert name_faults(settled([emoji * 20, f"x{emoji * 20}"])) == [None, NameFault.TOO_LONG]


def test_a_name_cannot_turn_the_text_after_it_backwards():
    assert clean_name("Ana\u202e\x00") == "Ana"


@settings(derandomize=True)
@given(st.text())
def test_a_clean_name_is_left_alone_so_its_save_always_opens(text):
    assert clean_name(clean_name(text)) == clean_name(text)
