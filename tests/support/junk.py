"""JSON of any shape, for feeding to decoders."""

from hypothesis import strategies as st

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(max_size=3)
    | st.sampled_from([*ukai.Card, *ukai.Space, *fish.Face, "*", "over", "in-air"]).map(str),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("type"), inner),
    max_leaves=3,
)  # fmt: skip
