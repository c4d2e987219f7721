"""The line of help for each option, and the titles and summaries that a game's class does not give."""

from collections.abc import Iterable
from typing import Final

TITLES: Final = {
    "all-fives-spinner": "All Fives with a spinner",
    "bergen-15": "Bergen to 15",
    "chickenfoot-double-nine": "Double-nine Chickenfoot",
    "cut-throat": "Cut-throat",
    "cut-throat-three": "Cut-throat for three",
    "mexican-train-classic": "Classic Mexican Train",
    "texas-42-tournament": "Tournament 42",
    "texas-42-family": "Family 42",
}

PRESET_SUMMARIES: Final = {
    "all-fives-spinner": "All Fives to 150, in which the first double has four arms.",
    "bergen-15": "Bergen to 15, with more ways to score three and two tiles never drawn.",
    "chickenfoot-double-nine": "Chickenfoot with a larger set, a descending centre double, and 50 for 0-0.",
    "cut-throat": "Four players each alone, racing to six hands before all the others have won one.",
    "cut-throat-three": "Cut-throat for three, with nine tiles each and 0-0 taken out.",
    "sebastopol": "Cross for four, with every tile dealt.",
    "cuban": "Pairs with a double-nine set, ten tiles each and the rest asleep.",
    "jamaican": "Pairs who must win six hands in a row.",
    "puerto-rican": "Pairs to 500, with premios, capicúa and chuchazo.",
    "dominican": "Pairs to 200, with bonuses for capicúa and for forcing a pass.",
    "brazilian": "Pairs to 6, scored by how the last tile is laid.",
    "mexican-train-classic": "Mexican Train that opens with a whole chain, and frees the tile after a double.",
    "texas-42-tournament": "42 in pairs, for marks, with one round of bidding.",
    "texas-42-family": "42 in pairs, for marks, with nello, sevens, plunge and splash.",
}

