"""What a built-in game keeps for the docs: its worked examples, and its questions."""

from importlib import import_module


def examples_of(game):
    return import_module(f"{game.extras}.examples")


def questions_of(game):
    return import_module(f"{game.extras}.questions")
