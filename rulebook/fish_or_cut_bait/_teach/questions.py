"""What players ask, with the answer under the default options. A printed answer comes first."""

# fmt: off
QUESTIONS = {
    "fish.players": (
        "How many people can play?",
        "One to twelve; alone, you play for a high score."),
    "fish.chip-at-setup": (
        "Does the first player start with the chip?",
        "No, every turn starts without it."),
    "fish.kept-dice": (
        "Can I roll a die again after I have kept it?",
        "Yes, no die is ever locked."),
    "fish.chip": (
        "Do three snags earn the chip?",
        "No, only three poles, lures, bobbers or boats do."),
    "fish.chip-counts-kept": (
        "Must the matching dice come in one roll to earn the chip?",
        "No, dice that you kept count too, and so does four of a kind."),
    "fish.chip-lifetime": (
        "What does the chip do, and is it used up?",
        "You ignore every snag until your turn ends, however many you roll."),
    "fish.ignored-snag": (
        "May I roll an ignored snag again?",
        "Yes, and until you do, it counts for nothing."),
    "fish.triple-with-snag": (
        "I rolled three of a kind and a snag. Do I get the chip?",
        "Yes, but you must roll all four dice again."),
    "fish.snag-beats-rig": (
        "I have a pole, a lure, a bobber and a snag. Can I go fishing?",
        "Not without the chip: the snag clears your dice."),
    "fish.no-way-back": (
        "Can I go back for the boat once I am fishing?",
        "No, only a snag sends you back to the rig dice."),
    "fish.last-roll": (
        "Time ran out while my dice were in the air. Do they count?",
        "Yes, in full, and so does a snag among them."),
    "fish.paced": (
        "Can we play without the timer?",
        "Yes, give everyone 15 rolls a turn instead."),
    "fish.fishing-is-free": (
        "Without the timer, does going fishing use up a roll?",
        "No, only throwing dice does."),
    "fish.lucky-seven": (
        "Can I split the points of a Lucky 7 between players?",
        "Yes, you divide them among the others as you like."),
    "fish.lucky-seven-short": (
        "What if the others have fewer than 7 points for my Lucky 7?",
        "You take what they have, and no more."),
    "fish.lucky-seven-split": (
        "Must I take the points of a Lucky 7?",
        "Yes, even in the last turn."),
    "fish.lucky-seven-debt": (
        "Can a Lucky 7 take a total below zero?",
        "No, unless you agree to that as a house rule."),
    "fish.tie": (
        "Who wins a tie?",
        "Everyone who has the highest total."),
    "fish.dice-in-air": (
        "Can anyone move between a throw and its landing?",
        "No, the outcome comes first."),
    "fish.clock": (
        "How do the rules know the time?",
        "The host reports it."),
    "fish.reported-catch": (
        "Must a scorekeeper type every roll?",
        "No, a whole turn can be reported as its catch."),
}

# For searching: what players may say about a rule, where its own text has other words. The
# translation of each list has that language's own such words.
PLAYERS_WORDS = {
    "fish.players":
        "how many people number of players solo alone single maximum minimum group kids",
    "fish.rig-dice": "brown tan wooden dice symbols pictures faces sides components",
    "fish.fish-dice": "coloured colored red white blue numbers values worth faces sides",
    "fish.first-player": "starts begins goes first starting player youngest",
    "fish.turn-order": "next player order clockwise direction whose turn pass the dice",
    "fish.chip-at-setup": "token start begin first player gets chip setup free",
    "fish.flip": "start begin turn over hourglass sand timer when",
    "fish.first-roll": "first throw how many dice all four start",
    "fish.reroll": "reroll re-roll how many times limit number of rolls unlimited again",
    "fish.kept-dice": "reroll re-roll held saved set aside locked frozen pick up change my mind",
    "fish.dice-in-air": "odds probability fair chance",
    "fish.rig-snag": "boot shoe bust brown dice lose start over reset everything saved",
    "fish.chip":
        "token get give earn win three 3 of a kind triple same matching protection immunity boots"
        " snags",
    "fish.chip-counts-kept":
        "token three four of a kind triple separate different rolls one throw at once saved held",
    "fish.chip-lifetime":
        "token keep next turn round give back return used up once expire carry over last still"
        " protect boot immune safe",
    "fish.ignored-snag": "boot token protected have chip reroll dead try again",
    "fish.triple-with-snag": "boot token three of a kind triple same roll together plus",
    "fish.partial-rig":
        "without no boat missing need shore two dice float rod hook incomplete three parts",
    "fish.fishing-is-free": "no timer use up cost a roll count untimed",
    "fish.snag-beats-rig": "boot rod float hook same roll still fish together",
    "fish.full-rig": "complete all four symbols boat blue third die rod float benefit",
    "fish.fishing": "reroll fish dice bigger better keep going push luck improve",
    "fish.no-way-back": "go back return boat later upgrade add blue die after started change",
    "fish.fishing-snag":
        "boot shoe bust lose fish points catch coloured dice start over everything",
    "fish.stop": "quit early bank finish end turn before happy enough done stick",
    "fish.timer": "hourglass sand time limit how long seconds length minute",
    "fish.last-roll":
        "sand runs out time up mid-air still rolling buzzer too late hourglass while throwing"
        " count",
    "fish.clock": "clock report host program",
    "fish.paced":
        "no timer without lost missing broken hourglass untimed slow relaxed kids children no"
        " pressure",
    "fish.catch":
        "score scoring points add count calculate write sheet zero nothing time runs out keep"
        " fish",
    "fish.reported-catch": "scorekeeper enter type app real dice",
    "fish.lucky-seven":
        "seven steal stolen rob variant optional exactly special bonus split divide share several"
        " different two people one person",
    "fish.lucky-seven-short":
        "seven steal not enough fewer less than only has few no points nobody",
    "fish.lucky-seven-split": "seven steal optional have to must decline",
    "fish.lucky-seven-debt": "seven steal negative minus below under zero debt",
    "fish.game-end": "how many rounds turns long game over finish win winner length",
    "fish.tie": "draw tied tiebreak tiebreaker same equal score level even",
}

# A search for just one of these words begins with this rule.
TOPICS = {
    "fish.rig-dice": "dice die",
    "fish.rig-snag": "snag snags boot boots",
    "fish.chip": "chip token three kind",
    "fish.partial-rig": "rig rigs",
    "fish.timer": "timer time hourglass",
    "fish.catch": "catch catches",
    "fish.lucky-seven": "lucky seven 7",
}
# fmt: on

# The rules that only a program needs.
FOR_PROGRAMS = ("fish.dice-in-air", "fish.clock", "fish.reported-catch")
