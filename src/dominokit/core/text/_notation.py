"""Reading moves as people type them. Each engine then matches the reading to a legal move."""

import contextlib
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dominokit.core._errors import InvalidNotation
from dominokit.core._moves import (
    DRAW,
    PASS,
    WAIVE,
    AnyMove,
    Bid,
    Claim,
    Clear,
    Discard,
    Play,
    Plunge,
    Remove,
    Splash,
    Suit,
    Trump,
)
from dominokit.core._refusals import ambiguous, hand_over, with_choices
from dominokit.core._tiles import Tile
from dominokit.core.text._spelling import read_number, read_pip, read_plural, tidy
from dominokit.core.text._wording import phrase, shown

Expecting = Literal["tile", "bid", "trump", "claim", "discard"]
Side = Literal["left", "right"]


class PlayOn(NamedTuple):
    """A tile for an end that is described, not numbered. What is not `None` must all hold."""

    tile: Tile
    pip: int | None = None  # the number that the end shows
    tip: Tile | None = None  # the tile at the end
    train: int | Literal["own", "mexican"] | None = None
    side: Side | None = None  # of a line: end 0 is left and end 1 is right
    showing: int | None = None  # the number that the tile leaves at the end


# Each verb with its other persons and tenses, its synonyms and its Spanish.
_VERBS = {
    form: verb
    for verb, forms in {
        "play": "play plays played lay lays laid lead leads led put puts place places placed open opens opened "
        "pose poses posed jugar juego juega juegas jugo jugue tirar tiro tira tiras poner pongo pone pones puso "
        "salir salgo sale sales salio abrir abro abre",
        "draw": "draw draws drew drawn pick picks picked take takes took taken robar robo roba robas robe "
        "comer come comio tomar tomo toma tomas",
        "pass": "pass passes passed knock knocks knocked pasar pasarme paso pasa pasas pase",
        "claim": "claim claims claimed muggins cantar canto canta cantas reclamar reclamo reclama",
        "waive": "waive waives waived",
        "bid": "bid bids apostar apuesto apuesta apuestas aposto pujar pujo puja ofrecer ofrezco ofrece",
        "trump": "trump trumps triunfo triunfos",
        "plunge": "plunge plunges plunged",
        "splash": "splash splashes splashed",
        "shoot": "shoot shoots shot",
        "discard": "discard discards discarded bury buries buried descartar descarto descarta descartas",
        "remove": "remove removes removed quitar quito quita quitas",
        "clear": "clear clears cleared limpiar limpio limpia limpias",
    }.items()
    for form in forms.split()
}
_PREAMBLE = (
    r"^(?:(?:i|we|you|he|she|they|yo|tu|ella)(?:'ll|'ve|'s)? )?(?:(?:will|has|have|voy a|me|te|se) )?"
    r"(?:(?:call(?:s|ed)?|name[sd]?|declare[sd]?|says?|said|go(?:es)?|went|declar(?:ar|o|as?)|digo|dice)[:,]? )?"
)
_TILE_TAKEN = r"(?:up )?(?:a tile|a domino|one|1|una ficha|una|la viuda|(?:the )?(?:widow|kitty))(?: up)?|up|"
_FROM_BONEYARD = "(?:from the boneyard|del pozo)"
_MARK, _MOON = 42, 21
_PHRASES: dict[str, AnyMove] = {
    **dict.fromkeys(("widow", "the widow"), DRAW),
    **dict.fromkeys(("pass", "pass knock", "no bid", "cannot play", "can't play", "can't go"), PASS),
    **dict.fromkeys(("no llevo", "no tengo", "no voy", "terminar el turno", "ceder la salida"), PASS),
    **dict.fromkeys(("end your turn", "end my turn", "let your partner open", "let my partner open"), PASS),
    **dict.fromkeys(("waive", "no claim", "claim nothing", "no cantar", "no canto", "claim nada"), WAIVE),
    **dict.fromkeys(("plunge", "bid plunge", "bid a plunge", "a plunge"), Plunge()),
    **dict.fromkeys(("splash", "bid splash", "bid a splash", "a splash"), Splash()),
    **dict.fromkeys(("shoot", "shoot it", "shoot the moon", "moon", "the moon", "bid the moon"), Bid(_MOON)),
    **dict.fromkeys(("discard", "discard a tile"), Discard(None)),
}
_NO_CLAIM = ("pass", "none", "nothing", "no", "nada")
_SUIT_WORDS: dict[str, Suit] = {
    **dict.fromkeys(("doubles", "double", "dobles", "mulas"), "doubles"),
    **dict.fromkeys(("none", "no", "notrump", "notrumps", "followme", "sintriunfo", "sintriunfos", "ninguno"), "none"),
    **dict.fromkeys(("nello", "nelo", "nillo", "low"), "nello"),
}
_SIDES: dict[str, Side] = {
    **dict.fromkeys(("left", "l", "izquierda", "izquierdo", "izq"), "left"),
    **dict.fromkeys(("right", "r", "derecha", "derecho", "der"), "right"),
}
_TOWARDS = r"(?:(?:onto|on|to|at|a|al|en|por) )?(?:(?:the|la|el) )?(?:lado )?"
_SIDE = rf"{_TOWARDS}({'|'.join(_SIDES)})(?![a-z])(?:[ -]hand)?(?: side| end)?"
_ON_A_NAME = r"(?P<tile>.+?) (?:onto|on|to|(?P<of>(?:en el|al) tren de)) (?P<name>.+?)(?P<train>(?:'s?|s)?(?: train)?)"
_WITH_ITS_PLACE = r"(@\d+(?: [a-z]+ \d+)?) \((?:(?:on|en|por) [^()]*|[^()]* train)\)$"  # as a menu of moves has it
_SHOWING = (
    r"(?:showing|shows|leaving|dejando|mostrando) ?(?:the |an? |el )?(\w+)|with (?:the |an? )?(\w+) (?:showing|out)"
)
_TENS = {
    word: 10 * tens
    for words in (
        "twenty thirty forty fifty sixty seventy eighty",
        "veinte treinta cuarenta cincuenta sesenta setenta ochenta",
    )
    for tens, word in enumerate(words.split(), 2)
}
_TENS["veinti"] = 20
_ALL_THREE = ("all three", "las tres")


