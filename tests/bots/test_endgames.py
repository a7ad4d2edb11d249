"""Near the end, chances are exact. Before that, they are never given as certain."""

from random import Random

import pytest

from rulebook import ConfigError, Match, bots, protocol, register, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support import script
from tests.support.nim import Heap, Nim, Options
from tests.ukai import exact

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

DOUBT = 1e-6


def last_round(config, seed):
    """Each position of a random game's last round, with the actions that led to it."""
    rng, state, actions = Random(seed), ukai.start(config), []
    while not ukai.result(state):
        moves = ukai.legal_moves(state)
        if moves and state.torches == 1:
            yield state, list(actions)
        # Marked cards make the thefts and the peeks.
        marked = [m for m in moves if is_marked(state, m)]
        actions.append(rng.choice(marked or moves) if moves else ukai.sample_outcome(state, rng))
        state = ukai.apply(state, actions[-1])


def is_marked(state, move):
    return dict(zip(ukai.RIVER, state.river, strict=True)).get(getattr(move, "space", "")) == "*"


def assert_exact(state, actions):
    expected = exact.chances(state.config, actions)
    found = bots.win_chances(ukai.view(state, state.active), Random(0))
    for move, chance in expected.items():
        # Whether a 0 or a 1 is certain has tests of its own.
        allowed = [chance, min(max(chance, DOUBT), 1 - DOUBT)]
        assert any(found[move] == pytest.approx(float(each), abs=1e-9) for each in allowed)
    return any(0 < chance < 1 for chance in expected.values())


@pytest.mark.parametrize("games", [25, pytest.param(300, marks=pytest.mark.release)])
def test_the_last_turn_is_averaged_exactly_over_the_hidden_cards(games):
    met = set()
    for seed in range(games):
        config = ukai.Config(players=3 + seed % 2, torches=3, penalties=[1] * 7)
        for state, actions in last_round(config, seed):
            if state.active == config.players - 1 and assert_exact(state, actions):
                view = ukai.view(state, state.active)
                met |= {"theft" for loss in view.losses if not loss.card}
                met |= {"peek"} if view.glimpse and not view.glimpse.card else set()
    assert met == {"theft", "peek"}


@pytest.mark.parametrize("games", [3, pytest.param(30, marks=pytest.mark.release)])
def test_the_last_round_of_a_duel_is_exact(games):
    undecided = set()
    for seed in range(games):
        config = ukai.Config(players=2, torches=6, penalties=[1] * 7, first_seat=seed % 2)
        for state, actions in last_round(config, seed):
            has_a_secret = state.glimpse or isinstance(state.phase, ukai.Eyeing)
            if not has_a_secret and assert_exact(state, actions):
                undecided.add(state.active == config.first_seat)
    assert undecided == {True, False}


def test_a_peek_in_the_last_round_gives_the_other_player_nothing():
    game = script.river("sail a1; revealed eyes", players=2, torches=1, card_points={"eyes": 3})
    chances = list(bots.win_chances(game.view(0), Random(0)).values())
    assert chances == pytest.approx([chances[-1]] * len(chances))
    assert 0 < chances[0] < 1


def test_the_master_plays_an_exactly_best_move():
    config = ukai.Config(players=2, torches=4, penalties=[1] * 7)
    master = bots.make("master", config)
    ends = [each for seed in range(8) for each in list(last_round(config, seed))[-1:]]
    assert len(ends) > 4
    for state, actions in ends:
        if state.glimpse or isinstance(state.phase, ukai.Eyeing):
            continue
        expected = exact.chances(config, actions)
        move = master(ukai.view(state, state.active), tuple(expected), Random(0))
        assert expected[move] == max(expected.values())


def test_a_game_without_secrets_is_searched_to_its_end():
    register(Nim())
    for left in range(2, 20):  # whoever leaves a multiple of three wins
        chances = bots.win_chances(Heap(Options(players=2), left=left), Random(0))
        # A rival who faces more than one counter can still slip.
        rests = [left - taken for taken in (1, 2)]
        assert list(chances.values()) == [1 if n % 3 == 0 else DOUBT if n > 1 else 0 for n in rests]


def test_an_estimate_is_never_certain(pig):
    hopeless = script.river("sail a1; revealed ayu-5", players=2, card_points={"ayu-5": 99})
    register(Nim())
    views = [
        hopeless.view(1),
        script.fish("caught 297", players=3).view(1),
        script.fish("caught 0; caught 297; caught 0; caught 297; caught 0").view(1),
        Heap(Options(players=2), left=500),
        Match.new(pig.Config(goal=12)).view(0),  # its positions can repeat for ever
    ]
    for view in views:
        assert all(0 < chance < 1 for chance in bots.win_chances(view, Random(0)).values())


class CountingRandom(Random):
    calls = 0

    def random(self):
        self.calls += 1
        return super().random()


def test_effort_scales_a_search():
    match = Match.new(ukai.Config(), seed=1)

    def draws(effort):
        rng = CountingRandom(0)
        bots.make("master", match.config, effort=effort)(match.view(0), match.legal_moves(0), rng)
        return rng.calls

    assert draws(0.25) * 2 < draws(1) < draws(3) / 2


def test_effort_decides_how_much_of_a_duel_is_solved():
    view = script.fish(rounds=1).view(0)
    rough, exactly = (bots.win_chances(view, Random(0), effort=e)[fish.Flip()] for e in (0.01, 1))
    assert exactly == pytest.approx(0.458826, abs=1e-6)
    assert 0.005 < abs(rough - exactly) < 0.1


@pytest.mark.parametrize("effort", [0, -1, 101, float("nan"), "1", True, None])
def test_effort_is_a_number_in_its_range(effort):
    with pytest.raises(ConfigError, match=r"^effort must be a number from 0.01 to 100"):
        bots.make("master", ukai.Config(), effort=effort)


@pytest.mark.parametrize(
    ("method", "params"),
    [("suggest", {"seat": 0}), ("review", {}), ("play_on", {"bots": ["master"] * 3, "moves": 1})],
)
def test_the_protocol_takes_effort(method, params):
    server = protocol.Server()

    def ask(method, **params):
        return server.handle({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})

    ask("new", config={"game": "ukai"})
    assert "result" in ask(method, match="m1", effort=0.1, **params)
    assert "effort must be" in ask(method, match="m1", effort=0, **params)["error"]["message"]


def test_the_longest_turn_with_the_widest_dice_gets_an_answer():
    dice = [[1, 2, 3, 4, 5, 6], [7, 14, 21, 28, 35, 42], [43, 55, 67, 79, 91, 99]]
    game = script.fish("flip", rounds=1, turn_ms=3_600_000, fish_dice=dice)
    chances = bots.win_chances(game.view(0), Random(0), effort=0.1)
    assert chances[fish.Stop()] < 0.01 < chances[fish.Roll([1, 2, 3, 4])] < 0.6
