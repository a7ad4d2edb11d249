"""The project's checks. `nox -l` lists them, and `nox -s NAME` runs one.

Every change must pass those that `nox` runs. A release must also pass `nox -t release`.

Each check makes an environment of its own under `.nox/`. In an environment that already has the
`dev` tools, `nox --no-venv -s lint` runs a check without making one.
"""

import re
import shutil
import tomllib
from pathlib import Path

import nox
from packaging.requirements import Requirement

nox.options.default_venv_backend = "venv"
nox.options.stop_on_first_error = True

ROOT = Path(__file__).parent
NEEDS_NO_TOOLS = "not slow and not proof and not release"  # the quick tests and the long ones
SLOW = "slow and not release"
# Every branch of these must be covered. The rest of the library is only reported.
CORE = ["_core/*", "_json/*", "_match/*", "_present/*", "fish_or_cut_bait/*", "ukai/*"]
NOT_CORE = ["*/_play/*", "*/_present/*", "*/_teach/*"]
NOT_CORE += ["_core/endgame.py", "_core/extras/*"]


def pytest(session, markers, *arguments):
    session.run("pytest", "-q", "-n", "auto", "-m", markers, *arguments)


def use_dev_tools(session):
    if session.venv_backend != "none":  # with --no-venv, they are installed already
        session.install("--editable", ".[dev]")


def output_of(session, *command, typed=""):
    """What a command prints when it is given these lines."""
    shell_line = 'printf %s "$0" | "$@"'
    return session.run("sh", "-c", shell_line, typed, *command, silent=True, external=True)


def expect(session, text, output):
    if text not in output:
        session.error(f"{text!r} is missing from:\n{output}")


def newest_python():
    """conda-forge's, or without micromamba the newest that is installed."""
    if shutil.which("micromamba"):
        return {"venv_backend": "micromamba", "python": "3", "venv_params": ["-c", "conda-forge"]}
    installed = (f"3.{minor}" for minor in range(20, 10, -1) if shutil.which(f"python3.{minor}"))
    return {"python": next(installed, None)}


@nox.session
def readme(session):
    """The README's test command, word for word, in a copy of the files that git tracks."""
    copy = Path(session.create_tmp()) / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    for name in session.run("git", "ls-files", silent=True, external=True).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    command = re.search(r"(?m)^python3 .*/pytest.*$", (ROOT / "README.md").read_text("utf-8"))[0]
    with session.chdir(copy):
        session.run("sh", "-c", command, env={"PIP_QUIET": "2"}, external=True)


@nox.session(tags=["dev"])
def lint(session):
    """Ruff, mypy, and the rules about what may import what."""
    use_dev_tools(session)
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy", "--strict", "rulebook")
    session.run("lint-imports")


@nox.session(**newest_python())
def coverage(session):
    """The quick and the long tests on the newest Python, with branch coverage."""
    session.run("python", "--version")
    if session.venv_backend != "none":
        session.install("--editable", ".[test]", "coverage>=7.10")
    session.run("coverage", "erase")
    session.run("coverage", "run", "-m", "pytest", "-q", "-n", "auto", "-m", NEEDS_NO_TOOLS)
    session.run("coverage", "combine", "-q")
    session.run("coverage", "report")
    include, omit = (",".join(f"rulebook/{path}" for path in each) for each in (CORE, NOT_CORE))
    session.run("coverage", "report", "--include", include, "--omit", omit, "--fail-under=100")


@nox.session(tags=["dev"])
def slow(session):
    """Typing, the command, the site, browsers, TypeScript, adapters and planted faults."""
    use_dev_tools(session)
    pytest(session, SLOW, "--dist=loadfile", *session.posargs)


@nox.session(tags=["dev"])
def proofs(session):
    """The proofs by induction."""
    use_dev_tools(session)
    pytest(session, "proof and not release", *session.posargs)


