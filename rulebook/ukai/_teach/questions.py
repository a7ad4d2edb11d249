"""What players ask, with the answer under the default options. A printed answer comes first."""

# fmt: off
QUESTIONS = {
    "ukai.players": (
        "How many people can play?",
        "Two to four, and three is best."),
    "ukai.start-columns": (
        "Where do two or four players start?",
        "Two take the outer columns, and four take all but the middle one."),
    "ukai.first-player-throws": (
        "How do three or four people play rock, paper, scissors?",
        "All throw together, and the losers drop out until one is left."),
    "ukai.must-sail": (
        "Can I pass, or stay where I am?",
        "No, you must sail if you can."),
    "ukai.bank": (
        "Can I move sideways along the bank?",
        "No, your first step goes onto the river."),
    "ukai.emptied-space": (
        "Can I sail to an empty space, whose card is gone?",
        "Yes, but you get nothing there."),
    "ukai.blocked": (
        "What if I am stuck, with nowhere to sail?",
        "You miss that turn."),
    "ukai.goal": (
        "How do I reach the goal?",
        "Take one more step from any space of the last row."),
    "ukai.arrived": (
        "Am I safe once I am in the goal?",
        "No: you take no more turns, but you can still be robbed."),
    "ukai.no-target": (
        "What if a special card has nothing to act on?",
        "Nothing happens, and you keep the card."),
    "ukai.peckish": (
        "Can I look at the cards and choose which to steal?",
        "No, you choose the player, and take a card without looking."),
    "ukai.peckish-blind": (
        "Can I go by the backs of the cards when I steal?",
        "No, you draw at random from a player who has any."),
    "ukai.stolen-no-effect": (
        "Does a stolen special card take effect?",
        "No, a card takes effect only when it is turned over."),
    "ukai.bass-choice": (
        "Can I discard a rock to the Black bass?",
        "Yes, you choose any card that is already in your hand."),
    "ukai.eyes": (
        "Which card may I peek at, and must I show it?",
        "Any one that you could sail to in your next turn, and you show it to nobody."),
    "ukai.eyes-timing": (
        "Does peeking with Eyes of a fisherman cost me a turn?",
        "No, you look at once and play your next turn as usual."),
    "ukai.high-spirits-chain": (
        "Does the card from my extra step take effect too?",
        "Yes, the extra step is a step like any other."),
    "ukai.bonus-owner": (
        "Who gets the bonus point if its card is stolen or discarded?",
        "The player who turned the card over keeps the point."),
    "ukai.torch-when-skipped": (
        "Does a torch go out if the last player could not move?",
        "Yes, one goes out after every round."),
    "ukai.last-torch": (
        "Dancing boat put out the last torch. Do we finish the round?",
        "No, the game ends with that turn."),
    "ukai.all-arrived": (
        "Everyone is in the goal and torches are left. Is the game over?",
        "Yes, at once."),
    "ukai.negative-score": (
        "Can my score be negative?",
        "Yes, rocks and the penalty can take it below zero."),
    "ukai.most-fish": (
        "Do the most fish win, or the most points?",
        "The most points win."),
    "ukai.tie": (
        "Who wins a tie?",
        "Everyone who has the highest score."),
    "ukai.secrets": (
        "What may the other players see?",
        "They see everything but your hand, a card that you peek at, and a card that is stolen"
        " between two others."),
    "ukai.faces-on-demand": (
        "Where is the shuffled deck in a state?",
        "There is none: a face is fixed when someone first sees it."),
}

