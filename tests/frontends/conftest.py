import socket
import sys
import threading
from typing import NamedTuple

import pytest

from support.paths import ROOT

# The examples are scripts, so their folders go on the path as they do when one is run.
sys.path += [str(ROOT / "examples"), str(ROOT / "examples" / "web")]

PATIENCE = 600  # seconds


class Site(NamedTuple):
    """The web example, running. `sent` has the path, token, body and headers of all that it has answered."""

    url: str
    seed: int
    tables: dict
    sent: list


@pytest.fixture
def site(monkeypatch):
    import server
    import uvicorn

    seed, sent = 735_190_284_665_013_377_420, []

    def recording(inner):
        async def record(scope, receive, send):
            async def note(message):
                token = dict(scope.get("headers", ())).get(b"authorization", b"").decode().removeprefix("Bearer ")
                sent.append((scope.get("path"), token, message.get("body", b"").decode(), str(message.get("headers"))))
                await send(message)

            await inner(scope, receive, note)

        return record

    # A busy machine may stall in the middle of a request, or reuse a connection just as the server gives it up.
    monkeypatch.setattr(server, "BODY_SECONDS", PATIENCE)
    app = server.create_app(pause=0, seed=seed)
    app.add_middleware(recording)
    running = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=PATIENCE))
    with socket.create_server((server.HOST, 0)) as listener:
        site = Site(f"http://{server.HOST}:{listener.getsockname()[1]}/", seed, app.state.tables, sent)
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        yield site
        running.should_exit = True
        thread.join()
