"""Each game's options with their defaults, and the presets."""

from types import SimpleNamespace

from rules.reference.tiles import whole_set

TO_TARGET = {"players": 2, "max_pip": 6, "target": 100, "partners": False, "finish": "at_once", "block_tie": "nobody"}
WITH_AWARD = {**TO_TARGET, "award": "difference"}
DRAWS = {"reserve": 0, "drawing": "until_playable", "opening": "highest_double"}
FIVES = {**WITH_AWARD, **DRAWS, "opening": "any", "rounding": "nearest"}
FOUR_ALONE = {"players": 4, "max_pip": 6, "target": 100, "block_tie": "nobody"}
NO_SPINNER = {"spinner": False, "spinner_rule": "first_laid"}

DEFAULTS = {
    "all-fives": {**FIVES, "award_divisor": 5, "first_score": 0, **NO_SPINNER},
    "muggins": {**FIVES, "claims": True, **NO_SPINNER},
    "draw": {**WITH_AWARD, **DRAWS},
    "bergen": {**TO_TARGET, **DRAWS, "target": 5, "hand_bonus": 1, "triple_header": "double_laid"},
    "chickenfoot": {
        "players": 2,
        "max_pip": 6,
        "reserve": 0,
        "double_blank": 0,
        "opening": "highest_double",
        "dead_foot": "blocks",
        "arms": 4,
    },
    "block": {**WITH_AWARD, "opening": "highest_double", "scoring": "pips", "blank_out": False},
    "matador": {**TO_TARGET, **DRAWS, "award": "opponents"},
    "partnership": {
        **TO_TARGET,
        "players": 4,
        "partners": True,
        "award": "opponents",
        "opening": "highest_double",
        "next_leader": "rotate",
        "block_winner": "team_total",
        "scoring": "pips",
        **dict.fromkeys(["redeal_doubles", "capicua", "chuchazo", "pass_bonus"], 0),
        **dict.fromkeys(["premios", "carry", "key_tile"], False),
    },
    "five-up": {**FIVES, "award": "opponents", "target": 61},
    "fives-and-threes": {"players": 2, "max_pip": 6, "target": 61, "partners": False},
    "mexican-train": {
        "players": 4,
        "max_pip": 12,
        "reserve": 0,
        "double_blank": 0,
        "opening": "descending",
        "first_turn": "any",
        "doubles": "cover",
    },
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
        "nello_doubles": "apart",
        "play_out": True,
        **dict.fromkeys(["nello", "sevens", "plunge", "splash"], False),
    },
    "moon": {"players": 3, "target": 21, "bust": 42},
    "solitaire": {"players": 1, "max_pip": 6, "goal": "at_most_one", "must_remove": True},
    "gaple": {**FOUR_ALONE, "dead_blank": 25},
    "kozel": {"players": 4, "max_pip": 6, "reserve": 0, "target": 101, "small_loss": "dropped"},
    "telefon": {
        "players": 2,
        "max_pip": 6,
        "partners": False,
        "reserve": 0,
        "block_tie": "nobody",
        "target": 365,
        "award_limit": 300,
        "spinner_rule": "first_covered",
    },
    "amazonense": {**TO_TARGET, "players": 4, "partners": True, "target": 200, "finish": "end_of_hand"},
    "french": FOUR_ALONE,
    "cross": {**WITH_AWARD, "reserve": 2},
}

# From two players up, as far as the game allows.
HAND_SIZES = {
    "all-fives": [7, 5, 5],
    "muggins": [7, 5, 5],
    "draw": [7, 5, 4],
    "bergen": [6, 6, 5],
    "chickenfoot": [5] * 7,
    "block": [7, 5, 5],
    "matador": [7, 6, 5],
    "partnership": [None, None, 7],
    "gaple": [None, None, 7],
    "kozel": [7, 7, 7],
    "telefon": [7, 7, 7],
    "amazonense": [None, None, 7],
    "french": [None, None, 7],
    "cross": [7, 5, 5],
    "five-up": [5, 5, 5],
    "fives-and-threes": [7, 5, 5],
    "mexican-train": [15, 15, 15, 12, 12, 11, 11],
}

