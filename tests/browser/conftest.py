"""The play page, built once and opened in Chromium and Firefox on a small phone's screen."""

import pytest

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook._packaging.folder import write_folder
from rulebook._site.site import play_files
from tests.browser.play_page import PHONE, PlainHost
from tests.support.browsers import launched, served


def pytest_itemcollected(item):
    """Firefox plays a whole game for every change, and the rest before a release."""
    if "[firefox" in item.name and not item.name.startswith("test_a_whole_game_of_fish"):
        item.add_marker("release")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    files, _, problems = play_files([ukai.Config(), fish.Config()])
    assert problems == []
    write_folder(folder := tmp_path_factory.mktemp("play"), files, [])
    return folder


@pytest.fixture(scope="session")
def origin(built):
    with served(built, PlainHost) as url:
        yield url


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def either_browser(request):
    with launched(request.param) as browser:
        yield browser


@pytest.fixture
def tab(either_browser, origin):
    """A tab that has not started Python yet. A script error, or another host, fails the test."""
    context, faults = either_browser.new_context(viewport=PHONE), []
    context.set_default_timeout(60_000)
    page, own = context.new_page(), (origin, "data:", "blob:", "about:")
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.goto(f"{origin}play/play.css")
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def play(tab, origin):
    """The page, at its menu."""
    tab.goto(f"{origin}play/")
    return tab
