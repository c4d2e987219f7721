"""Events and errors carry all their facts as data, so a frontend can speak any language."""

import ast
import functools
import json
import pickle
import random
import typing

import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    AnyEvent,
    Bid,
    Deal,
    DominoError,
    Draw,
    IllegalMove,
    InvalidRecord,
    InvalidRules,
    Match,
    Play,
    Tile,
    Trump,
    describe_game,
    from_data,
    make_game,
    to_data,
)
from match.tables import VARIED
from support.games import NAMES, short, steps
from support.paths import ROOT

EVENTS = {
    "HandStarted": "Empieza la mano {number}",
    "TilesDealt": "{quien} recibe {count} fichas",
    "TilePlayed": "{quien} juega {tile}",
    "TileDrawn": "{quien} roba {tile}",
    "TileDiscarded": "{quien} descarta {tile}",
    "Passed": "{quien} pasa",
    "EndsOpened": "Se abren las puntas {ends} con el {pip}",
    "CoverRequired": "Hay que cubrir el {pip} en {ends}",
    "TrainMarked": "El tren de {quien} queda abierto",
    "TrainUnmarked": "El tren de {quien} se cierra",
    "Claimed": "{quien} canta {points}: {correct}",
    "Waived": "{quien} no canta nada",
    "BidMade": "{quien} ofrece {points}",
    "AuctionWon": "{quien} gana la subasta con {points}",
    "TrumpNamed": "{quien} nombra triunfo: {suit}",
    "TrickWon": "{quien} se lleva {tiles}, que valen {points}",
    "BidSettled": "{quien} hace {taken} de {points}: {made}",
    "TileTurned": "{quien} levanta {tile}",
    "TilesRemoved": "{quien} quita {tiles}",
    "Scored": "{quien} anota {points} por {reason}",
    "ScoresReset": "Todos vuelven a cero",
    "HandEnded": "La mano termina por {ending}",
    "Resigned": "{quien} abandona",
    "MatchEnded": "Fin de la partida: {scores}",
}
REFUSALS = {
    "out_of_turn": "Le toca al puesto {to_move}",
    "hand_over": "La mano ha terminado",
    "not_a_move": "Esa jugada no existe en este juego",
    "unreadable_move": "No entiendo «{text}»",
    "ambiguous": "Elige entre {candidates}",
    "not_in_hand": "No tienes el {tile}",
    "does_not_match": "El {tile} no casa con {showing}",
    "end_locked": "La punta {end} espera al {key}",
    "no_such_end": "No hay tal punta",
    "needs_end": "Di en qué punta va el {tile}",
    "needs_showing": "Di qué número deja el {tile}",
    "no_way_round": "El {tile} solo va de un modo",
    "must_open": "Hay que salir con {tiles}",
    "must_cover": "Antes hay que cubrir el {pip} en {ends}",
    "must_play": "Tienes que poner una ficha",
    "must_draw": "Tienes que robar",
    "cannot_draw": "No puedes robar",
    "train_closed": "El tren {end} está cerrado",
    "first_turn": "En tu primer turno no puedes usar el tren {end}",
    "nothing_to_claim": "No hay nada que cantar",
    "must_claim": "Canta hasta {highest}, o renuncia",
    "bad_claim": "No se puede cantar {points}",
    "must_bid": "Tienes que ofrecer",
    "must_bid_or_pass": "Ofrece o pasa",
    "no_such_bid": "No existe la oferta de {points}",
    "bid_too_low": "{points} no supera {bid}",
    "bid_too_high": "{points} solo va sobre {over}",
    "too_few_doubles": "Hacen falta {doubles} dobles",
    "must_name_trump": "Hay que nombrar triunfo",
    "no_such_trump": "No vale el triunfo {suit}",
    "must_discard": "Tienes que descartar",
    "must_lead_trump": "Hay que salir con triunfo: {trump}",
    "must_follow": "El {tile} no sirve al palo: {led}",
    "must_be_nearest": "El {tile} no es el más cercano a {pips}",
    "must_remove": "Antes tienes que quitar",
    "not_in_row": "El {tile} no está en la fila",
    "no_match": "No se puede quitar el {tile}",
}
WORDS = {
    None: "una ficha",
    True: "bien",
    False: "mal",
    "doubles": "dobles",
    "none": "ninguno",
    "nello": "nulo",
    "sevens": "sietes",
    "out": "dominó",
    "blocked": "tranca",
    "target": "llegar",
    "played": "jugarse",
    "passed_out": "pasar todos",
    "play": "la jugada",
    "claim": "cantar",
    "steal": "robo",
    "award": "la mano",
    "penalty": "lo que le queda",
    "bid_made": "cumplir",
    "bid_set": "tumbar",
    "bid_lost": "fallar",
    "tricks": "bazas",
    "carry": "arrastre",
    "capicua": "capicúa",
    "chuchazo": "chuchazo",
    "premio": "premio",
    "pass_bonus": "pase",
    "key_tile": "llave",
}
PLAYERS = ["Ana", "Beto", "Carla", "Darío"]


def spanish(fact):
    """Write a fact. An English word that is not in the dictionary is an error."""
    if isinstance(fact, list):
        return ", ".join(map(spanish, fact))
    return str(fact) if type(fact) is int or str(fact)[0].isdigit() else WORDS[fact]