_HELP: Final = {
    # Any layout game
    "players": "How many play.",
    "max_pip": "The highest number in the set: 6 is double-six.",
    "hand_size": "How many tiles each player is dealt.",
    "target": "The score that wins the match.",
    "partners": "Four play as two pairs, with partners opposite.",
    "award": "What a hand's winner scores: the others' pips less its own, the opponents' pips, or all pips left.",
    "finish": "Whether reaching the target wins at once, or the hand is played out.",
    "reserve": "How many tiles of the boneyard are never drawn.",
    "block_tie": "Who wins a level block: nobody, or the side with the lightest tile.",
    "opening": (
        "What opens a hand: any tile; the highest double; the highest double first, "
        "and then any tile from the last winner; or the lowest double."
    ),
    "drawing": "A player draws until a tile fits, draws one tile only, or may also draw at will when able to lay.",
    # The fives games and Bergen
    "rounding": "Which way the award is rounded to a multiple of five.",
    "award_divisor": "What the rounded award is divided by.",
    "spinner": "One double, the spinner, has four arms.",
    "spinner_rule": "The spinner is the first double laid, or the first to have both its long sides covered.",
    "first_score": "The least that a play must make to score while its side has no points.",
    "claims": "Points must be claimed, and an opponent can steal those that are missed.",
    "hand_bonus": "Points for winning a hand.",
    "triple_header": "Three points go only to laying the double, or also to matching a double at the other end.",
    # Chickenfoot and Mexican Train
    "rounds": "How many hands make a match.",
    "double_blank": "What a left-over 0-0 costs.",
    "dead_foot": "A foot that can never be filled blocks the hand, or releases play.",
    "arms": "How many ends the opening double makes.",
    "first_turn": "A first turn is one tile on any open train, one on your own train, or a whole chain on your own.",
    "doubles": "The extra move after a double must cover it, or is free to go on any open train.",
    # Block, Gaple, Kozel and Telefon
    "blank_out": "0-0 is taken out of the set.",
    "dead_blank": "What a left-over 0-0 costs when nobody holds another blank.",
    "small_loss": "A loss of under 13 is dropped while a side has no points, or is kept pending until the next loss.",
    "award_limit": "A side with this many points gets no award for winning a hand.",
    # Partnership
    "next_leader": "Who leads later hands: the next seat round, the last winner, or either of the winning side.",
    "block_winner": (
        "Who wins a block: the side with fewer pips, the side with the lowest hand, "
        "or the lower of the blocker and the next player."
    ),
    "redeal_doubles": "Deal again when a hand has this many doubles. 0 never does.",
    "capicua": "Bonus for going out with a tile that fits two different ends.",
    "chuchazo": "Bonus for going out with 0-0.",
    "premios": "The winners of the first four hands add 100, 75, 50 and 25.",
    "pass_bonus": "Bonus for making the next player pass on the opening tile, or all three pass later.",
    "carry": "After a hand that nobody wins, the next is worth one more.",
    "key_tile": "In six-love, going out with the one tile left for two different ends is worth two.",
    # Texas 42 and Moon
    "first_bidder": "Who bids first: the holder of 1-0, or the next seat round with each deal.",
    "auction": "Bidding stays open until all but one have passed, or each player speaks once.",
    "all_pass": "If nobody bids, the tiles are dealt again, or the last player is forced to bid.",
    "first_lead": "The first lead must be a trump if the leader has one, or may be any tile.",
    "follow": "A player must follow the suit led, or may choose between that suit and a trump.",
    "no_trump": "Whether no trumps may be called, with doubles high in their suits or a suit apart.",
    "nello": "A bidder of 42 or more may play alone to take no trick.",
    "nello_doubles": "In a nello, doubles are a suit apart, high in their suits, or low.",
    "sevens": "A bidder of 42 or more may call sevens: everybody lays the tile nearest to seven pips.",
    "plunge": "A player with four doubles may bid four marks, and the partner names trumps.",
    "splash": "A player with three doubles may bid three marks, and the partner names trumps.",
    "play_out": "Play goes on after the bid is made or set.",
    "bust": "The match ends when a total falls this far below 0. 0 turns that off.",
    # Solitaire
    "goal": "How many tiles may be left in a win.",
    "must_remove": "A match must be taken before the next tile is turned.",
}

_HELP_IN: Final[dict[object, dict[str, str]]] = {
    "block": {"scoring": "Score by pips, or six-love: a point a hand, and back to 0 once every side has one."},
    "chickenfoot": {
        "opening": (
            "What opens a hand: the highest double dealt; a centre double, one lower each hand; "
            "or that double dealt with the rest and drawn for."
        )
    },
    "fives-and-threes": {"target": "The score that wins the match. It must be hit exactly."},
    **{
        game: {"target": "The match ends when any total reaches this, and the lowest total wins."}
        for game in ("gaple", "kozel", "french")
    },
    "telefon": {"target": "The score that wins the match, once a hand ends with somebody out."},
    "mexican-train": {"opening": "The centre double, one lower each hand, is set out, or is dealt and drawn for."},
    "partnership": {
        "opening": "What opens the first hand: the highest double, or any tile.",
        "block_tie": (
            "Who wins a level block: nobody, the side with the lightest tile, "
            "the leader's side, the blocker's, or the side against the blocker."
        ),
        "scoring": "Score by pips; six-love, which takes six hands in a row; or 1 to 4 for the kind of finish.",
    },
    "texas-42": {
        "partners": "Four or six play as two sides, in alternate seats.",
        "scoring": "Score the points taken, or marks for making or setting the bid.",
    },
}


def help_for(option: str, games: Iterable[object]) -> str:
    """Return an option's help, in the words of the first of these games that has its own."""
    own = (_HELP_IN.get(game, {}).get(option) for game in games)
    return next(filter(None, own), _HELP.get(option, ""))
