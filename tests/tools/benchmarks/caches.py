"""What each module-level cache saves: python -m tests.tools.benchmarks.caches

Each cache is switched off in turn, and the work that uses it is timed with and without it. A cache
that is not listed here is an error, so that none is added without being measured.
"""

import gc
import pkgutil
import sys
import time
from contextlib import ExitStack
from functools import cache, partial
from importlib import import_module
from itertools import cycle
from random import Random
from statistics import median
from unittest.mock import patch

import rulebook
from rulebook import Match, bots, from_data, protocol, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.adapters import openspiel, pettingzoo
from rulebook.fish_or_cut_bait._play.solver import solver_of
from tests.tools.benchmarks.adapters import episode
from tests.tools.benchmarks.hosting import drawn_move, hosted_move
from tests.tools.benchmarks.speed import ours

ROUNDS, SECONDS = 5, 0.1
FISH, UKAI = fish.Config(players=3, roll_ms=3000), ukai.Config()


@cache
def played(config):
    match = Match.new(config, seed=1)
    return bots.play_on(match, dict.fromkeys(range(3), bots.make("greedy", config)), Random(1))


def host(config, work=hosted_move):
    match = Match.new(config, seed=1)
    for each in played(config).moves[:30]:
        match, _ = work(match, each.move)


def ask_the_protocol(server=protocol.Server()):  # noqa: B008 - one server for every call
    server.handle({"jsonrpc": "2.0", "id": 1, "method": "close", "params": {"match": "none"}})


def step_in_openspiel():
    openspiel.game(UKAI).new_initial_state().legal_actions()


IN_THE_AIR = fish.apply(fish.apply(fish.start(FISH), fish.Flip()), fish.Roll([1, 2, 3, 4]))
LATE_VIEW = played(UKAI).at(played(UKAI).revision - 1).view(None)
FLIPPED = Match.new(FISH).play(0, "flip").view(0)


def hint_with_new(option, lowest, changes=cycle(range(50))):  # noqa: B008 - one for every call
    """More configs than there are judges in the cache."""
    config = FISH.replace(**{option: lowest + next(changes)})
    bots.win_chances(fish.view(fish.start(config), 0), Random(1))


WORK = {
    "a playout of Fish": (lambda: ours(FISH, Random(1)), "_landings"),
    "a playout of Ukai": (lambda: ours(UKAI, Random(1)), "_row_odds"),
    "the odds of a roll": (lambda: fish.chance_outcomes(IN_THE_AIR), "_odds"),
    "guessing a state": (
        partial(ukai.sample_state, LATE_VIEW, Random(1)),
        "_possible_pasts _face_down",
    ),
    "a hosted move": (partial(host, UKAI), "_writer _config"),
    "a drawn move": (partial(host, UKAI, drawn_move), "box_for"),
    "decoding a state": (
        partial(from_data, ukai.State, to_data(played(UKAI).state)),
        "class_shape",
    ),
    "parsing notation": (lambda: ukai.parse_action("sail b1"), "_grammar_of _fields_of"),
    "parsing a card's name": (
        lambda: ukai.parse_action("discard large rock"),
        "letters_and_digits card_spellings",
    ),
    "parsing a space's name": (lambda: ukai.parse_action("sail to b1"), "space_spellings"),
    "parsing a die's name": (lambda: fish.parse_action("roll red and blue"), "spellings"),
    "narrating": (
        lambda: played(UKAI).narrate(0, 20, lang="ja"),
        "_catalogues _load",
    ),
    "a request": (ask_the_protocol, "params_shape"),
    "a hint": (lambda: bots.win_chances(FLIPPED, Random(1)), "shared_judge"),
    "a hint with a new timer": (partial(hint_with_new, "turn_ms", 43_000), "_standings_for"),
    "a hint with new rounds": (partial(hint_with_new, "rounds", 1), "_turn_for"),
    "valuing moves": (lambda: bots.move_values(FLIPPED), "_solver_for_dice"),
    "finding the solver": (lambda: solver_of(FISH), "one_untimed_turn"),
    "an episode of Ukai": (
        partial(episode, pettingzoo.env(UKAI), Random(1)),
        "one_hot _counts",
    ),
    "an episode of Fish": (partial(episode, pettingzoo.env(FISH), Random(1)), "_dice"),
    "observing Ukai": (lambda: UKAI.game.encoding().features(LATE_VIEW), "fraction _turn"),
    "observing Fish": (lambda: FISH.game.encoding().features(FLIPPED), "_biggest_fish"),
    "writing notation": (lambda: str(ukai.Decline()), "tag_of"),
    "starting in OpenSpiel": (step_in_openspiel, "_numbered"),
}


def caches():
    """Each cached function, with every module and name under which it can be called."""
    for module in pkgutil.walk_packages(rulebook.__path__, "rulebook."):
        if module.name != "rulebook.__main__":
            import_module(module.name)
    found = {}
    for module in [each for name, each in sys.modules.items() if name.startswith("rulebook")]:
        for name, value in vars(module).items():
            if hasattr(value, "cache_clear"):
                found.setdefault(name, (value, []))[1].append(module)
    return found


def seconds(work):
    work()
    gc.collect()
    calls, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        work()
        calls += 1
    return spent / calls


def slowdown(work, name, function, modules):
    with_cache = seconds(work)
    with ExitStack() as patches:
        for module in modules:
            patches.enter_context(patch.object(module, name, function.__wrapped__))
        return seconds(work) / with_cache


if __name__ == "__main__":
    unmeasured = caches()
    del unmeasured["_registered"]  # it is there to register each game once, and not for speed
    for title, (work, names) in WORK.items():
        for name in names.split():
            function, modules = unmeasured.pop(name)
            ratio = median(slowdown(work, name, function, modules) for _ in range(ROUNDS))
            print(f"{title:24} takes {ratio:8.2f} times as long without {name}")
    sys.exit(f"not measured: {', '.join(unmeasured)}" if unmeasured else None)
