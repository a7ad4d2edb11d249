"""`rulebook site`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rulebook import RulebookError, load_config
from rulebook._core.config import SomeConfig
from rulebook._core.games import all_games, game_called
from rulebook._core.text.names import printable
from rulebook._site.site import server, write_site


def site(folder: Path, games: Sequence[str], house_rules: Sequence[Path], port: int | None) -> None:
    playable, problems = write_site(folder, _configs(games, house_rules))
    print(*map(printable, [f"Wrote the site to {folder}.", *problems]), sep="\n", flush=True)
    if port is None:
        return
    with server(folder, port) as running, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{running.server_port}/"
        play = f" Play at {address}play/" if playable else ""
        print(f"Read it at {address}{play}\nPress Ctrl-C to stop.", flush=True)
        running.serve_forever()


def _configs(names: Sequence[str], house_rules: Sequence[Path]) -> list[SomeConfig]:
    games = {game.name: game for game in (map(game_called, names) if names else all_games())}
    configs: dict[str, SomeConfig] = {}
    given: dict[str, Path] = {}
    for path in house_rules:
        name = (config := load_config(path)).game.name
        if name in given:
            raise RulebookError(f"{given[name]} and {path} both have house rules for {name}")
        if name not in games:
            raise RulebookError(f"{path} has house rules for {name}, so add --game {name}")
        given[name], configs[name] = path, config
    return [configs[name] if name in configs else games[name].types.config() for name in games]