def said(value):
    """Word an event or a refusal from its JSON, with the English taken out."""
    data = json.loads(json.dumps(to_data(value)))
    del data["text"]

    class Facts(dict):
        def __missing__(self, name):
            facts = data.get("details") or data.get("result") or data
            return PLAYERS[data["seat"]] if name == "quien" else facts[name] if name == "text" else spanish(facts[name])

    return (REFUSALS[data["code"]] if "code" in data else EVENTS[data["type"]]).format_map(Facts())


def refusal(action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except DominoError as error:
        return error
    return None


def rare_refusals():
    def after(match, *moves):
        return functools.reduce(Match.play, moves, match)

    matador = after(Match.start(make_game("matador", hand_size=2), 0, Deal.parse(["6-6 0-0", "5-2 3-1"])), "6-6")
    yield refusal(matador.play, Play(Tile(5, 2), 0))
    yield refusal(matador.play, Play(Tile(3, 1), 0, showing=3))
    family = Match.start(make_game("texas-42-family"), 0)
    yield refusal(after(family, "pass", "pass", "pass").play, "pass")
    sevens = after(family, "bid 42", "pass", "pass", "pass", "trump sevens")
    yield from (refusal(sevens.play, Play(tile)) for tile in sevens.view(sevens.to_move).hand)


def random_refusals(match, rng):
    hand = () if match.hand_over else match.view(match.to_move).hand
    held = [move for move in match.game.all_moves if getattr(move, "tile", None) in hand]
    wrong = [*rng.sample(match.game.all_moves, 3), *rng.sample(held, min(len(held), 2)), *map(str, hand[:1])]
    wrong += [Bid(29), Trump("sevens"), Draw(), "pass", "claim 995", "plunge", "¿qué?", *map(Play, hand[:1])]
    return [refusal(match.play, "", seat=7), *(refusal(match.play, move) for move in wrong)]


@pytest.mark.once
def test_every_event_and_refusal_can_be_worded_in_spanish():
    events, errors, rng = [], [*rare_refusals()], random.Random(0)
    for game in (*map(short, (*VARIED, "all-fives", "texas-42", "mexican-train")), make_game("jamaican")):
        played = steps(game, seed=1, most=160)
        events += [*played[-1].events(0, since=-1), *played[1].resign(0).events(SPECTATOR)]
        errors += [error for match in played[:45] for error in random_refusals(match, rng)]
    assert all(map(said, filter(None, events + errors)))
    assert {type(event).__name__ for event in events} == {kind.__name__ for kind in typing.get_args(AnyEvent)}
    assert {error.code for error in errors if error} == set(REFUSALS)


def test_the_spanish_says_what_happened():
    match = Match.start(AllFives(hand_size=2), 0, Deal.parse(["5-5 6-1", "5-0 3-2"], leader=0)).play("5-5")
    assert [*map(said, match.events(1))] == ["Ana juega 5-5", "Ana anota 10 por la jugada"]
    assert said(refusal(match.play, "3-2")) == "El 3-2 no casa con 5"
    assert said(refusal(match.play, "6-1", seat=0)) == "Le toca al puesto 1"


def test_an_error_is_sent_read_back_and_pickled_whole():
    error = refusal(Match.start(AllFives(hand_size=1), 0, Deal.parse(["5-5", "5-0"], leader=0)).play, "6-6")
    data = {
        "type": "IllegalMove",
        "code": "not_in_hand",
        "details": {"move": "6-6", "tile": "6-6", "legal_moves": ["5-5"]},
        "public": "That move is not allowed now",
        "text": "you do not hold 6-6; you must play 5-5",
    }
    for same in (error, from_data(data), pickle.loads(pickle.dumps(error))):
        assert (type(same), same.reason, to_data(same)) == (IllegalMove, "not_in_hand", data)


def test_a_records_fault_gives_its_place_and_cause():
    text = Match.start(AllFives(), 0).to_json().replace('"moves": []', '"moves": ["pass"]')
    error = refusal(Match.from_json, text)
    assert (type(error), error.code, error.details["hand"], error.details["move"]) == (InvalidRecord, "refused", 1, 1)
    assert error.details["cause"]["code"] == "must_play"


ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.mark.parametrize("value", [10**5000, float("nan"), b"x", "\ud800", {1: {2}}, ENDLESS, lambda: 0], ids=type)
def test_details_are_plain_data_whatever_the_caller_gave(value):
    error = pickle.loads(pickle.dumps(refusal(AllFives, target=value)))
    assert json.dumps(to_data(error), allow_nan=False, ensure_ascii=False).encode()
    assert error.details["option"] == "target"


@pytest.mark.parametrize("name", NAMES)
def test_a_clash_names_options_of_the_game_and_one_that_was_changed(name):
    options = describe_game(name).options
    for option in options:
        for value in option.choices or (option.minimum, option.maximum):
            if error := refusal(make_game, name, **{option.name: value}):
                assert (type(error), error.code) == (InvalidRules, "options_clash")
                assert option.name in error.details["options"], error
                assert set(error.details["options"]) <= {option.name for option in options}, error


@pytest.mark.once
def test_every_error_that_the_library_raises_is_given_a_code():
    kinds = {"DominoError", "InvalidRules", "InvalidDeal", "InvalidNotation", "InvalidRecord"}
    sources = [path for path in (ROOT / "src").rglob("*.py") if path.parent.name != "cli"]
    calls = [
        (f"{path.name}:{node.lineno}", "code" in [keyword.arg for keyword in node.keywords])
        for path in sources
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in kinds
    ]
    assert len(calls) > 50
    assert [place for place, coded in calls if not coded] == []