def read_move(
    text: object, expecting: Expecting, legal: Sequence[object], contracts: Sequence[Suit] = (), mark: int = _MARK
) -> AnyMove | PlayOn:
    """Read a move. `expecting` settles what a bare number is: `31` may be a bid or a tile.

    A game of tricks gives the words for its own `contracts`, and the points in a `mark`.
    """
    if not legal:
        raise hand_over(text)
    verb, rest = _verb_and_rest(text)
    for contract in contracts:
        if isinstance(contract, str) and _letters(contract) == _letters(rest if verb == "trump" else verb + rest):
            return Trump(contract)
    if verb in ("draw", "remove", "clear") and any(isinstance(move, Remove) for move in legal):
        verb, rest = _from_the_row(str(text), verb, rest, legal)
    try:
        move = _read(verb, rest, expecting, mark)
    except InvalidNotation:
        raise InvalidNotation(
            with_choices(phrase("cannot read {text} as a move", text=shown(text)), legal),
            code="unreadable_move",
            text=text,
            legal_moves=legal,
        ) from None
    # Sevens is a suit in a set that has them, and otherwise the contract.
    return Trump(7) if move == Trump("sevens") and Trump(7) in legal and move not in legal else move


def _from_the_row(text: str, verb: str, rest: str, legal: Sequence[object]) -> tuple[str, str]:
    """In Solitaire "take 3-1" removes that tile, and "take all three" clears wherever that can be done."""
    clears = [move for move in legal if isinstance(move, Clear)]
    if rest in _ALL_THREE and len(clears) > 1:
        raise ambiguous(text, clears)
    if rest in _ALL_THREE and clears:
        return "clear", str(clears[0].tile)
    return ("remove" if verb == "draw" and read_drawn(text) else verb), rest


