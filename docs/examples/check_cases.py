"""Check a game against a file of cases, as a port would: python check_cases.py GAME FILE"""

import json
import sys
from pathlib import Path

import rulebook


def differences(game, case):
    """Each thing in which the game differs from the case, up to the first step that has one."""
    state = game.start(game.types.config(**case["config"]))
    for number, step in enumerate(case["steps"]):
        if step["action"] is not None:
            action = game.parse_action(step["action"])
            if game.check(state, action):
                return [f"step {number}: {step['action']} is refused"]
            state = game.apply(state, action)
        found = observe(game, state, step)
        expected = step | {"moves": sorted(step["moves"]), "winners": step.get("winners")}
        wrong = [key for key in found if found[key] != expected[key]]
        if wrong:
            return [f"step {number}: {key} is {found[key]}, not {expected[key]}" for key in wrong]
    return []


def observe(game, state, step):
    """The game's own answer to each question that the step asks."""
    result = game.result(state)
    found = {
        "to_act": game.to_act(state),
        "moves": sorted(str(move) for move in game.legal_moves(state)),
        "scores": list(game.scores(state)),
        "winners": list(result.winners) if result else None,
    }
    if "odds" in step:
        found["odds"] = {str(outcome): weight for outcome, weight in game.chance_outcomes(state)}
    if "refused" in step:
        found["refused"] = {text: refusal_code(game, state, text) for text in step["refused"]}
    if "views" in step:
        found["views"] = {viewer: view_of(game, state, viewer) for viewer in step["views"]}
    return found


def refusal_code(game, state, text):
    refusal = game.check(state, game.parse_action(text))
    return refusal.code if refusal else None


def view_of(game, state, viewer):
    view = rulebook.to_data(game.view(state, None if viewer == "spectator" else int(viewer)))
    return {field: value for field, value in view.items() if field not in {"config", "resigned"}}


if __name__ == "__main__":
    game, lines = rulebook.find_game(sys.argv[1]), Path(sys.argv[2]).read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    failures = [f"{case['id']}, {why}" for case in cases for why in differences(game, case)]
    print("\n".join(failures) or f"All {len(cases)} cases pass.")
    sys.exit(1 if failures else 0)
