"""The cases for ports, as files that the site offers for download."""

from docs._ext.rulebooks import GAMES
from rulebook._cases.export import export_cases


def links():
    return "\n".join(
        f'- <a href="cases/{game.name}.jsonl" download>{game.name}.jsonl</a>, for {game.title}'
        for game in GAMES
    )


def write_files(app, error):
    if error is None:
        (app.outdir / "cases").mkdir(exist_ok=True)
        for game in GAMES:
            (app.outdir / "cases" / f"{game.name}.jsonl").write_bytes(export_cases(game).encode())
