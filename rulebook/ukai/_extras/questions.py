"""Each ruling as a player would ask about it, with the answer under the default options."""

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
    "ukai.peckish-blind": (
        "Can I choose which card to steal?",
        "No, you draw one at random from a player who has any."),
    "ukai.stolen-no-effect": (
        "Does a stolen special card take effect?",
        "No, a card takes effect only when it is turned over."),
    "ukai.bass-choice": (
        "Can I discard a rock to the Black bass?",
        "Yes, you choose any card that is already in your hand."),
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
# fmt: on

# The rules that only a program needs.
FOR_PROGRAMS = ("ukai.faces-on-demand",)
