"""Each language has every sentence, and writes lists, numbers and dates in its own way."""

import datetime
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from skull.build.catalogue import TEMPLATE
from skull.build.locales import LOCALES, TRANSLATED, compiled, faults, read
from skull.ui.text import formats
from skull.ui.text.catalogue import speaking


@pytest.fixture(params=TRANSLATED)
def code(request):
    with speaking(request.param, GNUTranslations(BytesIO(compiled(request.param)))):
        yield request.param


def test_no_entry_is_missing_stale_fuzzy_or_mismatched(code):
    assert list(faults(read(code), read_po(BytesIO(TEMPLATE.read_bytes())))) == []


def test_every_catalogue_is_of_a_language_on_offer_and_has_a_glossary():
    for suffix in ("po", "md"):
        assert {path.stem for path in LOCALES.glob(f"*.{suffix}")} == set(TRANSLATED)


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


def test_lists(code):
    for names in (["Ana"], ["Ana", "Ben"], ["Ana", "Ben", "Chidi", "Dana"]):
        assert formats.listed(names) == format_list(names, locale=code)
        assert formats.either(names) == format_list(names, "or", locale=code)


def test_spanish_changes_and_and_or_before_their_own_sounds():
    with speaking("es", GNUTranslations(BytesIO(compiled("es")))):
        ands = [formats.listed(["Ana", name]) for name in ("Inés", "Hilda", "Hierro", "Yago")]
        ors = [formats.either(["7", other]) for other in ("8", "9", "11", "Óscar")]
    assert ands == ["Ana e Inés", "Ana e Hilda", "Ana y Hierro", "Ana y Yago"]
    assert ors == ["7 u 8", "7 o 9", "7 u 11", "7 u Óscar"]


def test_numbers(code):
    def spaced(text):
        return " ".join(text.split())

    assert formats.number(1_234_567) == format_decimal(1_234_567, locale=code)
    assert formats.decimal(12.5) == format_decimal(12.5, locale=code)
    assert spaced(formats.percent(1, 4)) == spaced(format_percent(0.25, locale=code))


def test_french_writes_only_the_first_of_a_month_as_an_ordinal():
    noons = (datetime.datetime(2026, 3, day, 12) for day in (1, 2, 21))
    with speaking("fr", GNUTranslations(BytesIO(compiled("fr")))):
        written = [formats.date(noon.timestamp() * 1000) for noon in noons]
    assert written == ["1er mars 2026", "2 mars 2026", "21 mars 2026"]


def test_dates(code):
    for month in range(1, 13):
        noon = datetime.datetime(2026, month, 25, 12)
        written = formats.date(noon.timestamp() * 1000).replace("\u00a0", " ")
        assert written == format_date(noon, "long", locale=code)
