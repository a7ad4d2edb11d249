"""Questions in players' own words, each with the rules that answer it.

They are model-written and model-labelled. The search was tuned on `tuning` alone, so only
`held-back` says how it does on questions that it has not seen. Do not tune on that file.
"""

from docs._ext.trace import ROOT


def questions(name):
    lines = (ROOT / "tests" / "support" / f"questions-{name}.tsv").read_text("utf-8").splitlines()
    return [(set(rules.split()), text) for rules, text in (line.split("\t") for line in lines)]


def missed(name, first_three):
    """The questions for which none of the first three hits is a right rule."""
    return [text for rules, text in questions(name) if not rules & set(first_three(text))]
