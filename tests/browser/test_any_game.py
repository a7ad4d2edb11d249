"""`rulebook site` from a wheel, in a new environment, for games from other packages."""

import re
import subprocess
import sys
from random import Random

import pytest

from docs._ext.trace import ROOT
from tests.browser.play_page import PHONE, fits_the_width, seat, start, stored, tap
from tests.support.browsers import launched, pages_of, serious_faults, served

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    python = folder / "venv" / "bin" / "python"

    def run(*command):
        subprocess.run(command, cwd=folder, check=True)

    games = [ROOT / "docs" / "examples" / "liars_dice", ROOT / "tests" / "support" / "pig"]
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(sys.executable, "-m", "pip", "--python", python, "install", "-q", f"{ROOT}[cli]", *games)
    run(python.with_name("rulebook"), "site", "site", "--game", "liars-dice", "--game", "pig")
    with served(folder / "site") as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with launched("chromium") as browser:
        yield browser


@pytest.mark.parametrize(
    ("game", "title", "option", "shown"),
    [
        ("liars-dice", "Liar's dice", ("dice", "1"), ".board .die"),
        ("pig", "Pig", ("goal", "10"), ".position"),  # it has no extras at all
    ],
)
def test_it_is_played_to_its_end_and_its_reference_is_printed(
    browser, site, game, title, option, shown
):
    page, faults, rng = browser.new_page(viewport=PHONE, service_workers="block"), [], Random(1)
    page.on("pageerror", lambda error: faults.append(error.message))
    page.set_default_timeout(60_000)
    page.goto(site)
    page.locator(f'a[href*="game={game}"]').click()
    seat(page, game, "Ann", "bot:random")
    page.click("#house-rules summary")
    page.fill(f"[name={option[0]}]", option[1])
    step = start(page)
    assert (page.inner_text("#title"), page.locator(shown).count() > 0) == (title, True)
    assert (serious_faults(page), fits_the_width(page)) == ([], True)
    while step != "over":
        move = rng.choice(page.locator("[data-move]").all()).get_attribute("data-move")
        step = tap(page, f'[data-move="{move}"]')
    assert re.search("(Ann|Heron) wins", page.inner_text("#result h2"))
    assert stored(page)["record"]["config"][option[0]] == int(option[1])
    assert (page.is_visible("#problem"), faults) == (False, [])

    page.goto(f"{site}rules/{game}.html")
    titles = page.locator("h3").all_inner_texts()
    printed = " ".join(pages_of(page))
    assert printed.startswith(f"{title}: reference")
    assert len(titles) > 2
    assert [each for each in (*titles, option[0]) if each not in printed] == []
    assert "All games" not in printed
    page.close()
