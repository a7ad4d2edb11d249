"""What hosting costs, beside the least that it could: python -m tests.tools.benchmarks.hosting"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from rulebook import Match, bots, to_json, ukai
from rulebook import fish_or_cut_bait as fish

ROUNDS = 15


def hosted_move(match, move):
    """Play, and make three seats' views and news, and the record, as JSON."""
    after = match.play(match.to_act, move)
    news = [{"view": after.view(n), "news": after.history(n, match.revision)} for n in range(3)]
    return after, [*map(to_json, news), to_json(after.record())]


def drawn_move(match, move):
    """Make one seat's new frames and its scene, as JSON."""
    after = match.play(match.to_act, move)
    return after, [to_json(after.frames(0, match.revision)), to_json(after.scene(0))]


def ratio(work, config, seed):
    """Over a whole game between greedy bots."""
    match, bot, rng = Match.new(config, seed=seed), bots.make("greedy", config), Random(seed)
    moves, sent = bots.play_on(match, dict.fromkeys(range(3), bot), rng).moves, []
    began = time.process_time()
    for played in moves:
        match, texts = work(match, played.move)
        sent += texts
    ours, data = time.process_time() - began, list(map(json.loads, sent))
    began = time.process_time()
    for each in data:
        json.dumps(each)
    return ours / (time.process_time() - began)


def saving():
    with tempfile.TemporaryDirectory() as folder:
        (rules := Path(folder, "long.toml")).write_text('game = "fish"\nrounds = 80')
        play = [sys.executable, "-m", "rulebook", "play", "fish", "-p", "greedy", "-p", "greedy"]

        def seconds(*flags):
            began = time.perf_counter()  # waiting for the disk counts
            command = [*play, "--seed", "1", "--config", rules, *flags]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            return time.perf_counter() - began

        save = ("--save", Path(folder, "game.json"), "--overwrite")
        return median(seconds(*save) / seconds() for _ in range(5))


if __name__ == "__main__":
    for config in (ukai.Config(), fish.Config(players=3, roll_ms=3000)):
        for work in (hosted_move, drawn_move):
            times = median(ratio(work, config, seed) for seed in range(ROUNDS))
            print(
                f"{work.__name__} of {config.game.name}: {times:.1f} x json.dumps of the same data"
            )
    print(f"play fish --save, 80 rounds: {saving():.2f} x the same without --save")
