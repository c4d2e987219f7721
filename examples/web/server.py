"""A browser table for every game, on Starlette.

    pip install starlette uvicorn
    python examples/web/server.py

It listens on this computer alone and keeps its tables in memory.
"""

import argparse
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
    from starlette.requests import Request
    from starlette.responses import FileResponse, JSONResponse, Response
    from starlette.routing import Mount, Route
    from starlette.staticfiles import StaticFiles
except ImportError as missing:
    sys.exit(f"this example needs {missing.name}: pip install starlette uvicorn")

from hosting import Refusal, Table

from dominokit import DominoError, InvalidRules, Match, game_names, make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot

T = TypeVar("T")

HOST = "127.0.0.1"
STATIC = Path(__file__).parent / "static"
MAX_BODY_BYTES = 4096
MAX_TABLES = 200
BOTS: dict[str, Callable[[], Any]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": functools.partial(SearchBot, seconds=0.4),
}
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


async def list_games(_request: Request) -> Response:
    games = [{"name": name, "players": make_game(name).players, "counts": player_counts(name)} for name in game_names()]
    return JSONResponse(games)


@functools.cache
def player_counts(name: str) -> list[int]:
    counts = []
    for players in range(1, 9):
        with contextlib.suppress(InvalidRules):
            counts.append(make_game(name, players=players).players)
    return counts


async def open_table(request: Request) -> Response:
    body, state = await json_body(request), request.app.state
    name, bot = field(body, "game", str), BOTS.get(field(body, "bots", str))
    if bot is None:
        raise Refusal(f"The bots must be one of: {', '.join(BOTS)}.", 400)
    match = Match.start(make_game(name, players=field(body, "players", int)), state.seed)
    table, key = Table(name, match, bot(), state.pause), secrets.token_urlsafe(9)
    token = table.sit(0, field(body, "name", str))
    state.tables[key] = table
    if len(state.tables) > MAX_TABLES:
        del state.tables[next(iter(state.tables))]
    return JSONResponse({"table": key, "token": token}, 201, NO_STORE)


async def watch(request: Request) -> Response:
    """Answer once the table is past the `version` that the browser has, with the events `since` its ply."""
    table = table_of(request)
    viewer = table.viewer(token_of(request))
    try:
        version, since = (int(request.query_params.get(name, -1)) for name in ("version", "since"))
    except ValueError:
        raise Refusal("version and since must be whole numbers.", 400) from None
    await table.wait_past(version)
    return JSONResponse(table.snapshot(viewer, since), headers=NO_STORE)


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
            table.next_hand(token, field(body, "ply", int))
        case _:
            raise Refusal("The actions are sit, start, play and next.", 404)
    return JSONResponse({})


async def refuse(_request: Request, error: Exception) -> Response:
    """Answer the sender alone, so a refused move may name the sender's tiles."""
    return JSONResponse({"error": str(error)}, error.status if isinstance(error, Refusal) else 400, NO_STORE)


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
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_BODY_BYTES:
            raise Refusal(f"A request may have {MAX_BODY_BYTES} bytes at most.", 413)
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(data), dict):
            return body
    raise Refusal("Send a JSON object.", 400)


def field(body: dict[str, Any], name: str, kind: type[T]) -> T:
    value = body.get(name)
    if type(value) is not kind:
        raise Refusal(f"{name} must be {'text' if kind is str else 'a whole number'}.", 400)
    return value


class Server(uvicorn.Server):
    """Answers the browsers that are waiting for a move before it stops, so that Ctrl-C is prompt."""

    def __init__(self, app: Starlette) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning"))
        self.tables: dict[str, Table] = app.state.tables

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for table in self.tables.values():
            table.wake_waiters()
        await super().shutdown(sockets)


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
        Server(create_app(args.pause)).run([listener])


if __name__ == "__main__":
    main()