WINNER_LEADS = {"next_leader": "winner", "block_winner": "lowest_hand"}
TOURNAMENT = {
    "partners": True,
    "first_bidder": "rotate",
    "auction": "one_round",
    "first_lead": "any",
    "no_trump": "doubles_high",
    "scoring": "marks",
}
EVERY_PIP = {"award": "all", "next_leader": "winner"}
PRESETS = {
    "all-fives-spinner": ("all-fives", {"spinner": True, "award": "opponents", "award_divisor": 1, "target": 150}),
    "bergen-15": ("bergen", {"target": 15, "triple_header": "either", "hand_bonus": 2, "reserve": 2}),
    "chickenfoot-double-nine": (
        "chickenfoot",
        {"max_pip": 9, "hand_size": 7, "opening": "descending", "double_blank": 50},
    ),
    "cuban": ("partnership", {"max_pip": 9, "hand_size": 10, "opening": "any", **WINNER_LEADS}),
    "jamaican": ("partnership", {"scoring": "six_love", **WINNER_LEADS}),
    "puerto-rican": ("partnership", {**EVERY_PIP, "target": 500, "capicua": 100, "chuchazo": 100, "premios": True}),
    "dominican": (
        "partnership",
        {
            **EVERY_PIP,
            "target": 200,
            "block_winner": "blocker",
            "block_tie": "blocker",
            "capicua": 25,
            "pass_bonus": 25,
        },
    ),
    "brazilian": (
        "partnership",
        {
            "scoring": "finish",
            "hand_size": 6,
            "next_leader": "winning_side",
            "block_winner": "lowest_hand",
            "carry": True,
            "redeal_doubles": 5,
        },
    ),
    "cut-throat": ("block", {"players": 4, "hand_size": 7, "opening": "first_double", "scoring": "six_love"}),
    "cut-throat-three": (
        "block",
        {"players": 3, "hand_size": 9, "opening": "first_double", "scoring": "six_love", "blank_out": True},
    ),
    "sebastopol": ("cross", {"players": 4, "hand_size": 7, "reserve": 0, "award": "opponents"}),
    "mexican-train-classic": ("mexican-train", {"first_turn": "chain", "doubles": "free"}),
    "texas-42-tournament": ("texas-42", TOURNAMENT),
    "texas-42-family": (
        "texas-42",
        {
            **TOURNAMENT,
            "all_pass": "forced",
            "nello": True,
            "sevens": True,
            "plunge": True,
            "splash": True,
            "play_out": False,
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
    if name in ("kozel", "telefon"):
        options["partners"] = options["players"] == 4
    if options.get("scoring") in ("six_love", "finish", "marks"):
        options["target"] = {"six_love": 6, "finish": 6, "marks": 7}[options["scoring"]]
    return name, {**options, **given}


# The first hand opens with the first of `first_tiles` that was dealt, or else with the heaviest tile.
DOUBLES_FROM_ONE = [(pip, pip) for pip in (1, 2, 3, 4, 5, 6, 0)]
SPINNER_FIVES = {"opening": "listed", "spinner": True, "award": "opponents", "finish": "end_of_hand"}

# What holds in a game that has no such option.
FIXED = {
    "five-up": {"award_divisor": 5},
    "mexican-train": {"drawing": "one", "next_leader": "rotate", "dead_foot": "release"},
    "chickenfoot": {"drawing": "one", "next_leader": "rotate"},
    "moon": {
        **DEFAULTS["texas-42"],
        "hand_size": 7,
        "max_pip": 6,
        "first_bidder": "rotate",
        "auction": "one_round",
        "first_lead": "any",
        "no_trump": "doubles_high",
    },
    "fives-and-threes": {"next_leader": "rotate"},
    "gaple": {"opening": "listed", "first_tiles": [(0, 0)]},
    "kozel": {"opening": "listed", "first_tiles": DOUBLES_FROM_ONE, "drawing": "until_playable"},
    "telefon": {
        **SPINNER_FIVES,
        "first_tiles": [(3, 2), *DOUBLES_FROM_ONE],
        "drawing": "until_playable",
        "rounding": "up",
    },
    "amazonense": {
        **SPINNER_FIVES,
        "first_tiles": [(6, 6)],
        "leads_a_double": True,
        "partners": True,
        "rounding": "down",
    },
    "french": {"opening": "listed", "first_tiles": [(0, 0)], "leads_a_double": True, "arms": 4},
    "cross": {"opening": "highest_double", "drawing": "one", "arms": 4},
}
OTHERWISE = {
    "partners": False,
    "opening": "any",
    "next_leader": "winner",
    "finish": "at_once",
    "block_tie": "nobody",
    "scoring": "pips",
    "award_divisor": 1,
    "claims": False,
    **NO_SPINNER,
    "blank_out": False,
    "leads_a_double": False,
    "reserve": 0,
    "arms": 2,
    "first_score": 0,
    "redeal_doubles": 0,
    "carry": False,
    **dict.fromkeys(["target", "rounds", "drawing", "dead_foot", "first_bidder"]),
}


def rules_of(name, **given):
    """Return everything that the reference needs to know about a game."""
    name, options = options_of(name, **given)
    rules = SimpleNamespace(name=name, **{**OTHERWISE, **FIXED.get(name, {}), **options})
    sides = 2 if rules.partners or (name == "moon" and rules.players == 4) else rules.players
    rules.sides = [tuple(range(side, rules.players, sides)) for side in range(sides)]
    rules.side_of = {seat: side for side in rules.sides for seat in side}
    if name == "texas-42":
        rules.hand_size, rules.max_pip = 7, {5: 7, 6: 8, 7: 9}.get(rules.players, 6)
    if name == "mexican-train":
        rules.arms = rules.players + 1
    rules.tiles = whole_set(rules.max_pip)[rules.blank_out :]
    if name == "moon" and rules.players == 3:
        rules.tiles = [(high, low) for high, low in rules.tiles if low or not high]
    return rules
