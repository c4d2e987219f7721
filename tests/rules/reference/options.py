"""Each game's options with their defaults, and the presets."""

from types import SimpleNamespace

TO_TARGET = {"players": 2, "max_pip": 6, "target": 100, "partners": False, "finish": "at_once", "block_tie": "nobody"}
WITH_AWARD = {**TO_TARGET, "award": "difference"}

DEFAULTS = {
    "all-fives": {**WITH_AWARD, "reserve": 0, "award_divisor": 5, "spinner": False},
    "muggins": {**WITH_AWARD, "reserve": 0, "claims": True, "spinner": False},
    "draw": {**WITH_AWARD, "reserve": 0, "opening": "highest_double"},
    "bergen": {**TO_TARGET, "reserve": 0, "target": 5, "hand_bonus": 1, "triple_header": "double_laid"},
    "chickenfoot": {
        "players": 2,
        "max_pip": 6,
        "reserve": 0,
        "double_blank": 0,
        "opening": "highest_double",
        "dead_foot": "blocks",
    },
    "block": {**WITH_AWARD, "opening": "highest_double"},
    "partnership": {
        **TO_TARGET,
        "players": 4,
        "partners": True,
        "award": "opponents",
        "opening": "highest_double",
        "next_leader": "rotate",
        "block_winner": "team_total",
        "scoring": "pips",
    },
    "five-up": {**TO_TARGET, "reserve": 0, "award": "opponents", "target": 61},
    "fives-and-threes": {"players": 2, "max_pip": 6, "target": 61},
    "mexican-train": {"players": 4, "max_pip": 12, "reserve": 0, "double_blank": 0},
    "texas-42": {
        "players": 4,
        "partners": False,
        "target": 250,
        "first_bidder": "one_blank",
        "auction": "open",
        "all_pass": "redeal",
        "first_lead": "trump",
        "follow": "suit",
        "no_trump": "off",
        "scoring": "points",
        "nello": False,
    },
    "solitaire": {"players": 1, "max_pip": 6, "goal": "at_most_one", "must_remove": True},
}

# From two players up, as far as the game allows.
HAND_SIZES = {
    "all-fives": [7, 5, 5],
    "muggins": [7, 5, 5],
    "draw": [7, 5, 4],
    "bergen": [6, 6, 5],
    "chickenfoot": [5] * 7,
    "block": [7, 5, 5],
    "partnership": [None, None, 7],
    "five-up": [5, 5, 5],
    "fives-and-threes": [7, 5, 5],
    "mexican-train": [15, 15, 15, 12, 12, 11, 11],
}

WINNER_LEADS = {"next_leader": "winner", "block_winner": "lowest_hand"}
PRESETS = {
    "all-fives-spinner": ("all-fives", {"spinner": True, "award": "opponents", "award_divisor": 1, "target": 150}),
    "bergen-15": ("bergen", {"target": 15, "triple_header": "either", "hand_bonus": 2, "reserve": 2}),
    "chickenfoot-double-nine": (
        "chickenfoot",
        {"max_pip": 9, "hand_size": 7, "opening": "descending", "double_blank": 50},
    ),
    "cuban": ("partnership", {"max_pip": 9, "hand_size": 10, "opening": "any", **WINNER_LEADS}),
    "jamaican": ("partnership", {"scoring": "six_love", **WINNER_LEADS}),
    "texas-42-tournament": (
        "texas-42",
        {
            "partners": True,
            "first_bidder": "rotate",
            "auction": "one_round",
            "first_lead": "any",
            "no_trump": "doubles_high",
            "scoring": "marks",
        },
    ),
}


def options_of(name, **given):
    """Return a game's or preset's own name, and all its options."""
    name, filled = PRESETS.get(name, (name, {}))
    given = {**filled, **given}
    options = {**DEFAULTS[name], **given}
    if name in HAND_SIZES:
        options["hand_size"] = HAND_SIZES[name][options["players"] - 2]
    if name in ("chickenfoot", "mexican-train"):
        options["rounds"] = options["max_pip"] + 1
    if options.get("scoring") in ("six_love", "marks"):
        options["target"] = {"six_love": 6, "marks": 7}[options["scoring"]]
    return name, {**options, **given}


# What holds in a game that has no such option.
FIXED = {
    "five-up": {"award_divisor": 5},
    "bergen": {"opening": "highest_double"},
    "mexican-train": {"opening": "descending", "next_leader": "rotate", "dead_foot": "release"},
    "chickenfoot": {"next_leader": "rotate"},
    "fives-and-threes": {"next_leader": "rotate"},
}
OTHERWISE = {
    "partners": False,
    "opening": "any",
    "next_leader": "winner",
    "finish": "at_once",
    "block_tie": "nobody",
    "block_winner": "team_total",
    "scoring": "pips",
    "award_divisor": 1,
    "claims": False,
    "spinner": False,
    "reserve": 0,
    "target": None,
    "rounds": None,
}


def rules_of(name, **given):
    """Return everything that the reference needs to know about a game."""
    name, options = options_of(name, **given)
    rules = SimpleNamespace(name=name, **{**OTHERWISE, **FIXED.get(name, {}), **options})
    rules.sides = [(0, 2), (1, 3)] if rules.partners else [(seat,) for seat in range(rules.players)]
    rules.side_of = {seat: side for side in rules.sides for seat in side}
    if name == "texas-42":
        rules.hand_size, rules.max_pip = 7, {5: 7, 6: 8, 7: 9}.get(rules.players, 6)
    return rules
