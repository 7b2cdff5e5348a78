"""Hypothesis strategies that damage good JSON: in its values, its keys or its bytes."""

import json

from hypothesis import strategies as st

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-2, 13)
    | st.floats(allow_nan=False)
    | st.text(max_size=12)
    | st.sampled_from(["dice", "cards", "lift", "AS", "3x6", "\ud800", "İ", 10**30]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


def _damage(draw, tree):
    if not (isinstance(tree, (dict, list)) and tree) or draw(st.integers(0, 9)) == 5:
        return draw(JUNK)
    tree = tree.copy()
    key = draw(st.sampled_from([*tree] if isinstance(tree, dict) else range(len(tree))))
    if draw(st.integers(0, 9)) == 5:
        del tree[key]
    else:
        tree[key] = _damage(draw, tree[key])
    return tree


@st.composite
def mangled(draw, samples):
    sample = json.loads(json.dumps(draw(st.sampled_from(samples))))
    if draw(st.integers(0, 4)) < 4:
        return json.dumps(_damage(draw, sample)).encode()
    data = json.dumps(sample).encode()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 9)) :]
