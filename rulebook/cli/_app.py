"""The commands and their flags."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from rulebook import RulebookError, load_config, render
from rulebook._cases.export import export_cases
from rulebook._core.games import game_called
from rulebook._core.text.names import printable
from rulebook._packaging.runtime import PYODIDE_VERSION, write_runtime
from rulebook.cli import _play, _replay, _rules, _score, _simulate, _site
from rulebook.cli._screen import Screen
from rulebook.cli._setup import Flags, chosen_language, configured, is_a_game
from rulebook.protocol import LONGEST_LINE, Server

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="ukai, or fish-or-cut-bait (or just fish).")
]
HouseRules = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="House rules, in TOML or JSON.")
]
Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the game in this file, or resume the one in it."),
]
Lang = Annotated[
    str | None,
    typer.Option("--lang", metavar="LANG", help="en or ja. By default, that of your locale."),
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace the --save file, unless it can be resumed.")
]
Rename = Annotated[
    bool, typer.Option("--rename", help="Give the players of the saved game the names from -p.")
]


@app.callback(invoke_without_command=True)
def _rulebook(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, score, replay, review and look up Fish or Cut Bait and Ukai."""
    if show_version:
        print(version("tabletop-rulebook"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


@app.command()
def play(
    game: GameName,
    player: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            "-p",
            metavar="NAME",
            help="Once for each seat: a person's name, or the bot random, greedy, expert or"
            " master. By default you play against masters.",
        ),
    ] = None,
    config: HouseRules = None,
    seed: Annotated[str | None, typer.Option(help="Fix the deal and the dice.")] = None,
    save: Save = None,
    overwrite: Overwrite = False,
    rename: Rename = False,
    lang: Lang = None,
) -> None:
    """Play at this keyboard, against bots or each other."""
    _play.play(
        Flags(
            game_called(game), config, player, seed, save, overwrite, rename, chosen_language(lang)
        )
    )


@app.command()
def score(
    game: GameName,
    player: Annotated[
        list[str] | None, typer.Option("--player", "-p", metavar="NAME", help="Once for each seat.")
    ] = None,
    config: HouseRules = None,
    save: Save = None,
    overwrite: Overwrite = False,
    rename: Rename = False,
    lang: Lang = None,
) -> None:
    """Keep score for a real table, with undo."""
    _score.score(
        Flags(
            game_called(game), config, player, None, save, overwrite, rename, chosen_language(lang)
        )
    )


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    seat: Annotated[
        str | None, typer.Option(help="Tell it as this seat saw it, by number or name.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Check a saved game, and tell it move by move."""
    _replay.replay(file, seat, chosen_language(lang))


@app.command()
def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    seat: Annotated[str | None, typer.Option(help="Only this seat, by number or name.")] = None,
    show_secrets: Annotated[
        bool,
        typer.Option("--show-secrets", help="Review an unfinished game, hidden cards and all."),
    ] = False,
    lang: Lang = None,
) -> None:
    """Show each move of a saved game with the best one."""
    _replay.review(file, seat, chosen_language(lang), show_secrets=show_secrets)


@app.command()
def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[ID OR WORD]", help="Or a game, for all of it.")
    ] = None,
    how_to_play: Annotated[
        bool, typer.Option("--how-to-play", help="Teach a game, as Markdown that you can print.")
    ] = False,
    html: Annotated[
        bool, typer.Option("--html", help="The same, as one web page with pictures.")
    ] = False,
    config: HouseRules = None,
    lang: Lang = None,
) -> None:
    """Look up rules. With no argument, list them."""
    query = " ".join(words or ())
    if config and not query:
        lesson_for = load_config(config)
    elif how_to_play or html or (config and is_a_game(query)):
        lesson_for = configured(game_called(query), config, None)
    else:
        _rules.look_up(query, chosen_language(lang), load_config(config) if config else None)
        return
    print(render.rules(lesson_for, lang=chosen_language(lang), html=html), end="")


@app.command()
def simulate(
    game: GameName,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            "-b",
            metavar="NAME",
            help="Once for each seat: random, greedy, expert or master. By default, greedy.",
        ),
    ] = None,
    config: HouseRules = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Compare with these house rules, on the same deals."),
    ] = None,
    games: Annotated[int, typer.Option(help="How many to play.")] = 1000,
    seed: Annotated[str, typer.Option(help="Fix the deals and the bots' choices.")] = "0",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many processes. By default, one for each core.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Play bots against each other, and report who wins."""
    options = configured(game_called(game), config, len(bot) if bot else None)
    screen = Screen(chosen_language(lang), options.game)
    configs = [options, *([configured(options.game, against, options.players)] if against else [])]
    _simulate.simulate(configs, bot, screen, games=games, seed=seed, jobs=jobs, as_json=json)


@app.command()
def cases(game: GameName) -> None:
    """Print test cases for a port of the rules to another language, as JSON Lines."""
    # As bytes, so that the line ends are the same on every system.
    sys.stdout.buffer.write(export_cases(game_called(game)).encode())


@app.command(help=f"Write Pyodide {PYODIDE_VERSION} and this library to a folder, for a web page.")
def runtime(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one to update.")
    ],
) -> None:
    left_out = write_runtime(folder)
    print(f"Wrote Pyodide {PYODIDE_VERSION} and the library to {printable(str(folder))}.")
    for name, why in left_out.items():
        print(printable(f"It lacks {name}: {why}."))


@app.command()
def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one to update.")
    ],
    game: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Once for each game. By default, all that are installed."
        ),
    ] = None,
    config: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="House rules, once for each game.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Then serve it, to this machine only.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port for --serve.")] = 8000,
) -> None:
    """Write a web site with each game's rules, and a page on which to play."""
    _site.site(folder, game or (), config or (), port if serve else None)


@app.command()
def serve() -> None:
    """Speak JSON-RPC 2.0 on standard input and output, one message a line."""
    if not sys.stdin:
        raise RulebookError("standard input is closed, so there is nothing to serve")
    serve_lines(sys.stdin.buffer, sys.stdout.buffer)


def serve_lines(requests: BinaryIO, responses: BinaryIO) -> None:
    server = Server()
    # One byte too many is enough for the server to refuse a line; the rest is never held.
    while line := requests.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE)
        response = server.handle_line(line) if line.strip() else None
        if response is not None:
            responses.writelines([response.encode(), b"\n"])
            responses.flush()


def run() -> int:
    try:
        # Expanding `~`, `%OS%` and `?`, as Typer does on Windows, would change players' names.
        return int(app(prog_name="rulebook", standalone_mode=False, windows_expand_args=False) or 0)
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except RulebookError as error:
        return _fail(str(error), 1)
    except typer.TyperException as error:
        return _fail(f"{error.format_message().rstrip('.')}. See rulebook --help.", 2)


def _fail(why: str, status: int) -> int:
    print(f"rulebook: {printable(why)}", file=sys.stderr)
    return status
