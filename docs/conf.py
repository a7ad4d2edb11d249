"""Sphinx settings. Build the site with: sphinx-build -W docs OUT"""

import sys
from pathlib import Path

DOCS = Path(__file__).parent
# The pages are generated from this checkout, and link rules to its tests.
sys.path.insert(0, str(DOCS.parent))

project = html_title = "rulebook"
extensions = ["myst_parser", "docs._ext.sphinx", "docs._ext.links"]
exclude_patterns = ["examples"]
myst_heading_anchors = 3
default_role = "literal"  # so that backticks in a docstring mean what they do in Markdown
add_module_names = False
maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["rulebook.css"]
html_copy_source = html_show_copyright = False