# For searching: what players may say about a rule, where its own text has other words. The
# translation of each list has that language's own such words.
PLAYERS_WORDS = {
    "ukai.players":
        "how many people number of players two four five solo alone maximum how long duration",
    "ukai.deck": "how many cards components contents star symbol mark back mean",
    "ukai.card-points": "worth value points stones minus negative sweetfish number",
    "ukai.deal": "setup set up layout lay out grid size arrange rows columns board",
    "ukai.faces-on-demand": "shuffled state program random",
    "ukai.start": "starting position place put boats pieces begin three players setup",
    "ukai.start-columns": "starting position place put boats pieces begin 2 4 players setup",
    "ukai.first-player": "starts begins goes first starting player janken",
    "ukai.first-player-throws": "janken group three four people draw",
    "ukai.turn-order": "next player order direction whose turn",
    "ukai.sail":
        "move movement go backwards back retreat sideways diagonal direction far spaces jump two"
        " boats same card square share occupied another piece",
    "ukai.must-sail": "pass skip my turn stay put still wait not move have to forced",
    "ukai.bank": "sideways start first move turn shore edge starting row beginning",
    "ukai.emptied-space":
        "empty gap hole blank spot square already taken removed no card move onto",
    "ukai.blocked": "stuck trapped surrounded boxed in cannot can't move no legal moves nowhere",
    "ukai.goal":
        "finish line end of river reach enter get home last top row several more than one far"
        " side",
    "ukai.arrived":
        "finished already in goal home safe steal rob from someone turns after reaching done",
    "ukai.flip": "reveal turn over show land on pick up take keep card face up",
    "ukai.no-target": "empty hand no cards nothing nobody has discard steal bass peckish fizzle",
    "ukai.peckish": "steal rob hungry bird cormorant take from opponent pick see hand",
    "ukai.peckish-blind": "steal rob backs star marked random empty hand hungry",
    "ukai.stolen-no-effect":
        "stole steal robbed special action card trigger activate use again power ability",
    "ukai.black-bass": "throw away lose get rid discarded goes where what does do",
    "ukai.bass-choice":
        "throw away get rid dump ditch discard stone rock fish which choose random itself",
    "ukai.eyes": "peek look spy see hidden face-down which card anywhere eye what does do",
    "ukai.eyes-timing": "peek look eye lose miss skip turn cost move after then take it",
    "ukai.high-spirits":
        "extra move again twice second another step optional have to what does do",
    "ukai.high-spirits-chain":
        "extra move second card special trigger chain combo also activate goal",
    "ukai.dancing-boat": "lose extra torch match fire light out two shorter what does do",
    "ukai.bonus": "extra point plus one special cards worth",
    "ukai.bonus-owner": "extra point stolen stole robbed thief discarded keep lose who gets",
    "ukai.torch": "red matches fire bonfire light remove put out when how many rounds turns timer",
    "ukai.torch-when-skipped":
        "match fire light still remove last player finished stuck skipped in goal",
    "ukai.game-end": "when game over finish ends stop matches run out",
    "ukai.last-torch": "final match fire immediately finish round remaining players get turn",
    "ukai.all-arrived": "everybody all finished early reach goal torches remaining continue",
    "ukai.penalty":
        "penalty not reach make it didn't finish miss goal in time still on river minus",
    "ukai.penalty-amounts": "penalty how many points lose minus per row space short away distance",
    "ukai.score": "count calculate total final points win winner how",
    "ukai.negative-score": "negative minus under zero total",
    "ukai.most-fish": "win winner most cards number of fish count or points",
    "ukai.tie": "draw tied tiebreak tiebreaker same equal score level even",
    "ukai.secrets":
        "hidden hide secret private public show my hand cards face up down others see look ask",
}

# A search for just one of these words begins with this rule.
TOPICS = {
    "ukai.deck": "star stars ayu sweetfish cards",
    "ukai.card-points": "rock rocks",
    "ukai.sail": "sail move",
    "ukai.peckish": "steal rob",
    "ukai.eyes": "peek eyes",
    "ukai.bonus": "bonus bonuses",
    "ukai.torch": "torch torches bonfire fire",
    "ukai.penalty": "penalty penalties",
}
# fmt: on

# The rules that only a program needs.
FOR_PROGRAMS = ("ukai.faces-on-demand",)
