"""How loading and playing scale with a match's length: python -m tests.tools.benchmarks.records"""

import time
import tracemalloc
from random import Random

from rulebook import Match, Record, from_json, to_json
from rulebook import fish_or_cut_bait as fish


def played(actions):
    """A real-time match in which nobody ever stops: a clock report, a roll and its outcome."""
    match, rng = Match.new(fish.Config(rounds=100), seed=1), Random(1)
    for at_ms in range(actions // 3 + 2):
        moves = match.legal_moves(seat := match.to_act)
        rolls = [move for move in moves if isinstance(move, fish.Flip | fish.Roll)]
        match = match.play(seat, rng.choice(rolls), at_ms=at_ms)
    return match


def seconds(call, times=1):
    def once():
        began = time.process_time()
        for _ in range(times):
            call()
        return (time.process_time() - began) / times

    return min(once() for _ in range(3))


def measure(actions):
    match = played(actions)
    text, move = to_json(match.record()), match.legal_moves(match.to_act)[0]

    def load():
        return Match.from_record(from_json(Record, text))

    tracemalloc.start()
    load()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    seat, now_ms = match.to_act, match.record().now_ms
    per_move = seconds(lambda: match.play(seat, move, at_ms=now_ms + 1), 2000)
    print(
        f"{actions:>7,} actions: {len(text) / 1e3:5.0f} kB, loads in {seconds(load):.3f} s with a"
        f" peak of {peak / 1e6:4.1f} MB; the next move takes {per_move * 1e6:.0f} µs"
    )


if __name__ == "__main__":
    for actions in (10, 5_000, 50_000):
        measure(actions)
