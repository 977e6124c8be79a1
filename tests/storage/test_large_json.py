import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skull.games.steps import finish
from skull.storage import large_json
from skull.storage.faults import DecodeError

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('"\\[]{}, aé', max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text('"]a', max_size=3), inner),
    max_leaves=10,
)


def outcome(read, error):
    try:
        return [read()]
    except error:
        return "refused"


@settings(max_examples=500, deadline=None, derandomize=True)
@given(JSON, st.sampled_from([None, 2]), st.integers(0, 99), st.sampled_from(["", *',:"[]{} ']))
def test_it_reads_and_refuses_what_the_standard_parser_does(data, indent, at, splice):
    whole = json.dumps(data, indent=indent)
    at %= len(whole)
    for text in (whole, whole[:at] + splice + whole[at + 1 :], whole[:at] + splice + whole[at:]):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(large_json, "STEP", 64)
            ours = outcome(lambda t=text: finish(large_json.read_json(t.encode())), DecodeError)
        assert ours == outcome(lambda t=text: json.loads(t), ValueError)


@pytest.mark.parametrize("content", [b" " * 8_000_000 + b"[]", b"[" + b'{"a": [1]},' * 500 + b"1]"])
def test_a_long_file_takes_many_steps(content):
    assert sum(1 for _ in large_json.read_json(content)) > 60
