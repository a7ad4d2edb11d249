"""The games as PettingZoo environments. This needs the optional dependency `pettingzoo`."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import Literal, TypeAlias

from rulebook._core.config import Config
from rulebook._core.conventions import config_in
from rulebook._core.errors import ConfigError, RulebookError, needs_extra
from rulebook._core.inputs import show
from rulebook._core.typevars import A, E, S, V
from rulebook._match.seed import NO_OUTCOMES, draws, next_outcome
from rulebook._match.setup import checked_state, read_seed
from rulebook.adapters._adapted import Adapted

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]


def env(
    config: Config[S, A, V, E],
    *,
    reward: Literal["win", "score"] | None = None,
    render_mode: Literal["ansi", "human"] | None = "ansi",
) -> AECEnv[str, Observation, int | None]:
    """Return a PettingZoo environment in which the agents take turns (the AEC API).

    There is one agent for each seat, named `player_0`, `player_1` and so on. An action is an index
    into `all_moves(config)`. An observation is a dict: `"observation"` is the seat's view as an
    array of floats, and `"action_mask"` is an int8 array with a 1 for each legal move.

    An illegal action raises `IllegalAction`, and changes nothing. Without a seed, every game gets
    new luck, even in copies of one environment. To start from any state of these options, call
    `reset(options={"state": state})`.

    Args:
        config: The game's options. Turns must be able to end without a real clock, so Fish or Cut
            Bait needs `roll_ms`.
        reward: The reward that each agent gets at the end of the game. There is none before that.
            With `"win"`, the winners share 1 equally and the others get 0. With `"score"`, it is
            the agent's final score. The default is `"win"`, or `"score"` in a solo game.
        render_mode: How `render` shows what a spectator sees. With `"ansi"` or `None`, it returns
            text. With `"human"`, it prints the text, and is also called after every move.

    Raises:
        ConfigError: The options need a real clock, the game has no numeric encoding (see
            `rulebook.extras.Encoding`), or `reward` or `render_mode` is unknown.

    Example:
        >>> from rulebook.adapters import pettingzoo
        >>> env = pettingzoo.env(ukai.Config())
        >>> env.reset(seed=1)
        >>> env.agent_selection, int(env.observe("player_0")["action_mask"].sum())
        ('player_0', 2)
    """
    if render_mode not in ("ansi", "human", None):
        raise ConfigError(f"render_mode must be 'ansi', 'human' or None, not {show(render_mode)}")
    return _InOrder(_Env(Adapted(config, reward), render_mode))


class _InOrder(OrderEnforcingWrapper[str, Observation, int | None]):
    """PettingZoo's check that `reset` comes first, with a short way to what each move reads.

    The wrapper reaches the environment's attributes through `__getattr__`, which is slow. Before
    `reset` they are missing, and Python still falls back on that method for its error.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> object:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Env(AECEnv[str, Observation, int | None]):
    def __init__(self, adapted: Adapted, render_mode: str | None) -> None:
        super().__init__()
        self._adapted, self.render_mode = adapted, render_mode
        self.metadata = {
            "name": f"{adapted.game.name.replace('-', '_')}_v{adapted.game.rules_version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(adapted.seats)]
        size, moves = len(adapted.observation(adapted.start, 0)), len(adapted.moves)
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self._seed: str | None = None
        self._episode = 0

    def observation_space(self, agent: str) -> spaces.Space[object]:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[object]:
        return self.action_spaces[self._known(agent)]

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise RulebookError(f"there is no agent {show(agent)}")
        return agent

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """The first game after a seed is the one that `Match.new(config, seed=seed)` deals."""
        state = (options or {}).get("state")  # PettingZoo's own tests pass other keys
        start = self._adapted.start if state is None else self._checked(state)
        if seed is not None:
            self._seed, self._episode = read_seed(seed), 0
        # Without a seed, each game draws its own, so that copies of this environment differ.
        deal = read_seed(self._seed)
        self._draw = draws(f"{deal}/{self._episode}" if self._episode else deal)
        if state is not None:
            self._draw = self._adapted.game.lay_out(start, self._draw, {})
        self._episode += 1
        self._count = NO_OUTCOMES
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._advance(start)

    def _checked(self, state: object) -> object:
        state, adapted = checked_state(state), self._adapted
        is_ours = isinstance(state, adapted.game.types.state)
        if not is_ours or config_in(state) not in (None, adapted.config):
            raise ConfigError("the state must be of this environment's game and options")
        if adapted.game.result(state):
            raise ConfigError("the state is of a game that is over")
        return state

    def step(self, action: int | None) -> None:
        agent, adapted = self.agent_selection, self._adapted
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._advance(adapted.game.apply(self._state, adapted.move(action)))
        if self.render_mode == "human":
            self.render()

    def _advance(self, state: object) -> None:
        game = self._adapted.game
        result = None
        while (seat := game.to_act(state)) is None and (result := game.result(state)) is None:
            outcome, self._count = next_outcome(game, state, self._draw, self._count)
            state = game.apply(state, outcome)
        self._state, self.agent_selection = state, self.possible_agents[seat or 0]
        if result is not None:  # the only reward comes at the end
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, self._adapted.rewards(result), strict=True))
            self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        adapted, seat = self._adapted, self.possible_agents.index(self._known(agent))
        mask = np.frombuffer(adapted.mask(self._state, seat), np.int8)
        numbers = np.asarray(adapted.observation(self._state, seat), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def render(self) -> str | None:
        text = self._adapted.text(self._state, None)
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Nothing is held open."""
