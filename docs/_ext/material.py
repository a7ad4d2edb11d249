"""The worked examples of a built-in game, which only its reference shows."""

from importlib import import_module


def examples_of(game):
    return import_module(f"{game.translations}._teach.examples")
