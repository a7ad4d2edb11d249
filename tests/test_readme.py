import doctest
from pathlib import Path


def test_the_readme_runs():
    readme = Path(__file__).parent.parent / "README.md"
    failed, attempted = doctest.testfile(str(readme), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
