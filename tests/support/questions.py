"""Questions in players' own words, each with the rules that answer it.

They are model-written and model-labelled. The search was tuned on `tuning` alone, so only
`held-back` says how it does on questions that it has not seen. Do not tune on that file.
"""

from docs._ext.trace import ROOT

# Each of these must find its rule first. The sheets print the answers to the questions.
FIRST_HITS = {
    "chip": "fish.chip",
    "snag": "fish.rig-snag",
    "torch": "ukai.torch",
    "three of a kind": "fish.chip",
    "what is a snag?": "fish.rig-snag",
    "star": "ukai.deck",
    "bonfire": "ukai.torch",
    "サイコロ": "fish.rig-dice",
    "あゆ": "ukai.deck",
    "かがり火": "ukai.torch",
    "do three boots give you the chip?": "fish.chip",
    "can I split the stolen points?": "fish.lucky-seven",
    "what does the chip do?": "fish.chip-lifetime",
    "can I choose which card to steal?": "ukai.peckish",
    "which card can I peek at?": "ukai.eyes",
    "根がかり3つでチップはもらえる？": "fish.chip",
    "ラッキー7の点は何人かに分けて奪える？": "fish.lucky-seven",
}


def questions(name):
    lines = (ROOT / "tests" / "support" / f"questions-{name}.tsv").read_text("utf-8").splitlines()
    return [(set(rules.split()), text) for rules, text in (line.split("\t") for line in lines)]


def missed(name, first_three):
    """The questions for which none of the first three hits is a right rule."""
    return [text for rules, text in questions(name) if not rules & set(first_three(text))]
