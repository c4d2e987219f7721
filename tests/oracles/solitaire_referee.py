"""Solitaire written a second time, in the manner of the layout referee."""

from oracles.verdict import Verdict

WINNING = {"at_most_one": {0, 1}, "exactly_one": {1}, "none_left": {0}}


def play_solitaire(options, deal):
    row, stock = list(deal.boneyard[:3]), list(deal.boneyard[3:])
    while True:
        after = {}
        for at in range(1, len(row) - 1):
            left, middle, right = ({tile.high, tile.low} for tile in row[at - 1 : at + 2])
            if left & right:
                after[f"remove {row[at]}"] = row[:at] + row[at + 1 :]
            if left & middle & right:
                after[f"clear {row[at]}"] = row[: at - 1] + row[at + 2 :]
        if stock and not (after and options["must_remove"]):
            after["draw"] = row + stock[:1]
        if not after:
            winners = (0,) if len(row) in WINNING[options["goal"]] else ()
            return Verdict("played", winners, [len(row)], [len(row)], None, winners)
        move = yield 0, set(after)
        row, stock = after[move], stock[1:] if move == "draw" else stock
