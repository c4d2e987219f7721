"""A browser table for every game, on Starlette.

    pip install starlette uvicorn
    python examples/web/server.py

It listens on this computer alone and keeps its tables in memory.
"""

import argparse
import asyncio
import contextlib
import functools
import json
import secrets
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

try:
    import uvicorn
    from starlette.applications import Starlette
    from starlette.middleware import Middleware
    from starlette.middleware.trustedhost import TrustedHostMiddleware
    from starlette.requests import ClientDisconnect, Request
    from starlette.responses import FileResponse, JSONResponse, Response
    from starlette.routing import Mount, Route
    from starlette.staticfiles import StaticFiles
except ImportError as missing:
    sys.exit(f"this example needs {missing.name}: pip install starlette uvicorn")

from hosting import Refusal, Table
from words import catalogue, language_for, say

from dominokit import DominoError, InvalidRules, View, describe, describe_game, game_names, make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot

T = TypeVar("T")

HOST = "127.0.0.1"
STATIC = Path(__file__).parent / "static"
MAX_BODY_BYTES = 4096
BODY_SECONDS = 2  # Ctrl-C waits for the requests in progress, so none may take long.
MAX_TABLES = 200
BOTS: dict[str, Callable[[], Callable[[View], Any]]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": functools.partial(SearchBot, seconds=0.4),
}
# A newcomer who asks for 42 wants this. The plain game throws in most hands that nobody is keen to bid.
FIRST_CHOICES = {"texas-42-tournament"}
WRONG_KIND = {str: "{name} must be text.", int: "{name} must be a whole number.", dict: "{name} must be a JSON object."}
NO_STORE = {"Cache-Control": "no-store"}


def create_app(pause: float = 0.7, seed: int | None = None) -> Starlette:
    """Build the application.

    Args:
        pause: The seconds before each move that a bot makes or that is forced.
        seed: Deals every table alike, for tests. Whoever knows it knows every hand.
    """
    app = Starlette(
        routes=[
            Route("/", page),
            Route("/api/words", list_words),
            Route("/api/games", list_games),
            Route("/api/tables", open_table, methods=["POST"]),
            Route("/api/tables/{table}", watch),
            Route("/api/tables/{table}/{action}", act, methods=["POST"]),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        # Another site could otherwise reach a loopback server through a name of its own.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
        exception_handlers={Refusal: refuse, DominoError: refuse},
    )
    app.state.tables, app.state.pause, app.state.seed = {}, pause, seed
    return app


async def page(_request: Request) -> Response:
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": "default-src 'self'"})


async def list_words(request: Request) -> Response:
    language = language_of(request)
    return JSONResponse({"language": language, "words": catalogue(language)}, headers=NO_STORE)


async def list_games(request: Request) -> Response:
    games = [describe_game(name, language=language_of(request)) for name in game_names()]
    listed = [
        {"name": game.name, "preset_of": game.preset_of, "first": game.name in FIRST_CHOICES, **game.schema}
        for game in games
    ]
    return JSONResponse(listed, headers=NO_STORE)


async def open_table(request: Request) -> Response:
    body, state = await json_body(request), request.app.state
    info, bot = describe_game(field(body, "game", str)), BOTS.get(field(body, "bots", str))
    if bot is None:
        raise Refusal("The bots must be one of: {choices}.", 400, choices=", ".join(BOTS))
    options = field(body, "options", dict)
    known = [option.name for option in info.options]
    if not options.keys() <= set(known):
        raise Refusal("The options must be among: {choices}.", 400, choices=", ".join(known))
    game = make_game(info.name, **options)
    table, key = Table(info.name, game, bot(), state.pause, state.seed), secrets.token_urlsafe(9)
    token = table.sit(0, field(body, "name", str))
    state.tables[key] = table
    if len(state.tables) > MAX_TABLES:
        del state.tables[next(iter(state.tables))]
    return JSONResponse({"table": key, "token": token}, 201, NO_STORE)


async def watch(request: Request) -> Response:
    """Send the table, drawn `width` half tiles wide, unless the browser already has this `version`.

    Browsers keep asking. A request that waited for a change would hold one of the six connections that a browser
    allows itself for all its tabs.
    """
    table = table_of(request)
    viewer = table.viewer(token_of(request))
    try:
        version, width = int(request.query_params.get("version", -1)), int(request.query_params.get("width", 26))
    except ValueError:
        raise Refusal("version and width must be whole numbers.", 400) from None
    news = {} if version == table.version else table.snapshot(viewer, width, language_of(request))
    return JSONResponse(news, headers=NO_STORE)


async def act(request: Request) -> Response:
    body, table, token = await json_body(request), table_of(request), token_of(request)
    match request.path_params["action"]:
        case "sit":
            token = table.sit(field(body, "seat", int), field(body, "name", str))
            return JSONResponse({"token": token}, headers=NO_STORE)
        case "start":
            table.start(token)
        case "play":
            table.play(token, field(body, "ply", int), field(body, "move", str))
        case "next":
            table.go_on(token, field(body, "ply", int))
        case "resign":
            table.resign(token)
        case _:
            raise Refusal("The actions are sit, start, play, next and resign.", 404)
    return JSONResponse({})


async def refuse(request: Request, error: Exception) -> Response:
    """Answer the sender alone, so a refused move may name the sender's tiles."""
    language = language_of(request)
    if isinstance(error, Refusal):
        return JSONResponse({"error": say(language, str(error), **error.fields)}, error.status, NO_STORE)
    assert isinstance(error, DominoError)
    answer: dict[str, object] = {"error": describe(error, language=language)}
    if isinstance(error, InvalidRules) and error.code == "options_clash":
        answer["clash"] = error.details["options"]  # The message is for programmers, so the lobby words its own.
    return JSONResponse(answer, 400, NO_STORE)


def language_of(request: Request) -> str:
    return language_for(request.headers.get("Accept-Language", ""))


def table_of(request: Request) -> Table:
    tables: dict[str, Table] = request.app.state.tables
    key = request.path_params["table"]
    if key not in tables:
        raise Refusal("That table is gone. Tables last until the server stops.", 404)
    tables[key] = tables.pop(key)  # The table that has been idle longest stays first, to be dropped first.
    return tables[key]


def token_of(request: Request) -> str | None:
    header = request.headers.get("Authorization")
    return None if header is None else header.removeprefix("Bearer ")


async def json_body(request: Request) -> dict[str, Any]:
    # A form on another site cannot send this type.
    if request.headers.get("Content-Type", "").partition(";")[0] != "application/json":
        raise Refusal("Send application/json.", 415)
    data = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > MAX_BODY_BYTES:
                    raise Refusal("A request may have {most} bytes at most.", 413, most=MAX_BODY_BYTES)
    except (ClientDisconnect, TimeoutError):
        raise Refusal("The request did not all arrive.", 408) from None
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(data), dict):
            return body
    raise Refusal("Send a JSON object.", 400)


def field(body: dict[str, Any], name: str, kind: type[T]) -> T:
    value = body.get(name)
    if type(value) is not kind:
        raise Refusal(WRONG_KIND[kind], 400, name=name)
    return value


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve a domino table to the browsers on this computer.")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: %(default)s)")
    parser.add_argument("--pause", type=float, default=0.7, help="seconds before a bot moves (default: %(default)s)")
    args = parser.parse_args()
    try:
        listener = socket.create_server((HOST, args.port))
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot listen on port {args.port}: {error}; choose another with --port")
    print(f"Open http://{HOST}:{listener.getsockname()[1]}/ in a browser. Ctrl-C stops the server.", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(create_app(args.pause), log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
