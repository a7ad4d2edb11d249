"""The conditions that every state must meet. A state is checked when it is read from JSON."""

from rulebook._core.inputs import require
from rulebook.fish_or_cut_bait import _state as phases
from rulebook.fish_or_cut_bait._components import FISH_DICE, PARTIAL_RIG_DICE, SNAG
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._dice import dice_in_play, is_full_rig, sides_of, timed_part, triple
from rulebook.fish_or_cut_bait._legality import BIGGEST_CATCH, legal_rolls
from rulebook.fish_or_cut_bait._scoring import LUCKY, has_choice, most_taken, turns_played
from rulebook.fish_or_cut_bait._state import Fishing, Rigging, State, Timed


def validate(state: State) -> None:
    config, phase = state.config, state.phase
    last_turn = config.players * config.rounds
    require(1 <= state.turn <= last_turn, "turn is one of the game's turns")
    require(
        type(phase) is not phases.Over or state.turn == last_turn,
        "only the last turn ends the game",
    )
    _boxes(state)
    _totals(state)
    if timed := timed_part(phase):
        _dice(config, timed)
        in_time = type(phase) is phases.InAir or timed.used_ms < config.turn_ms
        require(timed.used_ms >= 0 and in_time, "used_ms lies within the turn")
    if type(phase) is phases.InAir:
        require(phase.dice in legal_rolls(phase.before), "the dice in the air make a legal roll")
    if type(phase) is phases.Taking:
        line = state.sheet[state.active]
        lucky = line.boxes[-1] == LUCKY and line.taken + phase.owed <= most_taken(
            config, line.boxes
        )
        require(lucky and 1 <= phase.owed <= LUCKY, "up to 7 points are owed, after a Lucky 7")
        require(has_choice(state, phase.owed), "the player is asked only if there is a choice")


def _boxes(state: State) -> None:
    config = state.config
    require(len(state.sheet) == config.players, "the sheet has a line per seat")
    scored = state.turn if isinstance(state.phase, phases.Taking | phases.Over) else state.turn - 1
    for seat, line in enumerate(state.sheet):
        turns = turns_played(config, seat, scored)
        require(len(line.boxes) == turns, "each seat has a box per turn that it has played")
        require(all(0 <= box <= BIGGEST_CATCH for box in line.boxes), "each box holds a catch")


def _totals(state: State) -> None:
    config = state.config
    for line in state.sheet:
        total = sum(line.boxes) + line.taken - line.lost
        require(line.total == total, "each total is the boxes, plus taken, minus lost")
        require(total >= 0 or config.negative_totals, "no total is below 0")
        most = most_taken(config, line.boxes)
        require(0 <= line.taken <= most and line.lost >= 0, "only Lucky 7 moves points")
    require(sum(line.taken - line.lost for line in state.sheet) == 0, "what is taken is lost")


def _dice(config: Config, timed: Timed) -> None:
    if type(timed) is Fishing:
        require(timed.dice in {PARTIAL_RIG_DICE, FISH_DICE}, "a rig gives two fish dice or three")
    require(len(timed.faces) in {0, len(dice_in_play(timed))}, "all the dice show, or none")
    sides = sides_of(config, timed)
    own = all(face in sides[place] for place, face in enumerate(timed.faces))
    require(own, "every die shows one of its own faces")
    require(timed.chip or SNAG not in timed.faces, "no snag shows without the chip")
    if type(timed) is Rigging:
        require(timed.chip or not triple(timed.faces), "a triple earns the chip")
        require(not is_full_rig(timed.faces), "a full rig goes fishing at once")
