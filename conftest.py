import gc
import sys
import typing
from functools import cache
from gettext import NullTranslations

import pytest

from skull.ui.text.catalogue import use_language
from skull.ui.text.intl import PlainEnglish

# Whole games draw thousands of screens, and these two are a quarter of their time.
gc.set_threshold(50_000)
if sys.version_info < (3, 12):  # Later versions remember a protocol's members by themselves.
    typing._get_protocol_attrs = cache(typing._get_protocol_attrs)


def pytest_collection_finish():
    gc.freeze()  # What the tests' modules hold is never garbage, and need not be searched for it.


@pytest.fixture(autouse=True)
def _back_to_english():
    """A page speaks one language, and so all the tablets of a test share theirs."""
    yield
    use_language("en", NullTranslations(), PlainEnglish())
