"""Generated files that are checked in. Run pytest with UPDATE_SNAPSHOTS=1 to write them anew."""

import os


def assert_current(path, text):
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    assert path.read_text(encoding="utf-8") == text, "if that is meant, run with UPDATE_SNAPSHOTS=1"
