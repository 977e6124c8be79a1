"""Each language has every sentence, with the placeholders and plurals that it needs."""

import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from skull.build.i18n.catalogue import TEMPLATE
from skull.build.i18n.locales import LOCALES, TRANSLATED, compiled, faults, read


@pytest.fixture(params=TRANSLATED)
def code(request):
    return request.param


def test_no_entry_is_missing_stale_fuzzy_or_mismatched(code):
    assert list(faults(read(code), read_po(BytesIO(TEMPLATE.read_bytes())))) == []


def test_every_catalogue_is_of_a_language_on_offer_and_has_a_glossary():
    assert {path.stem for path in LOCALES.glob("*.po")} == set(TRANSLATED)
    assert {path.stem for path in LOCALES.glob("*.md")} == {"en", *TRANSLATED}


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_no_sentence_has_a_word_that_its_glossary_retires(language):
    glossary = (LOCALES / f"{language}.md").read_text(encoding="utf-8")
    words = re.findall(r"`(.+?)`", glossary.partition("## Retired")[2])
    retired = re.compile(r"\b(?:" + "|".join(map(re.escape, words)) + r")\b", re.IGNORECASE)
    if language == "en":
        entries = [each.id for each in read_po(BytesIO(TEMPLATE.read_bytes())) if each.id]
    else:
        entries = [each.string for each in read(language) if each.id]
    texts = (each if isinstance(each, str) else " ".join(each) for each in entries)
    assert words, "list them under a heading, Retired"
    assert [text for text in texts if retired.search(text)] == []


ONE = 'msgid "Pass to {name}"\nmsgstr "%s"\n'
SEVERAL = 'msgid "{n} disc"\nmsgid_plural "{n} discs"\nmsgstr[0] "%s"\nmsgstr[1] "%s"\n'
GOOD_ONE, GOOD_SEVERAL = ONE % "An {name}", SEVERAL % ("{n} Scheibe", "{n} Scheiben")


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ((GOOD_ONE, GOOD_SEVERAL), None),
        ((GOOD_SEVERAL,), "missing"),
        ((ONE % "", GOOD_SEVERAL), "missing"),
        ((GOOD_ONE, SEVERAL % ("{n} Scheibe", "")), "missing"),
        (("#, fuzzy\n" + GOOD_ONE, GOOD_SEVERAL), "fuzzy"),
        ((GOOD_ONE, GOOD_SEVERAL, 'msgid "Gone"\nmsgstr "Weg"\n'), "stale"),
        ((GOOD_ONE, GOOD_SEVERAL, '#~ msgid "Gone"\n#~ msgstr "Weg"\n'), "stale"),
        ((ONE % "An {Name}", GOOD_SEVERAL), "mismatched placeholders"),
        ((ONE % "Weiter", GOOD_SEVERAL), "mismatched placeholders"),
        ((ONE % "An {name.upper}", GOOD_SEVERAL), "mismatched placeholders"),
        ((GOOD_ONE, SEVERAL % ("{n} Scheibe", "Scheiben")), "mismatched placeholders"),
        ((ONE % "An {name", GOOD_SEVERAL), "a stray brace"),
    ],
)
def test_each_kind_of_fault_is_found(entries, fault):
    template = Catalog()
    template.add("Pass to {name}")
    template.add(("{n} disc", "{n} discs"))
    found = faults(read_po(BytesIO("\n".join(entries).encode())), template)
    assert [each.partition(":")[0] for each in found] == ([fault] if fault else [])


def test_the_singular_is_for_the_numbers_that_the_language_says(code):
    plural, is_one = GNUTranslations(BytesIO(compiled(code))).plural, Locale(code).plural_form
    assert [plural(n) == 0 for n in range(200)] == [is_one(n) == "one" for n in range(200)]


def test_a_compiled_catalogue_does_not_say_when_it_was_built(code):
    """Or else each build would be a new release, which every device downloads."""
    assert GNUTranslations(BytesIO(compiled(code))).info()["pot-creation-date"].startswith("1970")