def read_drawn(text: str) -> Tile | None:
    """Return the tile in a report such as "drew 6-4", or `None` if the text is anything else."""
    verb, rest = _verb_and_rest(text)
    with contextlib.suppress(InvalidNotation):
        if verb == "draw":
            return Tile.parse(
                re.sub(rf"^(?:up )?(?:(?:the |la )?(?:widow|kitty|viuda)[:,]? )?| {_FROM_BONEYARD}$", "", rest)
            )
    return None


def is_a_move(text: str) -> bool:
    """Say whether text reads as a move of any game, at some moment."""
    verb, rest = _verb_and_rest(text)
    for expecting in ("trump", "claim"):  # Each reads a tile as well.
        with contextlib.suppress(InvalidNotation):
            _read(verb, rest, expecting)
            return True
    return (verb == "trump" and _letters(rest).isalpha()) or read_drawn(text) is not None


def is_a_pass(move: object) -> bool:
    """Say whether a move, or its text, is a pass."""
    return (_PHRASES.get(" ".join(_verb_and_rest(move)).strip()) if isinstance(move, str) else move) == PASS


def trains_by_seat(text: str, names: Sequence[str] | None) -> str:
    """Turn "6-4 on Bob's train" into "6-4 on seat 1's train"."""
    named = re.fullmatch(_ON_A_NAME, tidy(text, "a move")) if names else None
    if named and (named["of"] or named["train"] or read_pip(named["name"]) is None):
        # An ending may be part of the name, and Luca may sit beside Lucas, so the longest reading comes first.
        whole = named["name"] + named["train"]
        for owner in (whole, whole.removesuffix(" train"), named["name"], f"{named['name']}s"):
            if seats := _seats_called(owner, names or (), text):
                return f"{named['tile']} on seat {seats[0]}'s train" if len(seats) == 1 else text
    return text


def _seats_called(owner: str, names: Sequence[str], text: str) -> list[int]:
    """List the seats that a name may mean. Between José and Jose, it is the one that the text spells."""
    plain = tidy(owner, "a name")
    seats = [seat for seat, name in enumerate(names) if tidy(name, "a name") == plain]
    return [seat for seat in seats if names[seat].casefold() in text.casefold()] or seats


def _verb_and_rest(text: object) -> tuple[str, str]:
    """Split "she played 6-4" into the plain verb, if there is one, and what follows it."""
    clean = re.sub(_PREAMBLE, "", tidy(text, "a move"))
    said = re.fullmatch(r"([a-z]+)[ :,!]*(.*)", clean)
    return (_VERBS[said[1]], said[2]) if said and said[1] in _VERBS else ("", clean)


def _letters(text: str) -> str:
    return re.sub("[ -]", "", text)


def _read(verb: str, rest: str, expecting: Expecting, mark: int = _MARK) -> AnyMove | PlayOn:
    text = f"{verb} {rest}".strip()
    if expecting == "claim" and text in _NO_CLAIM:
        return WAIVE
    if text in _PHRASES:
        return _PHRASES[text]
    if verb == "draw" and re.fullmatch(rf"(?:{_TILE_TAKEN}) ?{_FROM_BONEYARD}?", rest):
        return DRAW
    if verb in ("remove", "clear"):
        return (Remove if verb == "remove" else Clear)(Tile.parse(rest))
    if verb == "discard" or (expecting == "discard" and not verb):
        return Discard(Tile.parse(rest))
    if verb == "play":
        return _read_play(re.sub(r"^(?:with|down|con) ", "", rest))
    kind = verb or expecting
    marks = re.fullmatch(r"(\d{1,3}|[a-z]+) ?(?:marks?|marcas?)", rest)
    if (
        marks
        and verb in ("", "bid")
        and (count := 1 if marks[1] in ("a", "una") else read_number(marks[1])) is not None
    ):
        return Bid(count * mark)
    if kind in ("bid", "claim") and (points := _read_points(rest)) is not None:
        return Bid(points) if kind == "bid" else Claim(points)
    if (not verb or kind == "trump") and (suit := _read_suit(rest, kind == "trump")) is not None:
        return Trump(suit)
    return _read_play(text)


