"""What each release stored and answered, and what it means to still give that."""

import json
from math import isclose
from pathlib import Path

import pytest

from rulebook import find_game, from_data, to_data

RELEASES = Path(__file__).parent


def stored(name):
    """The lines of every release's `<name>.jsonl`, by release and id."""
    found = {
        f"{path.parent.name}-{case['id']}": case
        for path in sorted(RELEASES.glob(f"v*/{name}.jsonl"))
        for case in map(json.loads, path.read_text("utf-8").splitlines())
    }
    assert found, f"no release has {name}.jsonl"
    return found


def each(name, having="id"):
    """Run a test on each stored `case` that has the key `having`."""
    cases = [pytest.param(case, id=key) for key, case in stored(name).items() if having in case]
    assert cases, f"no case in {name}.jsonl has {having}"
    return pytest.mark.parametrize("case", cases)


def losses(old, new, path="$"):
    """Where `new` no longer gives `old`. An object may gain keys.

    In `old`, "<any>" stands for what may improve, such as English, and {"<includes>": [...]} for a
    list that may grow.
    """
    match old, new:
        case "<any>", _:
            pass
        case {"<includes>": items}, list():
            for item in items:
                if all(any(losses(item, other)) for other in new):
                    yield f"{path} has lost {item!r}"
        case dict(), dict():
            for key in old:
                if key in new:
                    yield from losses(old[key], new[key], f"{path}.{key}")
                else:
                    yield f"{path}.{key} is gone"
        case list(), list() if len(old) == len(new):
            for n, item in enumerate(old):
                yield from losses(item, new[n], f"{path}[{n}]")
        case float(), float() if isclose(old, new, abs_tol=1e-6):
            pass
        case _ if type(old) is not type(new) or old != new:
            yield f"{path} was {old!r}, and is {new!r}"


def assert_kept(old, new):
    lost = list(losses(old, to_data(new)))
    assert not lost, "\n".join(lost)


def opened(cls, data):
    """The value that was stored as `data`, which must have lost nothing on the way in."""
    value = from_data(cls, data)
    assert_kept(data, value)
    return value


def config_of(case):
    return opened(find_game(case["game"]).types.config, case["config"])


def texts(actions):
    return [str(action) for action in actions]
