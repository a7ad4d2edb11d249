"""Random options, positions and moves for the state machine. Only the model is consulted.

Uniform play seldom meets a special card or the goal, and hardly ever two effects at once. So these
choices are biased toward crowded boats, special cards and the end of the game.
"""

from tests.support.machines import within
from tests.ukai.model import BONUS, DECK, POINTS, RIVER, Model, row, with_defaults

EFFECTS = ("peckish", "black-bass", "eyes", *BONUS)
ONE_OF_A_KIND = ("eyes", *BONUS)


def random_options(rng):
    """Each option is either left at its default, or set anywhere in its range."""
    players = rng.randint(2, 4)
    options = {
        "first_seat": rng.randrange(players),
        "start_columns": rng.sample("abcde", players),
        "torches": within(rng, 1, 30),
        "emptied_spaces": rng.choice(["open", "closed", "closed", "closed"]),
        "peek_costs_turn": rng.random() < 0.75,
        "bonus_goes_to": rng.choice(["drawer", "holder", "holder"]),
        "card_points": {card: within(rng, -99, 99) for card in POINTS if rng.random() < 0.5},
        "penalties": [within(rng, 0, 999) for _ in range(7)],
    }
    return {"players": players} | {
        name: each for name, each in options.items() if rng.random() < 0.7
    }


def random_position(rng, given):
    """The keywords of `ukai.position` for some turn of a game with these options."""
    options = with_defaults(given)
    risks_a_block = options["peek_costs_turn"] and options["emptied_spaces"] == "closed"
    wants_a_dead_end = risks_a_block and options["torches"] > 2 and rng.random() < 0.25
    wants_a_chain = rng.random() < 0.2
    while True:
        boats = random_boats(rng, options["start_columns"])
        river, hands = random_cards(rng, boats)
        active = rng.randrange(len(boats))
        if wants_a_chain:
            lay_a_chain(rng, river, boats[active])
        most = options["torches"] - ("dancing-boat" not in river.values())
        if most == 0:
            continue
        torches = min(most, rng.choice([1, 2, 3, 4, rng.randint(1, most)]))
        position = {"boats": boats, "hands": hands, "river": river}
        position |= {"torches": torches, "active": active}
        model = Model(given, rng, position)
        can_sail = (model.to_act(), model.torches) == (active, torches)
        if can_sail and (not wants_a_dead_end or eyes_is_in_a_dead_end(model)):
            return position


def eyes_is_in_a_dead_end(model):
    """Whether the seat to act can flip Eyes, with just one way on, which another boat can block."""
    eyes = [space for space in model.steps() if model.river.get(space) == "eyes"]
    ways_on = [to for space in eyes for to in model.steps_from(space) if to != space]
    others = [boat for seat, boat in enumerate(model.boats) if seat != model.seat]
    can_be_blocked = any(to in model.steps_from(boat) for to in ways_on for boat in others)
    return model.torches > 1 and len(ways_on) == 1 and ways_on != ["goal"] and can_be_blocked


def lay_a_chain(rng, river, boat):
    """Swap cards, so that High spirits is a step away, and Eyes or Dancing boat is next."""
    here = boat
    for card in ("high-spirits", rng.choice(["eyes", "eyes", "dancing-boat"])):
        now_at = [space for space in RIVER if river[space] == card]
        near = [space for space in RIVER if river[space] and distance(space, here) == 1]
        if not (now_at and near):
            return
        here = rng.choice(near)
        river[now_at[0]], river[here] = river[here], card


def random_boats(rng, start_columns):
    """Most boats are close together. A few lag behind, or are far ahead."""
    near, boats = rng.randint(1, 6), []
    columns = rng.choice(["ab", "bcd", "de", "abcde"])
    for home in start_columns:
        at = rng.choice([near, near, near, near - 1, near + 1, rng.randint(0, 7)])
        free = [f"{column}{at}" for column in columns if f"{column}{at}" not in boats]
        if at == 7:
            boats.append("goal")
        else:
            boats.append(rng.choice(free) if free and at > 0 else f"{home}0")
    return boats


def random_cards(rng, boats):
    """The card on each space, or `None` for a gap, and the hands that hold the other cards."""
    afloat = [seat for seat, space in enumerate(boats) if row(space) > 0]
    spaces = [space for space in RIVER if space not in boats]
    spaces.sort(key=lambda space: min(distance(space, boat) for boat in boats) + 2 * rng.random())
    if afloat:  # with few cards left, boats often block each other
        spaces = spaces[: rng.choice([3, 4, 5, rng.randint(0, len(spaces)), len(spaces) - 2])]
    # Special cards tend to come first, and so to lie next to the boats.
    bias = rng.choice([0, 0.3, 0.6])
    head_start = dict.fromkeys(EFFECTS, bias) | dict.fromkeys(ONE_OF_A_KIND, 2 * bias)
    cards = sorted(DECK, key=lambda card: rng.random() - head_start.get(card, 0))
    hands = [[] for _ in boats]
    holders = rng.choices(afloat, k=len(boats)) if afloat else []  # some hands stay empty
    for card in cards[len(spaces) :]:
        hands[rng.choice(holders)].append(card)
    return dict.fromkeys(RIVER) | dict(zip(spaces, cards, strict=False)), hands


def distance(space, boat):
    """The fewest steps from the boat to the space, or a large number if the space is behind it."""
    ahead = row(space) - row(boat)
    return 9 if ahead < 0 else max(ahead, abs(ord(space[0]) - ord(boat[0])))


def interesting_move(rng, model, moves):
    """Usually a move that cheats, by looking at the cards that lie face down."""
    is_free_extra = len(model.carrying) > 1 and not model.options["peek_costs_turn"]
    if "decline" in moves and rng.random() < (0.7 if is_free_extra else 0.1):
        return "decline"

    def aimed_at(targets):
        return [move for move in moves if move.split()[-1] in targets]

    def spaces_with(cards):
        return [space for space, card in model.river.items() if card in cards]

    here = model.boats[model.seat]
    in_the_way = [] if model.resting is None else model.steps_from(model.boats[model.resting])
    preferences = [
        aimed_at(in_the_way),
        aimed_at([model.glimpse["space"]] if model.glimpse else []),
        aimed_at([*spaces_with(ONE_OF_A_KIND), *BONUS]),
        aimed_at(spaces_with(EFFECTS)),
        aimed_at([space for space in [*RIVER, "goal"] if row(space) > row(here)]),
    ]
    for preferred in preferences:
        if preferred and rng.random() < 0.75:
            return rng.choice(preferred)
    return rng.choice(moves)
