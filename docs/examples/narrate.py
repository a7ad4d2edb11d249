"""Play one random game of each kind, and tell it as a spectator would see it."""

from random import Random

from rulebook import fish_or_cut_bait, ukai

rng = Random(7)
for config in (fish_or_cut_bait.Config(roll_ms=3000), ukai.Config()):
    game = config.game
    print(f"\n{game.name}")
    state = game.start(config)
    while game.result(state) is None:
        moves = game.legal_moves(state)
        # Players who stop at random would hardly ever catch a fish.
        moves = [move for move in moves if move != fish_or_cut_bait.Stop()]
        step = game.step(state, rng.choice(moves) if moves else game.sample_outcome(state, rng))
        for event in step.events:
            print(" ", game.event_for(event, None))
        state = step.state
