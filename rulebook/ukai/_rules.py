"""Every rule, in the order of play. Search this package for an id to find its code."""

from typing import Final

from rulebook._core.rule import Basis, Rule

_PRINTED, _RULING, _ASSUMED = Basis.PRINTED, Basis.RULING, Basis.ASSUMED
_SETUP = 'The rule sheet, "Game setup".'
_TURN = 'The rule sheet, "What to do during your turn".'
_END = 'The rule sheet, "The end of the game".'
_CARDS = 'The rule sheet, "Cards and Contents".'

# fmt: off
RULES: Final[tuple[Rule, ...]] = (
    Rule("ukai.players", "Players", _RULING,
        "Two to four people play, and a game takes about 20 minutes.",
        "The sheet gives the time, recommends three players and calls the fourth fisherman a"
        " spare. A review at buralog.jp gives two to four.",
        ("players",)),
    Rule("ukai.deck", "The deck", _PRINTED,
        "There are 30 cards: ayu (sweetfish), rocks and five kinds of special card. Seventeen have"
        " a marked back, and thirteen a plain one.",
        _CARDS),
    Rule("ukai.card-points", "What cards are worth", _ASSUMED,
        "Each card scores the points in its bottom-left corner. Ayu gain points and rocks lose"
        " them. The points in our table of cards are a guess, so go by your own cards.",
        "The sheet's card faces are lost. The Chunichi Shimbun reports values from 5 down to -3, so"
        " an ayu is taken to score its fish, the rocks -1 to -3, and the rest nothing. As the sheet"
        " hints, most marked cards (11 of 17) are then good ones, although they average fewer"
        " points than plain ones.",
        ("card_points",)),
    Rule("ukai.deal", "Dealing the river", _PRINTED,
        "Shuffle the deck and lay it face down in six rows of five: the river. Everyone can see"
        " which backs are marked.",
        _SETUP),
    Rule("ukai.faces-on-demand", "Faces are fixed when first seen", _RULING,
        "The deal fixes only the backs, a row at a time from row 1. A card's face is fixed when"
        " someone first sees it, so a card that was peeked at stays the same when it is flipped."
        " Every card with that back that nobody has seen yet is equally likely.",
        "The odds are the same as after a full shuffle, and a game on a real table can be typed in"
        " while it is played."),
    Rule("ukai.start", "Where to start", _PRINTED,
        "The fishermen start at the end of the river opposite the goal. Three players take the"
        " first, third and fifth columns.",
        _SETUP,
        ("start_columns",)),
    Rule("ukai.start-columns", "Starting with two or four", _RULING,
        "Two players take the two outer columns. Four players take every column but the middle"
        " one.",
        "The sheet shows only three players. These starts are symmetrical, as that one is.",
        ("start_columns",)),
    Rule("ukai.first-player", "Who starts", _PRINTED,
        "The winner of rock, paper, scissors goes first.",
        _SETUP,
        ("first_seat",)),
    Rule("ukai.first-player-throws", "Rock, paper, scissors for more than two", _RULING,
        "All throw together. If just two shapes show, those with the losing one are out; otherwise"
        " nobody is. The rest throw again until one is left.",
        "The sheet does not explain it, and this is how groups usually play."),
    Rule("ukai.turn-order", "Turn order", _PRINTED,
        "The first player opens every round, and play goes clockwise.",
        _SETUP,
        ("first_seat",)),
    Rule("ukai.sail", "Sailing", _PRINTED,
        "On your turn, move your fisherman to the next card ahead, diagonally ahead, left or"
        " right. You may not go back, leave the five columns or join another fisherman.",
        'The rule sheet, "What to do during your turn" and diagram 2.'),
    Rule("ukai.must-sail", "No passing", _RULING,
        "If you can sail, you must.",
        "The sheet has no pass."),
    Rule("ukai.bank", "Leaving the bank", _RULING,
        "Your first step goes onto the river. You cannot walk along the bank.",
        "The sheet has a fisherman move to a card, and the bank has none."),
    Rule("ukai.emptied-space", "Spaces without a card", _RULING,
        "You may sail to a space whose card is gone, and get nothing there. A house rule can"
        " close such spaces instead.",
        "The sheet says to move to a card, so closing such spaces is the more literal reading."
        " Yet it forbids only occupied spaces and those outside the river. A fisherman always"
        " stands where a card has gone, so with closed spaces the first ban would be needless. Nor"
        " has it a rule for a stranded player. With closed spaces, that happened in 12 of 300 games"
        " between three players who sail forward.",
        ("emptied_spaces",)),
    Rule("ukai.blocked", "Being blocked", _RULING,
        "If you have nowhere to sail, that turn is skipped for you.",
        "The sheet does not cover it, and play must continue."),
    Rule("ukai.goal", "The goal", _RULING,
        "The goal lies past row 6, one step from every space of that row. It has no card and room"
        " for everyone. You may enter it or sail along the row instead.",
        "The sheet puts the goal opposite the start. Seven steps in eight rounds then leave one"
        " step to spare."),
    Rule("ukai.arrived", "After arriving", _RULING,
        "Once in the goal, you take no more turns. You keep your hand, and can still be robbed.",
        "No step leads out of the goal, and the sheet lets a robber choose any player."),
    Rule("ukai.flip", "Flipping a card", _PRINTED,
        "Turn over the card that you sail onto. Carry out its effect, if it has one, and only"
        " then add it to your hand.",
        _TURN),
    Rule("ukai.no-target", "Effects with nothing to act on", _RULING,
        "Such an effect is passed over, and you still keep the card. If there is anything to act"
        " on, even just one thing, you are asked.",
        "The sheet does not cover it. Always asking means that being asked gives away nothing about"
        " a hand."),
    Rule("ukai.peckish", "A bit peckish", _PRINTED,
        "Choose another player and take one of their cards without looking.",
        _CARDS),
    Rule("ukai.peckish-blind", "Robbing blind", _RULING,
        "You must choose someone who holds a card. Each of their cards is equally likely, and one"
        " is drawn even if they hold just one. Only the two of you see it.",
        "The sheet advises hiding the backs in a hand, which leaves the robber nothing to go by."),
    Rule("ukai.stolen-no-effect", "Stolen cards do nothing", _RULING,
        "Stealing a special card does not set off its effect.",
        "The sheet ties effects to flipping a card."),
    Rule("ukai.black-bass", "Black bass", _PRINTED,
        "Discard one card from your hand. It is out of the game.",
        _CARDS),
    Rule("ukai.bass-choice", "Choosing the discard", _RULING,
        "You pick the card, a rock if you like, and show it. You cannot pick this Black bass, or a"
        " High spirits that led to it, as they are not in your hand yet.",
        "The sheet says that a robbery is blind, and says no such thing of the discard."),
    Rule("ukai.eyes", "Eyes of a fisherman", _PRINTED,
        "You may look at one card that you could sail to in your next turn. Show it to nobody, and"
        " put it back. You may not move during this turn.",
        _CARDS),
    Rule("ukai.eyes-timing", "When the peek happens", _RULING,
        "You peek at once, even in the last round, at a card that you could sail to now from where"
        " you stand. You may not sail on to that card in this turn, but you lose no later turn. All"
        " see where you look. The card's effect is not set off, and anyone may still take it. A"
        " house rule can make a peek cost your next turn, even one in which you would be blocked.",
        "The card forbids moving during this turn. That can mean not sailing on to the card just"
        " seen, or giving up a move for the look.",
        ("peek_costs_turn",)),
    Rule("ukai.high-spirits", "The cormorants are in high spirits", _PRINTED,
        "You may sail one more step, and flip the card there.",
        _CARDS),
    Rule("ukai.high-spirits-chain", "The extra step", _RULING,
        "It is a step like any other, and may enter the goal. A card that it flips is carried out"
        " and joins your hand before High spirits does.",
        "The sheet has the extra step flip a card, and adds a special card to the hand only after"
        " its effect."),
    Rule("ukai.dancing-boat", "Dancing boat", _PRINTED,
        "A torch goes out now. The one at the end of the round still goes out too.",
        _CARDS),
    Rule("ukai.bonus", "Bonus points", _PRINTED,
        "High spirits and Dancing boat each bring one bonus point to the player who draws them.",
        _CARDS),
    Rule("ukai.bonus-owner", "Whose bonus it is", _RULING,
        "The point stays with whoever flipped the card, even after it is stolen or discarded. A"
        " house rule can make it go wherever the card goes instead. It counts once, on top of the"
        " card's own points, from when the card joins a hand.",
        "The sheet gives the point to the player who draws the card, but it is counted at the end,"
        " when a table would look at the hands.",
        ("bonus_goes_to",)),
    Rule("ukai.torch", "Torches", _PRINTED,
        "One torch goes out after the last player's turn in each round. The box has eight.",
        _TURN,
        ("torches",)),
    Rule("ukai.torch-when-skipped", "Torches and skipped turns", _RULING,
        "The torch goes out even if the last player was skipped, or everyone was.",
        "Otherwise a last player who has arrived or is blocked would stop time."),
    Rule("ukai.game-end", "The end", _PRINTED,
        "The game is over when no torch is left.",
        _END),
    Rule("ukai.last-torch", "Dancing out the last torch", _RULING,
        "If Dancing boat puts out the last torch, the game ends with that turn, and the round is"
        " not finished. The player still keeps the cards being carried out.",
        "The sheet ends the game when the torches are gone, not at the end of a round."),
    Rule("ukai.all-arrived", "Everyone in the goal", _RULING,
        "The game also ends with the turn in which the last fisherman arrives. No more torches go"
        " out.",
        "Nothing could change after that."),
    Rule("ukai.penalty", "Falling short", _PRINTED,
        "At the end, each fisherman outside the goal loses points according to how far away it is.",
        _END),
    Rule("ukai.penalty-amounts", "How much it costs", _ASSUMED,
        "Count the steps forward that you still needed, from one in row 6 to seven on the bank."
        " We assume that each step costs 3 points. House rules can set the cost of each distance.",
        "The sheet's table is lost. Three points a step is the least that makes finishing better"
        " than one more plain card, which averages two.",
        ("penalties",)),
    Rule("ukai.score", "Scoring", _PRINTED,
        "Add up your cards and bonuses, and subtract your penalty. The highest score wins.",
        _END),
    Rule("ukai.negative-score", "Scores below zero", _RULING,
        "A score may be below zero.",
        "The sheet subtracts rocks and penalties, and sets no lowest score."),
    Rule("ukai.most-fish", "Points, not fish", _RULING,
        "The most points win, even against a player with more fish.",
        "The sheet opens by promising the win to the most fish, and later gives it to the most"
        " points. The later passage is the more exact."),
    Rule("ukai.tie", "Ties", _RULING,
        "Players who tie for the highest score all win.",
        "No source has a tie-break."),
    Rule("ukai.secrets", "Who knows what", _RULING,
        "Everyone sees the backs, the fishermen, the torches, each flip and discard, the size of"
        " each hand, who robs whom and where someone peeks. Only the peeker knows a peeked card"
        " until it is flipped, and only robber and victim know a stolen one. Other players' exact"
        " hands and scores are therefore secret. So is who has a bonus, if a house rule makes it"
        " go with its card. All hands are shown at the end.",
        "This is what someone at the table with a perfect memory would know."),
)
"""Every rule of the game, in the order of play."""
# fmt: on
