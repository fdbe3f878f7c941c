from hypothesis import example, given
from hypothesis import strategies as st

from rollwork.reading.changes import differing_stretch

texts = st.text("ab\n", max_size=6)


@given(texts, texts)
@example("aa", "aaa")
def test_the_stretch_turns_one_text_into_the_other_and_cannot_be_narrowed(one, other):
    start, removed, added = differing_stretch(one, other)
    before, after = one[:start], one[start + len(removed) :]
    assert (before + removed + after, before + added + after) == (one, other)
    if removed and added:
        assert removed[0] != added[0]
        assert removed[-1] != added[-1]
