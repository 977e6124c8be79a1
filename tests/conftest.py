from gettext import NullTranslations

import pytest

from skull.ui.text.catalogue import language_in_use, use_language


@pytest.fixture(autouse=True)
def _back_to_english():
    """A page speaks one language, and so all the tablets of a test share theirs."""
    yield
    if language_in_use() != "en":
        use_language("en", NullTranslations())
