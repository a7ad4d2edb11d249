"""The Japanese for the pages of rules and questions. It is model-translated.

The rules, questions and lessons themselves are translated in each game's catalogue.
"""

JAPANESE = {
    "Fish or Cut Bait": "フィッシュ・オア・カット・ベイト",
    "Ukai": "鵜飼",
    "printed": "公式",
    "ruling": "裁定",
    "assumed": "推定",
    "Source": "出典",
    "Why": "理由",
    "How to play": "遊び方",
    "Questions at the table": "よくある質問",
    "Reference": "ルール一覧",
    "House rules": "ハウスルール（英語）",
    "{title}: questions at the table": "{title}：よくある質問",
    "{title}: reference": "{title}：ルール一覧",
    "From players": "遊ぶ人からの質問",
    "From programmers": "プログラマーからの質問",
    "In full": "詳しくは",
    "The makers' rules leave these questions open. So each answer is a *ruling*: this project's"
    " decision, which is unofficial.": "元のルールでは決まっていない点です。"
    "答えはどれも、このプロジェクトによる非公式の*裁定*です。",
    "Each rule is marked. *Printed* means that a source says so. *Ruling* means that the sources are"
    " silent or unclear, so this project has decided. *Assumed* means that no source shows this"
    " component, so we have guessed.": "各ルールには印があります。「公式」は資料に書かれていること、"
    "「裁定」は資料にないか不明確なためこのプロジェクトが決めたこと、"
    "「推定」は内容物が分かる資料がないため推測したことです。",
    "Setting up": "準備",
    "Your turn": "手番",
    "Building a rig": "仕掛けをそろえる",
    "Fishing": "釣り",
    "Ending your turn": "手番の終わり",
    "The Lucky 7 variant": "選択ルール：ラッキー7",
    "Winning": "勝敗",
    "The cards": "カード",
    "The torches, and the end": "かがり火とゲームの終わり",
    "Secrets": "秘密",
    "For programs": "プログラム向け",
    "Card": "カード",
    "Points (our guess)": "得点（推定）",
    "Copies": "枚数",
    "Back": "裏",
    "Die": "ダイス",
    "Faces (our guess)": "目（推定）",
}


def translated(text, lang):
    return JAPANESE[text] if lang == "ja" else text
