"""Wrong rules, to be planted in a copy of the library.

Each is planted where `legal_moves`, `check` and `validate` all read it. So the library still agrees
with itself, and only a comparison with something outside it can show the fault.
"""

import shutil
from typing import NamedTuple

from docs._ext.trace import ROOT

FISH, UKAI = "fish_or_cut_bait", "ukai"


class Change(NamedTuple):
    package: str
    module: str
    right: str
    wrong: str


# fmt: off
ALLOW_TOO_MUCH = {
    "a boat may sail to any column": Change(UKAI, "_reach",
        "- column) <= 1", "- column) <= 4"),
    "closed is ignored": Change(UKAI, "_reach",
        "state.config.emptied_spaces is _OPEN", "True"),
    "a pair earns the chip": Change(FISH, "_dice",
        "_CHIP: Final = 3", "_CHIP: Final = 2"),
    "a partial rig needs no lure": Change(FISH, "_dice",
        "- {Face.BOAT}", "- {Face.BOAT, Face.LURE}"),
}
FORBID_TOO_MUCH = {
    "no step sideways": Change(UKAI, "_reach",
        "in {row, row + 1}", "in {row + 1}"),
    "the goal holds one boat": Change(UKAI, "_reach",
        "return space is GOAL", "return False"),
    "only lower seats are robbed": Change(UKAI, "_reach",
        "seat != state.active", "seat < state.active"),
    "no die is thrown alone": Change(FISH, "_legality",
        "(len(dice), 0, -1)", "(len(dice), 1, -1)"),
    "Lucky 7 spares seat 0": Change(FISH, "_scoring",
        "== state.active:", "in {state.active, 0}:"),
    "caught 297 is refused": Change(FISH, "_legality",
        "* len(FISH_DICE)", "* len(FISH_DICE) - 1"),
}
WRONG_CONSEQUENCES = {
    "peek_costs_turn is ignored": Change(UKAI, "_reducer",
        "draft.config.peek_costs_turn", "False"),
    "holder is ignored": Change(UKAI, "_scoring",
        "= state.hands[seat]", "= state.flipped[seat]"),
    "a theft ignores copies": Change(UKAI, "_chance",
        "in state.hands[victim]", "in {*state.hands[victim]}"),
    "spectators see a theft": Change(UKAI, "_view",
        "in {loss.robber, loss.seat}", "in {loss.robber, loss.seat, None}"),
    "three players start on b, c and d": Change(UKAI, "_config",
        '3: "ace"', '3: "bcd"'),
    "chip-and-reroll gives no chip": Change(FISH, "_reducer",
        "_cleared(with_chip)", "_cleared(rig)"),
}
LATE = {
    "no Lucky 7 in round 8": Change(FISH, "_scoring",
        "points == LUCKY)", "points == LUCKY and state.round != 8)"),
    "no Lucky 7 in the last turn": Change(FISH, "_scoring",
        "points == LUCKY)", "points == LUCKY and state.turn < config.players * config.rounds)"),
    "no game has a hundredth round": Change(FISH, "_scoring",
        "config.players * config.rounds", "config.players * min(config.rounds, 99)"),
    "a boat on the bank pays the penalty of row 1": Change(UKAI, "_scoring",
        "GOAL.row - space.row", "GOAL.row - max(space.row, 1)"),
    "with one torch left, Dancing boat does nothing": Change(UKAI, "_reducer",
        "card is _DANCING_BOAT:", "card is _DANCING_BOAT and draft.torches > 1:"),
    "no peek in the last round": Change(UKAI, "_reducer",
        "if peekable(state)", "if peekable(state) and state.torches > 1"),
}
HIGH_SEATS = {
    "Lucky 7 spares seat 11": Change(FISH, "_scoring",
        "== state.active:", "in {state.active, 11}:"),
    "the chip does not save a catch from seat 8 on": Change(FISH, "_reducer",
        "SNAG in faces and not before.chip", "SNAG in faces and (seat >= 8 or not before.chip)"),
    "Dancing boat does nothing for seat 3": Change(UKAI, "_reducer",
        "card is _DANCING_BOAT:", "card is _DANCING_BOAT and seat < 3:"),
    "seat 3 pays no turn for a peek": Change(UKAI, "_reducer",
        "draft.config.peek_costs_turn:", "draft.config.peek_costs_turn and draft.active < 3:"),
}
EFFECTS_THAT_MEET = {
    "a blocked seat still owes the turn for its peek": Change(UKAI, "_rounds",
        "draft.resting == draft.active:", "draft.resting == draft.active and can_sail(draft):"),
    "Dancing boat does nothing on the extra step": Change(UKAI, "_reducer",
        "card is _DANCING_BOAT:", "card is _DANCING_BOAT and len(draft.carrying) == 1:"),
    "a peek on the extra step costs no turn": Change(UKAI, "_reducer",
        "draft.config.peek_costs_turn:",
        "draft.config.peek_costs_turn and len(draft.carrying) == 1:"),
    "a seat in the goal cannot be robbed": Change(UKAI, "_reach",
        "if hand and", "if hand and state.boats[seat] is not GOAL and"),
    "a catch of 7 is not lucky if time ran out": Change(FISH, "_reducer",
        "return score_catch(state, catch(timed), tell)",
        "import attrs\n"
        "    lucky = state.config.lucky_seven and timed.used_ms < state.config.turn_ms\n"
        "    plain = attrs.evolve(state, config=state.config.replace(lucky_seven=lucky))\n"
        "    return attrs.evolve(score_catch(plain, catch(timed), tell), config=state.config)"),
    "a seat in debt loses nothing more": Change(FISH, "_scoring",
        "        return owed\n", "        return owed if state.sheet[victim].total >= 0 else 0\n"),
}
# fmt: on

RARE = LATE | HIGH_SEATS | EFFECTS_THAT_MEET
WRONG_RULES = ALLOW_TOO_MUCH | FORBID_TOO_MUCH | WRONG_CONSEQUENCES | RARE


def copy_library(folder, change=None):
    """Copy the library into the folder, and make the change in the copy."""
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "rulebook", folder / "rulebook", ignore=skipped)
    if change:
        path = folder / "rulebook" / change.package / f"{change.module}.py"
        source = path.read_text(encoding="utf-8")
        assert source.count(change.right) == 1
        path.write_text(source.replace(change.right, change.wrong), encoding="utf-8")
