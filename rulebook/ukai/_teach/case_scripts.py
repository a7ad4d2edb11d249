"""The short cases for ports, at least one for each rule that an action can show.

`sail a1=ayu-3` is short for `sail a1; revealed ayu-3`. An action after `!` must be refused.
"""

from rulebook.extras import Script

TWO = {"players": 2}
FOUR = {"players": 4}
CLOSED = {"emptied_spaces": "closed"}
COSTLY = {"peek_costs_turn": True}
HOLDER = {"bonus_goes_to": "holder"}

DEAL = "dealt **.*.; dealt *.**.; dealt .**.*; dealt *.*.*; dealt .*.**; dealt *..*.;"
# For two players. Each sails straight up one side of the river.
TO_ROW_ONE = "sail a1=ayu-1; sail e1=ayu-3;"
TO_ROW_TWO = f"{TO_ROW_ONE} sail a2=ayu-1; sail e2=ayu-3;"
TO_ROW_SIX = f"""{TO_ROW_TWO} sail a3=ayu-1; sail e3=ayu-3; sail a4=ayu-1; sail e4=ayu-3;
    sail a5=ayu-2; sail e5=ayu-2; sail a6=ayu-2; sail e6=ayu-2;"""
# For four players.
ONE_EACH = "sail a1=ayu-1; sail b1=ayu-2; sail d1=ayu-3; sail e1=ayu-4;"

# fmt: off
# These give their own deal.
DEALS = (
    Script("ukai.players", "two players", "", TWO),
    Script("ukai.deal", "six rows come first", f"!sail a1; !revealed ayu-1; {DEAL} !dealt *...."),
    Script("ukai.deck", "seventeen backs are marked",
        "dealt *****; dealt *****; dealt *****; !dealt ***..; dealt **...; !dealt *....;"
        "dealt .....; dealt ....."),
    Script("ukai.deck", "thirteen backs are plain",
        "dealt .....; dealt .....; !dealt *....; dealt **...; !dealt ****.; dealt *****"),
    Script("ukai.faces-on-demand", "a face must fit its back",
        f"{DEAL} sail a1; !sail a2; !revealed ayu-1; revealed ayu-5; sail c1; !revealed ayu-5;"
        "revealed ayu-1"),
)