def _read_points(text: str) -> int | None:
    text = re.sub(r" ?(?:points|tricks|puntos|bazas)$", "", text)
    tens = re.fullmatch(rf"({'|'.join(_TENS)})(?: y |[ -])?([a-z]*)", text)
    if not tens:
        return read_number(text)
    units = read_number(tens[2] or "0")
    return _TENS[tens[1]] + units if units is not None and units < 10 else None


def _read_suit(text: str, expected: bool) -> Suit | None:
    """Read a suit. A singular number is one only where trumps are expected or spoken of."""
    suit = re.sub(r"^(?:are|is) |(?: are| is| as)? trumps?$| (?:son|como) triunfos?$", "", text)
    if _letters(suit) in _SUIT_WORDS:
        return _SUIT_WORDS[_letters(suit)]
    if read_plural(suit) == 7:
        return "sevens"
    return read_pip(suit) if expected or suit != text else read_plural(suit)


def _read_play(text: str) -> Play | PlayOn:
    text = re.sub(_WITH_ITS_PLACE, r"\1", text)
    turned = re.fullmatch(rf"(.+?)[ ,(]{{0,3}}(?<![a-z])(?:{_SHOWING})\)?", text)
    if not turned:
        return _read_placed(text)
    play, showing = _read_placed(turned[1]), read_pip(turned[2] or turned[3])
    if showing is None:
        raise InvalidNotation
    return play._replace(showing=showing) if isinstance(play, PlayOn) else Play(play.tile, play.end, showing)


def _read_placed(text: str) -> Play | PlayOn:
    if after := re.fullmatch(rf"(.+?)[ ,@(]{{0,3}}(?<![a-z]){_SIDE}\)?", text):
        return PlayOn(Tile.parse(after[1]), side=_SIDES[after[2]])
    if before := re.fullmatch(rf"{_SIDE}[ :,]*(.+)", text):
        return PlayOn(Tile.parse(before[2]), side=_SIDES[before[1]])
    aimed = re.fullmatch(
        r"(.+?)(?:@|(?<![a-z])(?:at|on|to|en|por) (?:the |la )?(?:(?:end|punta) ?@?|@)) ?(\d{1,6})", text
    )
    if aimed:
        return Play(Tile.parse(aimed[1]), int(aimed[2]))
    placed = re.fullmatch(r"(.+?)(?<![a-z])(?:onto|on|to|por|en|al)(?![a-z])(?: (?:the|el|la)| an?(?= ))? ?(.+)", text)
    return _read_place(Tile.parse(placed[1]), placed[2]) if placed else Play(Tile.parse(text))


def _read_place(tile: Tile, where: str) -> PlayOn:
    owner = where.removesuffix(" train")
    if re.fullmatch(r"(?:my|your|his|her|their|its)(?: own)?|mine|own|[mts][iu] (?:propio )?tren", owner):
        return PlayOn(tile, train="own")
    if owner in ("mexican", "tren mexicano"):
        return PlayOn(tile, train="mexican")
    seat = re.fullmatch(r"(?:train|seat|tren|(?:tren del? )?jugador) ?(\d)(?:'?s)?", owner)
    if seat:
        return PlayOn(tile, train=int(seat[1]))
    half, of, tip = re.sub(" del? ", " of ", where).partition(" of ")
    pip = read_pip(half)
    if pip is None:
        return PlayOn(tile, tip=Tile.parse(where))
    return PlayOn(tile, pip, Tile.parse(tip) if of else None)
