"""The base class of each kind of extra. `rulebook.extras` exports them."""