# These get a deal that fits them.
PLAYS = (
    Script("ukai.deck", "there is one large rock",
        "sail a1=rock-large; sail e1; !revealed rock-large; revealed ayu-5; sail a2;"
        "!revealed rock-large; revealed ayu-1", TWO),
    Script("ukai.card-points", "every ayu and rock",
        f"{ONE_EACH} sail a2=ayu-5; sail b2=rock-small; sail d2=rock-medium; sail e2=rock-large",
        FOUR),
    Script("ukai.card-points", "points from the options",
        "sail a1=ayu-1; sail e1=peckish; rob 0; stolen ayu-1",
        TWO | {"card_points": {"ayu-1": -99, "peckish": 20}}),
    Script("ukai.faces-on-demand", "a peeked card needs no second outcome",
        "sail a1=eyes; peek b1=ayu-5; sail b1", {"start_columns": ["a", "b", "e"]}),
    Script("ukai.faces-on-demand", "a peeked card cannot turn up elsewhere",
        "sail a1=eyes; peek a2=rock-large; sail e1; !revealed rock-large; revealed ayu-5", TWO),
    Script("ukai.start", "three players", "sail a1=ayu-1; sail c1=ayu-1; sail e1=ayu-1"),
    Script("ukai.start-columns", "two players", TO_ROW_ONE, TWO),
    Script("ukai.start-columns", "four players", ONE_EACH, FOUR),
    Script("ukai.start-columns", "columns from the options",
        "sail e1=ayu-1; sail a1=ayu-1", {"start_columns": ["d", "b", "c"]}),
    Script("ukai.first-player", "seat 2 starts", "sail e1=ayu-1", {"first_seat": 2}),
    Script("ukai.turn-order", "a round wraps around",
        "sail d1=ayu-1; sail e1=ayu-1; sail a1=ayu-1; sail b1=ayu-1", FOUR | {"first_seat": 2}),
    Script("ukai.sail", "one step sideways or forward",
        f"{TO_ROW_TWO} !sail a1; !sail b1; !sail a2; !sail c2; !sail a4; !sail e3; !rob 1;"
        "sail b2=ayu-2; sail d3=ayu-2", TWO),
    Script("ukai.sail", "never onto another boat", "sail b1=ayu-1; !sail b1", CLOSED),
    Script("ukai.must-sail", "there is no pass", "!decline"),
    Script("ukai.bank", "no step along the bank",
        f"!sail b0; !sail a0; {TO_ROW_ONE} !sail a0", TWO),
    Script("ukai.emptied-space", "open",
        f"{TO_ROW_ONE} sail b1=ayu-2; sail e2=ayu-2; sail a1", TWO),
    Script("ukai.emptied-space", "closed",
        f"{TO_ROW_ONE} sail b1=ayu-2; sail e2=ayu-2; !sail a1", TWO | CLOSED),
    Script("ukai.blocked", "seat 2 cannot leave the bank",
        "sail a1=ayu-1; sail b1=ayu-2", {"start_columns": ["b", "c", "a"]}),
    Script("ukai.goal", "it is entered from row 6",
        f"!sail goal; {TO_ROW_SIX} sail goal", TWO | CLOSED),
    Script("ukai.arrived", "it is skipped and can be robbed",
        f"{TO_ROW_SIX} sail goal; sail d6=peckish; rob 0; stolen ayu-2", TWO),
    Script("ukai.flip", "a card joins the hand after its effect",
        f"{TO_ROW_ONE} sail a2=black-bass", TWO | {"card_points": {"black-bass": 10}}),
    Script("ukai.no-target", "nothing to rob or discard",
        "sail a1=peckish; sail e1=black-bass", TWO),
    Script("ukai.no-target", "nothing to peek at",
        "sail b1=ayu-1; sail c1=ayu-1; sail d1=ayu-1; sail a2=ayu-1; sail b2=ayu-2; sail c1;"
        "sail a3=ayu-2; sail b3=ayu-2; sail b1; sail a4=ayu-2; sail b4=ayu-2; sail a1=eyes"),
    Script("ukai.peckish", "the player must rob another",
        "sail a1=ayu-1; sail c1=peckish; !decline; !sail c2; !rob 1; !rob 3; rob 0; stolen ayu-1"),
    Script("ukai.peckish-blind", "the victim must hold a card",
        "sail a1=ayu-1; sail c1=peckish; !rob 2; rob 0; !rob 0; !stolen ayu-2; stolen ayu-1"),
    Script("ukai.peckish-blind", "each card is equally likely",
        f"{TO_ROW_TWO} sail a3=ayu-2; sail e3=peckish; rob 0; stolen ayu-1", TWO),
    Script("ukai.stolen-no-effect", "a stolen Dancing boat",
        "sail a1=dancing-boat; sail c1=peckish; rob 0; stolen dancing-boat"),
    Script("ukai.black-bass", "the player must discard",
        f"{TO_ROW_ONE} sail a2=black-bass; !decline; !sail a3; discard ayu-1", TWO),
    Script("ukai.bass-choice", "any card but those being carried out",
        "sail a1=rock-large; sail e1=ayu-1; sail a2=high-spirits; sail a3=black-bass;"
        "!discard black-bass; !discard high-spirits; !discard ayu-1; discard rock-large", TWO),
    Script("ukai.eyes", "a card within reach",
        "sail b1=ayu-1; sail c1=eyes; !sail c2; !peek b1; !peek goal; !peek c3; !peek c0;"
        "peek c2; !decline; revealed ayu-5"),
    Script("ukai.eyes", "declining", "sail a1=eyes; decline; sail e1=ayu-1", TWO | COSTLY),
    Script("ukai.eyes-timing", "no turn is lost",
        "sail a1=eyes; peek a2=ayu-5; sail e1=ayu-1; sail a2", TWO),
    Script("ukai.eyes-timing", "in the last round",
        "sail a1=ayu-1; sail e1=eyes; peek e2=ayu-5", TWO | {"torches": 1}),
    Script("ukai.eyes-timing", "one turn is lost under peek_costs_turn",
        "sail a1=eyes; peek a2=ayu-5; sail e1=ayu-1; sail e2=ayu-1; sail a2", TWO | COSTLY),
    Script("ukai.eyes-timing", "the turn that is lost may be a blocked one",
        "sail b1=ayu-1; sail c1=ayu-1; sail d1=ayu-1; sail a1=eyes; peek a2=ayu-5;"
        "sail a2; sail b1; sail c2=high-spirits; sail b2=ayu-2;"
        "sail a3=ayu-2; sail c1; sail b3=ayu-2; sail a2",
        FOUR | COSTLY | {"first_seat": 1, "start_columns": ["a", "b", "c", "d"]}),
    Script("ukai.high-spirits", "one more step",
        "sail a1=high-spirits; !peek a2; !sail a3; sail a2=ayu-3", TWO),
    Script("ukai.high-spirits", "declining", "sail a1=high-spirits; decline", TWO),
    Script("ukai.high-spirits-chain", "into the goal",
        f"{TO_ROW_SIX} sail b6=high-spirits; sail goal", TWO),
    Script("ukai.high-spirits-chain", "onto a peeked card",
        "sail a1=eyes; peek b2=peckish; sail c1=high-spirits; sail b2; rob 0; stolen eyes"),
    Script("ukai.high-spirits-chain", "onto Eyes",
        "sail a1=high-spirits; sail b2=eyes; peek b3=ayu-1; sail e1=ayu-1; sail e2=ayu-1",
        TWO | COSTLY),
    Script("ukai.high-spirits-chain", "onto Dancing boat with the last torch",
        "sail a1=high-spirits; sail a2=dancing-boat", TWO | {"torches": 1}),
    Script("ukai.dancing-boat", "two torches in one turn",
        "sail a1=ayu-1; sail e1=dancing-boat", TWO | {"torches": 2}),
    Script("ukai.bonus", "both cards", "sail a1=dancing-boat; sail e1=high-spirits; decline", TWO),
    Script("ukai.bonus-owner", "the drawer keeps the point",
        "sail a1=dancing-boat; sail e1=high-spirits; decline; sail a2=black-bass;"
        "discard dancing-boat; sail e2=ayu-1; sail a3=peckish; rob 1; stolen high-spirits", TWO),
    Script("ukai.bonus-owner", "the holder gets the point",
        "sail a1=dancing-boat; sail e1=high-spirits; decline; sail a2=black-bass;"
        "discard dancing-boat; sail e2=ayu-1; sail a3=peckish; rob 1; stolen high-spirits",
        TWO | HOLDER),
    Script("ukai.torch", "one goes out in each round", TO_ROW_TWO, TWO),
    Script("ukai.torch", "thirty of them",
        f"{TO_ROW_ONE} sail b1=ayu-2; sail d1=ayu-2;" + "sail a1; sail e1; sail b1; sail d1;" * 14,
        TWO | {"torches": 30}),
    Script("ukai.torch-when-skipped", "the last seat is blocked",
        "sail b1=ayu-3; sail a1=ayu-2", {"start_columns": ["c", "b", "a"], "torches": 1}),
    Script("ukai.game-end", "no torch is left",
        f"{TO_ROW_TWO} !sail a3; !revealed ayu-1", TWO | {"torches": 2}),
    Script("ukai.last-torch", "the game ends in the middle of a round",
        "sail a1=dancing-boat", {"torches": 1}),
    Script("ukai.all-arrived", "a torch is left", f"{TO_ROW_SIX} sail goal; sail goal", TWO),
    Script("ukai.penalty", "only a boat short of the goal pays",
        f"{TO_ROW_SIX} sail goal; sail d6=ayu-2", TWO | {"torches": 7}),
    Script("ukai.penalty-amounts", "from the options, for the bank and two rows",
        "sail a1=high-spirits; sail a2=ayu-1; sail c1=dancing-boat",
        {"torches": 1, "penalties": [1, 2, 3, 4, 50, 600, 999]}),
    Script("ukai.score", "points and bonus less the penalty",
        "sail a1=high-spirits; sail a2=ayu-5; sail e1=ayu-2", TWO | {"torches": 1}),
    Script("ukai.negative-score", "a rock", "sail a1=rock-large", TWO),
    Script("ukai.most-fish", "fewer fish and more points win",
        "sail a1=ayu-5; sail e1=high-spirits; sail e2=ayu-2", TWO | {"torches": 1}),
    Script("ukai.tie", "two of three share the win",
        "sail a1=ayu-2; sail c1=ayu-1; sail e1=ayu-2", {"torches": 1}),
    # A case has the views of its last step, so each of these stops in another phase.
    Script("ukai.secrets", "a face is due", "sail a1=high-spirits; sail a2", TWO),
    Script("ukai.secrets", "an extra step is on offer", "sail a1=high-spirits", TWO),
    Script("ukai.secrets", "a robbery on the extra step",
        "sail a1=ayu-1; sail e1=high-spirits; sail e2=peckish", TWO),
    Script("ukai.secrets", "a stolen card is due", "sail a1=ayu-1; sail e1=peckish; rob 0", TWO),
    Script("ukai.secrets", "a peek is on offer", "sail a1=eyes", TWO),
    Script("ukai.secrets", "a peeked face is due", "sail a1=eyes; peek a2", TWO | COSTLY),
    Script("ukai.secrets", "a turn is owed", "sail a1=eyes; peek a2=ayu-5", TWO | COSTLY),
    Script("ukai.secrets", "a theft and a peek",
        f"{ONE_EACH} sail a2=ayu-5; sail b2=eyes; peek b3=rock-large; sail d2=ayu-1;"
        "sail e2=peckish; rob 0; stolen ayu-5", FOUR),
    Script("ukai.secrets", "a stolen bonus card under holder",
        "sail a1=ayu-1; sail b1=ayu-2; sail d1=ayu-3; sail e1=dancing-boat; sail a2=ayu-2;"
        "sail b2=peckish; rob 3; stolen dancing-boat", FOUR | HOLDER),
)
# fmt: on
