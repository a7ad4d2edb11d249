"""What the theme lacks for paper, phones, screen readers and other languages."""

from rulebook._core.text.languages import languages


def language(app, name, template, context, doctree):
    # Without it a browser may draw kanji in their Chinese forms, and reads them out as English.
    if (lang := name.rpartition("-")[2]) in languages():
        context["language"] = lang


def levels(app, name, template, context, doctree):
    """Sphinx makes the sidebar's captions headings, without the level that ARIA requires."""
    tree = context.get("furo_navigation_tree", "")
    context["furo_navigation_tree"] = tree.replace(
        'role="heading"', 'role="heading" aria-level="2"'
    )


def setup(app):
    app.add_css_file("layout.css", priority=900)
    app.add_css_file("print.css", priority=900, media="print")
    app.add_js_file("site.js")
    app.connect("html-page-context", language)
    app.connect("html-page-context", levels, priority=900)  # after the theme's
    return {"parallel_read_safe": True}
