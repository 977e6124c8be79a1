import gc
import sys
from abc import ABCMeta
from functools import cache, lru_cache
from gettext import NullTranslations

import pytest
from htpy import _attributes, _elements, _types

from skull.ui.text.catalogue import use_language
from skull.ui.text.intl import PlainEnglish

# Whole games draw thousands of screens. None of this changes what is drawn, and it nearly halves
# their time: less collecting of garbage, and a memory for what htpy works out again for each tag.
gc.set_threshold(50_000)
_elements.id_class_names_from_css_str = cache(_elements.id_class_names_from_css_str)
_elements._python_to_html_name = cache(_elements._python_to_html_name)
_attributes._force_escape = lru_cache(10_000, typed=True)(_attributes._force_escape)
if sys.version_info < (3, 12):  # Later versions remember by themselves which types fit a protocol.
    _types.HasHtml.__class__ = ABCMeta


def pytest_collection_finish():
    gc.freeze()  # What the tests' modules hold is never garbage, and need not be searched for it.


@pytest.fixture(autouse=True)
def _back_to_english():
    """A page speaks one language, and so all the tablets of a test share theirs."""
    yield
    use_language("en", NullTranslations(), PlainEnglish())
