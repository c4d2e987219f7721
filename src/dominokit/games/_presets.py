"""Presets: games with some options filled in."""

from typing import Any, Final

PRESETS: Final[dict[str, tuple[str, dict[str, Any]]]] = {
    "all-fives-spinner": ("all-fives", {"spinner": True, "award": "opponents", "award_divisor": 1, "target": 150}),
    "bergen-15": ("bergen", {"target": 15, "triple_header": "either", "hand_bonus": 2, "reserve": 2}),
    "chickenfoot-double-nine": (
        "chickenfoot",
        {"max_pip": 9, "hand_size": 7, "opening": "descending", "double_blank": 50},
    ),
    "cuban": (
        "partnership",
        {"max_pip": 9, "hand_size": 10, "opening": "any", "next_leader": "winner", "block_winner": "lowest_hand"},
    ),
    "jamaican": ("partnership", {"scoring": "six_love", "next_leader": "winner", "block_winner": "lowest_hand"}),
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