@nox.session
def bare(session):
    """The wheel with attrs alone, outside the checkout, and then with the command and a plug-in."""
    folder = Path(session.create_tmp()).resolve()
    session.run("pip", "wheel", "-q", "--no-deps", "--wheel-dir", folder, ".")
    (wheel,) = folder.glob("*.whl")
    with session.chdir(folder):
        session.install(str(wheel))
        session.run("python", "-c", "from rulebook import *")
        story = output_of(session, "python", ROOT / "docs" / "examples" / "narrate.py")
        for game in story.split("\nukai\n", maxsplit=1):
            expect(session, "Final scores", game)
        session.install(f"{wheel}[cli]", str(ROOT / "docs" / "examples" / "liars_dice"))
        for game in ("ukai", "fish"):
            played = output_of(session, "rulebook", "play", game, "-p", "expert", "-p", "greedy")
            expect(session, "Final scores", played)
        played = output_of(
            session,
            "rulebook",
            "play",
            "liars-dice",
            "-p",
            "random",
            "-p",
            "random",
            "-p",
            "random",
        )
        expect(session, " wins: ", played)


@nox.session
def git_url(session):
    """Installing the latest commit from a git URL, as a project that depends on this one does."""
    session.install(f"tabletop-rulebook[cli] @ git+file://localhost{ROOT}")
    with session.chdir(session.create_tmp()):
        played = output_of(session, "rulebook", "play", "ukai", typed="b1\n")
    expect(session, "Player sails from a0 to b1", played)


before_a_release = nox.session(tags=["release"], default=False)


@before_a_release
def thorough(session):
    """Firefox, bundlers, packaged programs, the longest walks, and faults that edit source text."""
    use_dev_tools(session)
    session.run("python", "-m", "pip", "install", "-q", "cx_Freeze")
    pytest(session, "release", "--dist=loadfile", *session.posargs)


@before_a_release
def mutation(session):
    """Mutation testing of the core."""
    use_dev_tools(session)
    session.run("python", "-m", "tests.tools.mutation")


@before_a_release
@nox.parametrize(
    "target", [".", ".[cli]", ".[docs]", ".[openspiel]", ".[pettingzoo]", ".[testing]"]
)
def documented_install(session, target):
    """Each install line of the docs, in an environment that has nothing else."""

    def run_examples(*page_and_section):
        session.run("python", ".ci/examples.py", *page_and_section)

    session.install(target)
    match target:
        case ".":
            run_examples("docs/tutorial.md")
        case ".[cli]":
            played = output_of(session, "rulebook", "play", "ukai", typed="b1\n")
            expect(session, "Player sails", played)
        case ".[docs]":
            site = Path(session.create_tmp()) / "site"
            session.run("sphinx-build", "-qW", "docs", site)
        case ".[openspiel]":
            run_examples("docs/bots.md", "OpenSpiel")
        case ".[pettingzoo]":
            run_examples("docs/bots.md", "PettingZoo")
        case ".[testing]":
            run_examples("docs/testing.md")
            session.install("docs/examples/liars_dice")
            run_examples("docs/add-a-game.md")


@nox.session(tags=["release"], default=False, **newest_python())
def newest(session):
    """The command on the newest Python, and seeded games with the lowest attrs."""
    session.install("--editable", ".[test]")
    pytest(session, SLOW, "tests/cli/test_commands.py")
    session.install(f"attrs=={lowest_versions()['attrs']}")
    pytest(session, NEEDS_NO_TOOLS, "tests/match/test_transcripts.py", "tests/releases")


@before_a_release
def lowest(session):
    """The tests and the docs, with the lowest versions that pyproject.toml allows."""
    folder = Path(session.create_tmp())
    pins = [f"{name}=={version}" for name, version in lowest_versions().items()]
    (folder / "constraints.txt").write_text("\n".join(pins))
    session.install("-c", str(folder / "constraints.txt"), ".[docs,openspiel,pettingzoo,test]")
    pytest(session, NEEDS_NO_TOOLS)
    pytest(session, SLOW, "tests/adapters", "tests/cli")
    session.run("sphinx-build", "-qW", "docs", folder / "site")


def lowest_versions():
    """The lower bound of each dependency that has one."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lists = [project["dependencies"], *project["optional-dependencies"].values()]
    needed = [Requirement(line) for lines in lists for line in lines]
    return {
        each.name: bound.version
        for each in needed
        for bound in each.specifier
        if bound.operator == ">="
    }
